"""Additive pattern databases (Korf and Felner, 2002), for boards of up to 16 cells.

The tiles are split into groups. A group's table holds, for every placement of its tiles, the fewest moves of those
tiles alone that bring them home. No move is counted in two tables, so the sum never overestimates.
"""
