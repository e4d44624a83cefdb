"""The training loop, and one task for each network. Requires the `train` extra."""
