"""Sliding-tile boards: moves, parity, ranks and notation. Knows nothing of search."""
