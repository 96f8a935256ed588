"""The kinds of live picture that a scene can have. docs/documents.md lists them with their options."""

from halfway.documents.figures.all_boards import AllBoardsFigure
from halfway.documents.figures.base import Figure, FigureKind
from halfway.documents.figures.boards import (
    BoardFigure,
    ChessboardFigure,
    EstimateFigure,
    InversionsFigure,
    NeighboursFigure,
)
from halfway.documents.figures.code import CodeFigure
from halfway.documents.figures.graph import GraphFigure
from halfway.documents.figures.layers import LayersFigure
from halfway.documents.figures.programs import ProgramsFigure
from halfway.documents.figures.ranking import ArrayFigure, DictionaryFigure, RankFigure, UnrankFigure
from halfway.documents.figures.search import RaceFigure, SearchFigure
from halfway.documents.figures.steps import StepsFigure
from halfway.documents.links import Params
from halfway.messages import InputError, excerpt

__all__ = ["FIGURES", "Figure", "FigureKind", "figure_kind", "open_figure"]

_KINDS: list[type[FigureKind]] = [
    BoardFigure,
    NeighboursFigure,
    AllBoardsFigure,
    LayersFigure,
    InversionsFigure,
    ChessboardFigure,
    EstimateFigure,
    CodeFigure,
    ProgramsFigure,
    GraphFigure,
    RaceFigure,
    SearchFigure,
    StepsFigure,
    DictionaryFigure,
    RankFigure,
    UnrankFigure,
    ArrayFigure,
]
FIGURES = {kind.name: kind for kind in _KINDS}


def figure_kind(name: str) -> type[FigureKind]:
    if name not in FIGURES:
        raise InputError("figure", "unknown_figure", text=excerpt(name), choices=", ".join(FIGURES))
    return FIGURES[name]


def open_figure(figure: Figure, link: Params) -> FigureKind:
    """Builds the object that draws a figure, without searching. Raises InputError for a bad kind or option."""
    return figure_kind(figure.kind)(figure.options, link)
