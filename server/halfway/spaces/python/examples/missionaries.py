# The missionaries and the cannibals on the near bank, and the boat's bank.
# Cannibals must never outnumber missionaries on either bank.
start = (3, 3, "near")
goal = (0, 0, "far")


def is_safe(m, c):
    return 0 <= m <= 3 and 0 <= c <= 3 and (m in (0, 3) or m == c)


def successors(state):
    m, c, boat = state
    sign, other = (-1, "far") if boat == "near" else (1, "near")
    for crew in "M", "MM", "C", "CC", "MC":
        after = m + sign * crew.count("M"), c + sign * crew.count("C")
        if is_safe(*after):
            yield crew, (*after, other), 1
