"""Search algorithms, their rules, budgets and traces. Nothing here knows any particular problem.

Each folder imports only those before it: `problem`, `forms`, `planning`, `engine`, `trace`.
"""
