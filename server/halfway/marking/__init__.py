"""Reads a class's submissions and marks them."""
