"""A user's own Python: problems and heuristics as functions, and the running of their text."""
