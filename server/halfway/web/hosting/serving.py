"""Serves the application with Cheroot."""

import errno
import socket
import sys
from contextlib import suppress
from typing import Any

from cheroot import wsgi
from flask import Flask

THREADS = 512
"""Most of them wait for a turn or for the network, so they are cheap."""
STALL_SECONDS = 10
"""A reader that takes nothing for this long is dropped, and so is an idle connection."""
IDLE_CONNECTIONS = 400
"""Beyond these a connection is closed after its reply. Windows can watch no more than 512."""
SOCKET_BYTES = 256 * 1024
"""Left to itself the system takes megabytes from a stream that nobody reads, and so hides the stall."""


def free_port(host: str, port: int) -> int:
    """This port or, if that is busy, one of the next few. 0 leaves the choice to the system."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(port, min(port + 10, 65536)):
        try:
            socket.create_server((host, candidate), family=family).close()
            return candidate
        except OSError as error:
            # Windows reports a port that another program holds exclusively as forbidden.
            if error.errno != errno.EADDRINUSE and (error.errno, sys.platform) != (errno.EACCES, "win32"):
                raise
    return 0


class Gateway(wsgi.Gateway_10):
    """Shows a request its socket, from which a job can tell that its client has left."""

    def get_environ(self) -> Any:
        return {**super().get_environ(), "halfway.socket": self.req.conn.socket}  # type: ignore[no-untyped-call]


def _allow_more_files() -> None:
    """A class needs more connections than some systems allow by default."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 4096:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, hard) if hard >= 0 else 4096, hard))


def listen(app: Flask, host: str, port: int) -> Any:
    """A server that is listening on `bind_addr`. Its `serve` answers."""
    _allow_more_files()
    address = host, free_port(host, port)
    server: Any = wsgi.Server(address, app, THREADS, "Halfway", request_queue_size=1024, timeout=STALL_SECONDS)
    server.gateway = Gateway
    server.keep_alive_conn_limit = IDLE_CONNECTIONS
    server.max_request_header_size = 256 * 1024
    # Up to here the application refuses a body itself, with a clearer message.
    server.max_request_body_size = 2 * app.config["MAX_CONTENT_LENGTH"]
    server.prepare()
    server.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)  # Connections inherit it.
    if sys.platform == "linux":  # A connection that has said nothing yet then takes no thread.
        server.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 600)
    return server
