"""Recolouring hair and trying on hairstyles."""
