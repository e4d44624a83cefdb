"""The hair in one photo."""
