"""What the English chapters say about numbers. Each module is a chapter, with a function for each scene in order.

A function works out the scene's numbers from its problem, and yields the phrases in which they must appear.
A number that the text only supposes, such as a branching factor of 3, is a variable that the others follow from.
"""
