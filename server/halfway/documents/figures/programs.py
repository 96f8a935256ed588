"""The reference programs, with their input and output format."""

from typing import Any, ClassVar

from halfway.documents.figures.base import FigureKind, FigureOption, one_of
from halfway.documents.reference import EXAMPLE_INPUT, EXAMPLE_OUTPUT, PROGRAM_ALGORITHMS, reference_programs


class ProgramsFigure(FigureKind):
    name = "programs"
    needs = "nothing"
    own_options: ClassVar = {"algorithm": FigureOption(one_of(*PROGRAM_ALGORITHMS), "bidirectional")}

    def data(self) -> dict[str, Any]:
        return {
            "programs": [program._asdict() for program in reference_programs()],
            "example": {"input": EXAMPLE_INPUT, "output": EXAMPLE_OUTPUT},
        }
