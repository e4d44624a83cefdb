"""Image and mask I/O, mask operations and affine transforms."""
