"""The exceptions."""


class Mistake(ValueError):
    """A question, a program or an input that cannot mean anything."""

    __module__ = "nthly"


class Outside(Mistake, IndexError):
    """A position outside its sequence, grid or curve."""

    __module__ = "nthly"


class LimitError(OverflowError):
    """A question that makes sense, but is past a limit or cannot be settled exactly."""

    __module__ = "nthly"
