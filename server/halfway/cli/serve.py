"""`halfway serve`."""

import threading
import webbrowser

import click

from halfway.web import create_app
from halfway.web.serving import DEFAULT_PORT, listen, make_server


@click.command()
@click.option("--host", default="127.0.0.1", show_default=True, help="Use 0.0.0.0 to serve the local network.")
@click.option("--port", default=DEFAULT_PORT, type=click.IntRange(0, 65535), show_default=True,
              help="If it is busy, another is taken.")  # fmt: skip
@click.option("--no-browser", is_flag=True, help="Do not open the browser.")
def serve(host: str, port: int, no_browser: bool) -> None:
    """Serve the page and the API."""
    try:
        listener = listen(host, port)
    except (OSError, UnicodeError) as error:
        raise click.UsageError(f"Cannot listen on {host} port {port}: {error}") from None
    server = make_server(create_app(), listener)
    taken = listener.getsockname()[1]
    if port not in (0, taken):
        click.echo(f"Port {port} is busy, so this server is on port {taken}.", err=True)
    name = {"0.0.0.0": "127.0.0.1", "::": "[::1]"}.get(host, f"[{host}]" if ":" in host else host)
    address = f"http://{name}:{taken}/"
    click.echo(f"Halfway is at {address} (Ctrl-C stops it)")
    if not no_browser:
        # In a thread, because some browsers do not return until they are closed.
        threading.Thread(target=webbrowser.open, args=(address,), daemon=True).start()
    server.run()
