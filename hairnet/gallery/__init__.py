"""Galleries of people or cats, and finding look-alikes in them."""
