"""One lesson of Find the bug: what the faulty code answers on the lesson's problem, and what is right."""

from typing import Any, ClassVar

from halfway.checking.bugs import BUGS, FaultySearch
from halfway.documents.figures.base import FigureKind, FigureOption, one_of
from halfway.spaces import read_plan


class BugFigure(FigureKind):
    name = "bug"
    needs = "nothing"
    own_options: ClassVar = {
        "name": FigureOption(one_of(*BUGS), next(iter(BUGS))),
        "listing": FigureOption(one_of("all", "function"), "all"),
    }

    def data(self) -> dict[str, Any]:
        """Returns the answers of the buggy search and of the fixed one.

        Each answer is a length or a cost, or -1 for unsolvable. The page's catalogue has the lines of code.
        """
        bug = BUGS[self.options["name"]]
        space = read_plan(bug.start, bug.goal, graph=bug.graph).space
        return {
            "faulty": FaultySearch(bug, space).answer(),
            "right": FaultySearch(bug, space, fixed=True).answer(),
            "has_costs": not space.equal_costs,
        }
