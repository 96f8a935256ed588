"""Exports Halfway as one HTML file: either a recorded search, or a live file that contains the whole app."""
