"""Serves the application with Cheroot."""

import errno
import socket
import sys
from contextlib import suppress
from typing import Any

from cheroot import wsgi
from flask import Flask

THREADS = 512
"""Most threads are waiting for a turn or for the network, so having many costs little."""
STALL_SECONDS = 10
"""A connection is closed if it is idle, or its client reads nothing, for this long."""
IDLE_CONNECTIONS = 400
"""The most idle connections that are kept alive. Windows can watch no more than 512 sockets."""
SOCKET_BYTES = 256 * 1024
"""The size of the send buffer. The default can hold megabytes, which would hide a client that has stopped reading."""


def free_port(host: str, port: int) -> int:
    """Returns `port` if it is free, or else one of the next few ports. A result of 0 lets the system choose."""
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
    """Adds the socket to the WSGI environment, so that a job can tell when its client has disconnected."""

    def get_environ(self) -> Any:
        return {**super().get_environ(), "halfway.socket": self.req.conn.socket}  # type: ignore[no-untyped-call]


def _allow_more_files() -> None:
    """Raises the limit on open files, since a class needs more connections than some systems allow by default."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < 4096:
            with suppress(OSError, ValueError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (min(4096, hard) if hard >= 0 else 4096, hard))


def listen(app: Flask, host: str, port: int) -> Any:
    """Returns a server that is bound to a port (see its `bind_addr`). Call its `serve` to answer requests."""
    _allow_more_files()
    address = host, free_port(host, port)
    server: Any = wsgi.Server(address, app, THREADS, "Halfway", request_queue_size=1024, timeout=STALL_SECONDS)
    server.gateway = Gateway
    server.keep_alive_conn_limit = IDLE_CONNECTIONS
    server.max_request_header_size = 256 * 1024
    # This is above the application's own limit, because the application refuses a large body with a clearer message.
    server.max_request_body_size = 2 * app.config["MAX_CONTENT_LENGTH"]
    server.prepare()
    server.socket.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, SOCKET_BYTES)  # Connections inherit it.
    if sys.platform == "linux":  # A connection does not take a thread until it sends data.
        server.socket.setsockopt(socket.IPPROTO_TCP, socket.TCP_DEFER_ACCEPT, 600)
    return server
