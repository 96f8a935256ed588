"""The declaration of an option. The API, the command line, links and the page's Rules dialog are all built from it."""

from collections.abc import Collection
from math import inf
from typing import Any, Literal, NamedTuple

from halfway.messages import InputError, excerpt
from halfway.search.problem.choices import choice, real_number, typed_number, whole_number


class Option(NamedTuple):
    kind: Literal["choice", "number", "whole", "seconds", "switch", "text"]
    help: str
    choices: Collection[str] = ()
    least: int = 0
    most: int = 10**9
    usual: Any = None
    """The default value. If it is None, the course, the algorithm or the space chooses the default."""
    example: str = ""
    """A value to show in the help, for an option whose kind is `text`."""

    def read(self, name: str, value: Any) -> Any:
        """Returns the checked value, or raises InputError."""
        match self.kind:
            case "choice":
                return choice(name, value, self.choices)
            case "number":
                return real_number(name, value, self.least, self.most)
            case "whole":
                return whole_number(name, value, self.least, self.most)
            case "seconds" if not 0 < typed_number(value) < inf:
                raise InputError(name, "bad_seconds", text=excerpt(value))
            case "seconds":
                return typed_number(value)
            case "switch" if value not in (True, False):
                raise InputError(name, "bad_value", name=name, text=excerpt(value))
        return value
