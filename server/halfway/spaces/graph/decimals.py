"""Decimal costs that add up exactly. Unless 0.1 + 0.2 is 0.3, a search would miss ties that a student sees."""


class Rounded(float):
    """A float whose sums and products are rounded to 14 digits, which makes short decimals exact."""

    __slots__ = ()

    def __add__(self, other: float) -> "Rounded":
        return Rounded(f"{float.__add__(self, other):.14g}")

    def __mul__(self, other: float) -> "Rounded":
        return Rounded(f"{float.__mul__(self, other):.14g}")

    __radd__ = __add__
    __rmul__ = __mul__


def exact(number: float) -> float:
    """Returns a short decimal as a `Rounded`. Integers are already exact, and long decimals never were."""
    return Rounded(number) if isinstance(number, float) and round(number, 8) == number else number
