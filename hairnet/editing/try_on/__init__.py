"""Replacing the hair of one head."""
