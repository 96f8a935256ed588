"""Checks the order in which a program expanded states, or how many it expanded, against the algorithm's rules."""
