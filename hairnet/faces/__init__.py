"""Face detection, keypoints and alignment, for people and cats."""
