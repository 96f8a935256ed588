"""The editor for a scene's code part. The part supplies the starting code and marks the answer."""

from halfway.documents.figures.base import FigureKind


class CodeFigure(FigureKind):
    name = "code"
    needs = "nothing"
