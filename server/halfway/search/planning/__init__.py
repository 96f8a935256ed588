"""Turns a user's request into a plan, in which the algorithm and every rule have been chosen."""
