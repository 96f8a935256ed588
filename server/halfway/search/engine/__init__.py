"""Runs a plan in slices, under its budgets, and reports its result."""
