"""The machine on which operations run, and the budgets that it sets."""

from halfway.messages import Message
from halfway.operations.footprint import footprint
from halfway.search.planning.options import DEFAULT_SECONDS
from halfway.search.planning.plan import Plan
from halfway.spaces.tiles.board import Shape

RETRY_SECONDS = 3


class Busy(Exception):
    """Raised when the host has too little free memory to start a request now."""

    message = Message("busy", seconds=RETRY_SECONDS)


class Host:
    """The default host: the user's own process, which serves no other users and so does not limit searches."""

    max_states: int | None = None
    max_seconds = DEFAULT_SECONDS
    lesson: str | None = None
    """The text of the lesson that `halfway lesson FILE` serves."""

    def limited(self, plan: Plan, asked_seconds: float | None = None) -> Plan:
        """Returns the plan within this host's budgets, with a note for each budget that the request tried to exceed."""
        return plan

    def expect_search(self, plan: Plan, asked_seconds: float | None = None, is_timed: bool = True) -> Plan:
        """Limits the plan to this host's budgets and reserves memory for it.

        If `is_timed` is true, the search enforces its own time limit, so the host need not stop it.
        """
        return self.limited(plan, asked_seconds)

    def expect_boards(self, shape: Shape | None) -> None:
        """Reserves memory for work that has to solve boards of this shape. None stands for any shape."""


class LimitedHost(Host):
    """A host that lowers each search's budgets to fit its own limits on memory, states and time."""

    lowering = "budget_lowered"
    """The code of the note that says that a budget was lowered."""

    def __init__(self, memory: int, max_states: int | None, max_seconds: float) -> None:
        self.memory, self.max_states, self.max_seconds = memory, max_states, max_seconds

    def limited(self, plan: Plan, asked_seconds: float | None = None) -> Plan:
        states = self.max_states or plan.planner.default_states(plan.options)
        # One division may not be enough: in a small space, the memory needed is not proportional to the budget.
        while not (needs := footprint(plan._replace(max_states=states))).is_small and needs.nodes > self.memory:
            states = self.memory * states // needs.nodes
        asked = {"max_states": (plan.options.max_states, states), "max_seconds": (asked_seconds, self.max_seconds)}
        lowered = {name: most for name, (value, most) in asked.items() if (value or 0) > most}
        notes = [Message(self.lowering, name=name, value=most) for name, most in lowered.items()]
        allowed, seconds = (min(value or most, most) for value, most in asked.values())
        return Plan(plan.space, plan.options._replace(max_seconds=seconds), int(allowed), plan.notes + notes)
