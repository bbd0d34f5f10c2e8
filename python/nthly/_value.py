"""What sequences, grids, curves and morphisms have in common."""

import math
from typing import Any, Self

from ._errors import LimitError, Mistake
from ._native import Handle, ask, say

MOST_BUILT = 10**8
"""The most letters that are written out as a `str`, a `list` or an array."""

MOST_SHOWN = 10**30
"""The largest number that a `repr` or a message gives in full."""


def too_long_to_build() -> LimitError:
    return LimitError(say("python_too_long_to_build", limit=str(MOST_BUILT)))


def brief(number: int) -> str:
    """A number, or about how large it is."""
    if abs(number) <= MOST_SHOWN:
        return str(number)
    return f"~{'-' * (number < 0)}10**{round(math.log10(abs(number)))}"


class Value(Handle):
    """Immutable, and so its own copy."""

    # NumPy would otherwise take `np.int64(2) * s` for arithmetic on each letter.
    __array_ufunc__ = None

    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self

    def _equals(self, other: object) -> bool:
        try:
            return bool(ask("s == t", s=self, t=other))
        except Mistake:
            # The language will not compare text with a list, where Python finds them unequal.
            return False

    def _drawn(self) -> Handle:
        return self

    def svg(self, size: int = 480) -> str:
        """The picture that a notebook shows, at most `size` pixels across and down."""
        return self._drawn()._svg(size, repr(self))

    def _repr_svg_(self) -> str | None:
        try:
            return self.svg()
        except (Mistake, LimitError):
            return None

    def _letter(self, answer: Any) -> Any:
        """The language has no type for a character, but Python has."""
        is_text = isinstance(answer, Handle) and answer._is_finite and answer._holds == "text"
        return answer._written() if is_text else answer
