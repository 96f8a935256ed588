"""The algorithms as a textbook would print them, for any problem. The page's code panel shows this source.

Each algorithm is a generator. It yields after each step, so that the engine can run it a slice at a time. It returns
the goal node, a `Meeting` of two sides, or None.

An algorithm makes no calls to record anything: `Problem.expand` and the frontiers report to the step tracker. A child
can be added to a frontier only during the step that generated it. `Frontier.drop` can remove it later.

A comment such as `# @take` names a line for the panel to highlight, and is hidden there. Apart from that comment, a
line must fit on a slide, which holds 56 characters. That is why the formatter skips this folder.
"""
