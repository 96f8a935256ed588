"""Compiled versions of the searches that must handle millions of states.

Each gives the same trace as its Python version in `search.forms`. Importing Numba takes most of a second, so these
modules are imported only when they are needed.
"""
