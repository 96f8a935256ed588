"""Explore's picture and Compare's two pictures. The page asks for their traces itself, so they have no data."""

from halfway.documents.figures.base import FigureKind
from halfway.messages import InputError


class SearchFigure(FigureKind):
    name = "search"
    hides = ("counts",)


class RaceFigure(SearchFigure):
    name = "race"

    def check(self) -> None:
        super().check()
        if len(self.plans) < 2:
            raise InputError("figure", "figure_needs_two_searches")
