"""What the commands have in common: exit statuses and options."""

from collections.abc import Callable, Collection
from typing import Any, TypeVar

import click
from click.core import ParameterSource

from halfway.search.planning.options import BUDGETS
from halfway.search.problem.option import Option
from halfway.spaces import SPACES, USUAL, all_search_options, reading_options, space_options

WRONG, BAD_INPUT, OVER_BUDGET, INTERRUPTED = 1, 2, 3, 130
FAILED = 1
"""The command failed for a reason other than its input, such as output that cannot be written."""
DEFAULT_PORT = 8642

Command = TypeVar("Command", bound=Callable[..., Any])


def together(*decorators: Callable[[Any], Any]) -> Callable[[Command], Command]:
    """Combines several decorators into one."""

    def apply(command: Command) -> Command:
        for decorator in reversed(decorators):
            command = decorator(command)
        return command

    return apply


def _click_options(options: dict[str, Option], wanted: Callable[[str], bool]) -> Callable[[Any], Any]:
    """Each `Option` checks its own value, instead of Click, so that the page, the API and commands agree."""
    return together(*(_click_option(name, option) for name, option in options.items() if wanted(name)))


def _click_option(name: str, option: Option) -> Callable[[Any], Any]:
    flag = "--" + name.replace("_", "-")
    if option.kind == "switch":
        return click.option(flag, is_flag=True, help=option.help)
    metavar = option.example or {"choice": "NAME", "seconds": "S"}.get(option.kind, "N")
    listed = f" One of: {', '.join(option.choices)}." if option.choices else ""
    return click.option(flag, metavar=metavar, help=option.help + listed)


def _space_option(name: str) -> Callable[[Any], Any]:
    what = {"words": "word list", "python": "Python problem"}.get(name, name)
    description = f"The {what} to search: a file, a built-in name, or - for standard input."
    return click.option(f"--{name}", metavar="FILE", help=description)


goal_options = together(
    click.option(
        "--goal",
        metavar="STATE",
        help="The goal state. For sliding tiles, it may also be blank-last (the default), blank-first or spiral.",
    ),
    _click_options(reading_options(), lambda name: name in SPACES[USUAL].own_options),
)
rule_options = _click_options(all_search_options(), lambda name: name not in BUDGETS)
space_files = together(
    *map(_space_option, space_options()),
    _click_options(reading_options(), lambda name: name not in SPACES[USUAL].own_options),
)
encoding_option = click.option(
    "--encoding", metavar="NAME", help="The input file's encoding, such as gb18030. Give it if the text looks garbled."
)
live_option = click.option(
    "--live", is_flag=True, help="Include the whole app in the file, so that students can run their own searches."
)
search_options = together(
    goal_options, rule_options, _click_options(all_search_options(), lambda name: name in BUDGETS)
)


def typed_options() -> dict[str, str]:
    """The options that were typed on this command line: the name of each parameter, and its flag."""
    context = click.get_current_context()
    return {
        option.name: option.opts[0]
        for option in context.command.params
        if isinstance(option, click.Option)
        and option.name
        and context.get_parameter_source(option.name) == ParameterSource.COMMANDLINE
    }


def refuse_options(names: Collection[str], when: str) -> None:
    """Raises a usage error if any of these options was typed. `when` ends the message, as in "with --set"."""
    for name, flag in typed_options().items():
        if name in names:
            raise click.UsageError(f"{flag} has no effect {when}. Leave it out.")


def allow_only(names: Collection[str], when: str) -> None:
    """Raises a usage error if any other option was typed."""
    refuse_options(typed_options().keys() - names, when)
