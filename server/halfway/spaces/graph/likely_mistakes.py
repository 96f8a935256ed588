"""Notes about things in a graph's text that are legal but are probably mistakes."""

from collections import Counter
from collections.abc import Iterator
from difflib import get_close_matches

from halfway.messages import Message, excerpt
from halfway.spaces.graph.network import Network, place_of

MOST_COMPARED = 300
"""The most nodes for which names are compared with one another to find typos."""


def likely_mistakes(network: Network, goals: list[str]) -> Iterator[Message]:
    uses = Counter(name for link in network.links for name in link[:2])
    for name in network.h:
        if not uses[name] and name not in network.positions:
            yield Message("lone_node", name=excerpt(name))
    if 2 * len(network.costless) <= len(network.links):
        for where, origin, target in network.costless:
            yield Message("no_cost", where=place_of(where), origin=excerpt(origin), target=excerpt(target))
    without_cost = {target for _, _, target in network.costless}
    for name in uses if len(uses) <= MOST_COMPARED else ():
        is_declared = name in network.h or name in goals or name == network.start
        if uses[name] == 1 and not is_declared and (meant := _similar_name(name, uses)):
            if name.startswith(meant) and name.removeprefix(meant).isdecimal() and name in without_cost:
                meant = f"{meant} {name.removeprefix(meant)}"  # The space before the cost is missing.
            yield Message("near_name", name=excerpt(name), meant=excerpt(meant))
    numbers = [name for name in uses if name.isdecimal()]
    if len(numbers) == 1 and uses[numbers[0]] == 1 and numbers[0] not in goals:
        yield Message("number_as_name", name=excerpt(numbers[0]))
    without = [name for name in uses if name not in network.h and name not in goals]
    if network.h and without and 3 * len(without) <= len(uses):
        yield Message("no_h", name=excerpt(without[0]))


def _similar_name(name: str, uses: Counter[str]) -> str | None:
    """Returns a name that differs from this one only in case, by attached digits or marks, or by a letter or two."""
    others = [other for other in uses if other != name]
    for other in others:
        extra = name.removeprefix(other) if name.startswith(other) else name.removesuffix(other)
        is_stuck = extra != name and not other[-1].isdecimal() and not extra.isalpha()
        if other.casefold() == name.casefold() or is_stuck:
            return other
    unnumbered = [other for other in others if other.rstrip("0123456789") != name.rstrip("0123456789")]
    return next(iter(get_close_matches(name, unnumbered, 1, 0.8)), None) if name.isalpha() else None
