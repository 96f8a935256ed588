"""From what a user asked for to a plan, in which the algorithm and every rule are settled."""
