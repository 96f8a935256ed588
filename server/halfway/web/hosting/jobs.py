"""Makes each request a job in the queue, within the host's budgets."""

import selectors
import socket
from collections.abc import Callable
from functools import partial
from math import inf

from flask import Response, current_app, g, request

from halfway.operations.footprint import TABLE_BUILDING_BYTES, footprint
from halfway.operations.host import LimitedHost
from halfway.search.planning.plan import Plan
from halfway.spaces.tiles.board import Shape
from halfway.spaces.tiles.budget import SMALL_CELLS
from halfway.web.hosting.queue import JobQueue, QueuedJob

MEGABYTE = 1024 * 1024
SOCKET_KEYS = ("halfway.socket", "gunicorn.socket", "werkzeug.socket")


class QueuedHost(LimitedHost):
    """A server, whose requests share its memory and take turns."""

    def __init__(self, memory: int, max_states: int | None, max_seconds: float, lesson: str | None) -> None:
        super().__init__(memory, max_states, max_seconds)
        self.queue, self.lesson = JobQueue(memory), lesson

    def expect_search(self, plan: Plan, asked_seconds: float | None = None, is_timed: bool = True) -> Plan:
        """Limits the plan to the server's budgets, and tells the queue how much memory the search may need."""
        plan = self.limited(plan, asked_seconds)
        needs = footprint(plan)
        job().expect(not needs.is_small, needs.nodes + needs.tables)
        if not needs.is_small:
            with job().aside():  # A job that turns out to be large goes back into the queue.
                if needs.tables:
                    self.queue.reserve(job())
        job().seconds = inf if is_timed else self.max_seconds
        return plan

    def expect_boards(self, shape: Shape | None) -> None:
        if shape is None or shape.cells > SMALL_CELLS:
            job().expect(is_large=True, memory=TABLE_BUILDING_BYTES)


def host() -> QueuedHost:
    this: QueuedHost = current_app.extensions["host"]
    return this


def job() -> QueuedJob:
    this: QueuedJob = g.job
    return this


def queued(view: Callable[[], Response]) -> Callable[[], Response]:
    """Wraps a view so that it runs as a job in the queue. A streamed reply keeps its job until it is closed."""

    def in_turn() -> Response:
        request.get_data()  # Read the body first, so that a slow upload does not block other jobs.
        connection = next(filter(None, map(request.environ.get, SOCKET_KEYS)), None)
        g.job = QueuedJob(host().queue, partial(_has_disconnected, connection), host().max_seconds)
        response = None
        try:
            with job().working():
                response = view()
            return response
        finally:
            if response is not None and response.is_streamed:
                response.call_on_close(job().close)
            else:
                job().close()

    return in_turn


def _has_disconnected(connection: socket.socket | None) -> bool:
    """Whether the client has disconnected. A closed socket reports that it is readable, but has no data."""
    if connection is None:
        return False
    try:
        with selectors.DefaultSelector() as selector:
            selector.register(connection, selectors.EVENT_READ)
            return bool(selector.select(0)) and not connection.recv(1, socket.MSG_PEEK)
    except OSError:
        return True
    except ValueError:  # An encrypted connection cannot be peeked at.
        return False
