"""Mask overlays, keypoint drawings and image grids."""
