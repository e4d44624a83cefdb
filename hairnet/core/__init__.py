"""Errors, the file system, concurrency, progress bars and bundled resources."""
