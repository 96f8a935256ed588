"""Halfway as one HTML file: a recording that plays, or the whole app, live."""
