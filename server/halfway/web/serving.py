"""Serves the application with waitress."""

import errno
import socket
import sys
from typing import Any

from flask import Flask
from waitress.server import create_server

DEFAULT_PORT = 8642
THREADS = 16


def listen(host: str, port: int) -> socket.socket:
    """A socket on this port or, if that is busy, on one of the next few, or on any."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for candidate in range(port, min(port + 10, 65536)):
        try:
            return socket.create_server((host, candidate), family=family)
        except OSError as error:
            # Windows reports a port that another program holds exclusively as forbidden.
            if error.errno != errno.EADDRINUSE and (error.errno, sys.platform) != (errno.EACCES, "win32"):
                raise
    return socket.create_server((host, 0), family=family)


def make_server(app: Flask, listener: socket.socket) -> Any:
    return create_server(
        app,
        sockets=[listener],
        threads=THREADS,
        # Reading ahead is how waitress notices that a client has left while a search is silent.
        channel_request_lookahead=1,
        outbuf_high_watermark=1024 * 1024,
        ident="Halfway",
    )
