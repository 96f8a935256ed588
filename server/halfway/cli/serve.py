"""`halfway serve`."""

import gc
import os
import signal
import socket
import threading
import webbrowser

import click

from halfway.cli.common import DEFAULT_PORT, together
from halfway.web import DEFAULTS, create_app
from halfway.web.hosting.serving import listen

address_options = together(
    click.option(
        "--host",
        default="127.0.0.1",
        show_default=True,
        help="The address to listen on. Use 0.0.0.0 to serve the local network.",
    ),
    click.option(
        "--port",
        default=DEFAULT_PORT,
        type=click.IntRange(0, 65535),
        show_default=True,
        help="The port to listen on. If it is busy, another port is used.",
    ),
    click.option("--no-browser", is_flag=True, help="Do not open the browser."),
)


@click.command()
@address_options
@click.option(
    "--memory-mb", metavar="N", help=f"Total memory for searches, in MB ({DEFAULTS['MEMORY_MB']} by default)."
)
@click.option("--max-states", metavar="N", help="The maximum number of states that one request may reach.")
@click.option(
    "--max-seconds",
    metavar="S",
    help=f"The time limit for one request, in seconds ({DEFAULTS['MAX_SECONDS']:g} by default).",
)
def serve(host: str, port: int, no_browser: bool, **budgets: str | None) -> None:
    """Start the server for the page and the API."""
    run_server({name.upper(): value for name, value in budgets.items() if value}, "", host, port, no_browser)


def run_server(config: dict[str, str], query: str, host: str, port: int, no_browser: bool) -> None:
    app = create_app(config)
    # Searches create no reference cycles, so frequent garbage collection would only rescan their nodes.
    gc.set_threshold(20_000, 20, 10)
    try:
        server = listen(app, host, port)
    except (OSError, UnicodeError) as error:
        raise click.UsageError(f"Cannot listen on {host} port {port}: {error}") from None
    # There is nothing to save, and an orderly exit would wait for the searches and the compiler.
    signal.signal(signal.SIGINT, lambda *_: os._exit(0))
    bound_port = server.bind_addr[1]
    if port not in (0, bound_port):
        click.echo(f"Port {port} is busy, so this server is on port {bound_port}.", err=True)
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{name}:{bound_port}/{query}"
    click.echo(f"Halfway is at {address} (Ctrl-C stops it)")
    if host == "0.0.0.0":
        click.echo(
            f"Others on the network can use this computer's name or address: http://{socket.gethostname()}:{bound_port}/"
        )
    if not no_browser:
        # In a thread, because some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.serve()
