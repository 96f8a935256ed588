# The peg of each disc, from the smallest disc to the largest.
start = "AAAA"
goal = "CCCC"


def successors(state):
    for disc, peg in enumerate(state):
        smaller = state[:disc]
        for to in "ABC":
            if to != peg and peg not in smaller and to not in smaller:
                yield f"{peg} to {to}", smaller + to + state[disc + 1 :], 1


def h(state):
    return sum(peg != "C" for peg in state)
