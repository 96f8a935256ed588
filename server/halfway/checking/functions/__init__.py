"""Checks a student's search or heuristic by calling it, and recording each state whose successors it asks for."""
