"""Writes a running search as records, for the page and for scripts."""
