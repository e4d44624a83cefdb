"""Bulk label runs, their review and their exports."""
