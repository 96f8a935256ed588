"""Works out the data of figures, within the host's budgets."""

from typing import Any

from halfway.documents.figures import Figure, FigureKind, open_figure
from halfway.documents.links import figure_keys
from halfway.operations.host import Host
from halfway.operations.request import Reply, Request, forgiving


def described_figure(figure: FigureKind, host: Host) -> dict[str, Any]:
    """Raises InputError if it cannot be drawn."""
    if figure.needs != "nothing":
        figure.plans = [host.limited(plan) for plan in figure.plans]
    return figure.described()


@forgiving
def figure(request: Request) -> Reply:
    """One figure of `kind`, with `options` as a block writes them, for the search that the other values state."""
    names = figure_keys()
    link = {name: request.text(name) for name in request.values if name in names and request.text(name)}
    return described_figure(open_figure(Figure(request.text("kind"), _written_options(request)), link), request.host)


def _written_options(request: Request) -> dict[str, str]:
    """The page may send back the options of a described figure, which have numbers, lists and nulls."""
    given = request.values.get("options")
    written = {}
    for name, value in given.items() if isinstance(given, dict) else ():
        if value not in (None, "", []):
            written[name] = ", ".join(map(str, value)) if isinstance(value, list) else str(value)
    return written
