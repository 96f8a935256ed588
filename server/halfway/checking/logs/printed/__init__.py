"""The answer that a program printed with its log: finding it, and marking it."""
