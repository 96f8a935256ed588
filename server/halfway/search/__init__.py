"""Searches, their budgets and their traces. Knows nothing of Flask."""
