"""The public data sets: where they are, how to read them and how to get them."""
