"""Messages as the command line prints them, with each option named by its flag."""

import click

from halfway.messages import InputError, Message
from halfway.messages.names import Flags


def _flags_of(command: click.Command) -> Flags:
    return Flags([flag for option in command.params for flag in option.opts])


def with_flags(text: str) -> str:
    if isinstance(text, Message):
        return text.say("en", _flags_of(click.get_current_context().command))
    return text


def print_note(note: str) -> None:
    click.echo(with_flags(note), err=True)


def print_error(error: InputError, command: click.Command) -> None:
    """Names the input that is at fault first, unless the message already names its flag."""
    flags = _flags_of(command)
    text, flag = error.message.say("en", flags), flags.option(error.field)
    is_named = flag != error.field and flag in text
    click.echo(f"halfway: {text}" if is_named else f"halfway: {error.field}: {text}", err=True)
