"""Exact queries on recursively defined sequences and grids too large to build.

>>> import nthly
>>> nthly.word("0->01,1->0")[10**100]
0
"""

from . import hilbert, morton
from ._errors import LimitError, Mistake, Outside
from ._grid import Curve, Grid
from ._morphism import Morphism, word
from ._native import VERSION as _VERSION
from ._programs import Explanation, eval, explain, limits, solve
from ._seq import Seq

__version__ = _VERSION

__all__ = [
    "Curve",
    "Explanation",
    "Grid",
    "LimitError",
    "Mistake",
    "Morphism",
    "Outside",
    "Seq",
    "eval",
    "explain",
    "hilbert",
    "limits",
    "morton",
    "solve",
    "word",
]
