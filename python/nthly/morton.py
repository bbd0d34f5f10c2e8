"""Z-order keys: the 32 bits of x and of y, interleaved, with x in the low bit.

Arrays may have any integer dtype, shape and strides. NumPy is imported at the first call.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def encode(xs: ArrayLike, ys: ArrayLike) -> NDArray[np.uint64]:
    """The key of each point. `xs` and `ys` are broadcast together."""
    from . import _keys

    return _keys.encode(None, xs, ys)


def decode(keys: ArrayLike) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The x and the y of each key."""
    from . import _keys

    return _keys.decode(None, keys)
