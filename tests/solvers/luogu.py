"""A student's solvers for Luogu P1379: `luogu.py METHOD ORDER WORD...`. Each word turns on a bug."""

import sys
from collections import deque

METHOD, ORDER, *WORDS = sys.argv[1:]
GOAL = (1, 2, 3, 8, 0, 4, 7, 6, 5)
EXTRA = (1 if "too_many" in WORDS else 0) - (1 if "too_few" in WORDS else 0)


def neighbours(state):
    at = state.index(0)
    for move in ORDER:
        to = at + {"U": -3, "D": 3, "L": -1, "R": 1}[move]
        if 0 <= to < 9 and (move in "UD" or to // 3 == at // 3 or "wrap" in WORDS):
            after = list(state)
            after[at], after[to] = after[to], 0
            yield tuple(after)


def one_end(start):
    """It prints nothing if the queue runs empty."""
    key = (lambda state: state.index(0)) if "cells" in WORDS else tuple
    queue, seen = deque([(start, 0)]), {key(start)}
    if start == GOAL and "solved" not in WORDS:
        return 0
    while queue:
        state, steps = queue.pop() if "stack" in WORDS else queue.popleft()
        for after in neighbours(state):
            if key(after) not in seen:
                if after == GOAL:
                    return steps + 1 + EXTRA
                seen.add(key(after))
                queue.append((after, steps + 1))
    return ""


def marked_late(start):
    """Bidirectional, with a state marked only when it is expanded. Halfway's model has no loop of this shape."""
    if start == GOAL:
        return 0
    queues, done, side = [deque([(start, 0)]), deque([(GOAL, 0)])], [{}, {}], 0
    while True:
        state, steps = queues[side].popleft()
        done[side].setdefault(state, steps)
        if state in done[1 - side]:
            return done[1 if "depth" in WORDS else 0][state] + done[1][state] + EXTRA
        queues[side].extend((after, steps + 1) for after in neighbours(state) if after not in done[side])
        side = 1 - side


print({"bfs": one_end, "late": marked_late}[METHOD](tuple(map(int, input().strip()))))
