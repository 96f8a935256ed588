"""Additive pattern databases (Korf and Felner, 2002), for boards of up to 16 cells.

The tiles are split into groups. For every placement of a group's tiles, the group's table holds the fewest moves that
bring those tiles to their goal cells. Moves of other tiles are not counted, so no move is counted in two tables, and
the sum of the tables never overestimates.
"""
