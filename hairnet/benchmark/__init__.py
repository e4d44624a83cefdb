"""Timings and peak memory, beside MediaPipe in the same run."""
