"""What makes a problem: a space, the nodes of its search tree, and the options that a user can set."""
