"""Scores on the public sets, beside their baselines."""
