"""The `halfway` command.

Flask, Rich and Numba are imported only when they are needed, because an online judge starts a solver once per case.
"""

import errno
import io
import os
import sys
from importlib import import_module
from pathlib import Path
from typing import Any

import click

from halfway.cli.common import BAD_INPUT, FAILED, INTERRUPTED
from halfway.cli.wording import print_error
from halfway.messages import InputError

COMMANDS = ("serve", "solve", "batch", "exercises", "questions", "grade", "check", "export", "lesson")


class Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        return getattr(import_module(f"halfway.cli.{cmd_name}"), cmd_name) if cmd_name in COMMANDS else None

    def main(self, *arguments: Any, **settings: Any) -> Any:
        """Reports a closed or failing standard stream in one line, without a traceback."""
        sys.stdin = sys.stdin or Path(os.devnull).open()  # noqa: SIM115
        if isinstance(sys.stdout, io.TextIOWrapper):
            sys.stdout.reconfigure(errors="replace")
        try:
            if sys.stdout is None:
                raise OSError(errno.EBADF, "Standard output is closed")
            try:
                return super().main(*arguments, **settings)
            finally:
                sys.stdout.flush()
        except OSError as error:
            sys.stdout = None  # Python would try to flush it again as it exits.
            if error.errno != errno.EPIPE:
                click.echo(": ".join(filter(None, ["halfway", error.filename, error.strerror or str(error)])), err=True)
            sys.exit(FAILED)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except InputError as error:
            print_error(error, self.get_command(ctx, ctx.invoked_subcommand or "serve") or self)
            sys.exit(BAD_INPUT)
        except KeyboardInterrupt:
            click.echo("\nhalfway: interrupted", err=True)
            sys.exit(INTERRUPTED)


@click.group(cls=Commands, invoke_without_command=True, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="halfway")
@click.pass_context
def main(context: click.Context) -> None:
    """Watch, check and teach search algorithms, such as BFS, A* and bidirectional search.

    With no command, start the server and open Halfway in the browser.
    """
    if context.invoked_subcommand is None:
        from halfway.cli.serve import serve

        context.invoke(serve)
