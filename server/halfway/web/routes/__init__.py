"""A blueprint for each group of addresses."""
