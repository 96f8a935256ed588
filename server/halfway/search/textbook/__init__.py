"""The algorithms as a book would print them, over any graph. The page's code panel shows this very source.

Each is a generator: it yields what it does, and returns a Solution or None. A comment such as `# @expand`
names a line for the panel to mark, and is not shown there.
"""
