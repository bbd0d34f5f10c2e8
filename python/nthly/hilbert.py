"""Hilbert keys in a square of side 2**order, from (0, 0) to (2**order - 1, 0). The order is up to 32.

Arrays may have any integer dtype, shape and strides. NumPy is imported at the first call.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, SupportsIndex

if TYPE_CHECKING:
    import numpy as np
    from numpy.typing import ArrayLike, NDArray


def encode(order: SupportsIndex, xs: ArrayLike, ys: ArrayLike) -> NDArray[np.uint64]:
    """The key of each point. `xs` and `ys` are broadcast together."""
    from . import _keys

    return _keys.encode(_keys.checked_order(order), xs, ys)


def decode(order: SupportsIndex, keys: ArrayLike) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    """The x and the y of each key."""
    from . import _keys

    return _keys.decode(_keys.checked_order(order), keys)
