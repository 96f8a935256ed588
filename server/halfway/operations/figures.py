"""Works out the data of figures, within the host's budgets."""

from typing import TYPE_CHECKING

from halfway.documents.figures import Figure, FigureKind, open_figure
from halfway.documents.links import figure_keys
from halfway.operations.host import Host
from halfway.operations.request import Reply, Request, errors_as_replies
from halfway.spaces.tiles.space import Tiles

if TYPE_CHECKING:
    from halfway.documents.document import Scene


def expect_figure(figure: FigureKind, host: Host) -> None:
    """Limits the figure's searches to the host's budgets, and reserves memory for a large board's tables."""
    if figure.needs == "nothing":
        return
    figure.plans = [host.limited(plan) for plan in figure.plans]
    if isinstance(figure.plan.space, Tiles):
        host.expect_boards(figure.plan.space.puzzle.shape)


def expect_figure_of(scene: "Scene", version: int, host: Host) -> None:
    if scene.figure and not scene.fault(version) and (figure := scene.opened_figure(version)):
        expect_figure(figure, host)


@errors_as_replies
def figure(request: Request) -> Reply:
    """Describes one figure of `kind`. `options` are as in a document's block, and the other values state the search."""
    names = figure_keys()
    link = {name: request.text(name) for name in request.values if name in names and request.text(name)}
    opened = open_figure(Figure(request.text("kind"), _written_options(request)), link)
    expect_figure(opened, request.host)
    return opened.described()


def _written_options(request: Request) -> dict[str, str]:
    """Converts the figure's options to text. The page may send them as numbers, lists and nulls."""
    given = request.values.get("options")
    written = {}
    for name, value in given.items() if isinstance(given, dict) else ():
        if value not in (None, "", []):
            written[name] = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return written
