"""The algorithms as a book would print them, for any problem. The page's code panel shows this very source.

A form yields after each step, so that it can be run in slices. It returns the goal's node, a meeting, or None.
It makes no calls to record anything: `Problem.expand` and the frontiers tell the tracker. A child joins a frontier in
the step that generated it or never, and `Frontier.drop` takes a node out again.

A comment such as `# @take` names a line for the panel to mark, and is not shown there. Without it, a line must fit
a slide: 56 characters. The formatter is therefore kept out of this folder.
"""
