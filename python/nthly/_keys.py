"""Keys of the Hilbert curve of some order or, with none, of the Z-order."""

from __future__ import annotations

import operator
from typing import TYPE_CHECKING, SupportsIndex

from . import _native
from ._arrays import Naturals, np
from ._errors import Mistake
from ._value import brief

if TYPE_CHECKING:
    from numpy.typing import ArrayLike, NDArray

_HIGHEST_ORDER = 32


def checked_order(given: SupportsIndex) -> int:
    order = operator.index(given)
    if not 0 <= order <= _HIGHEST_ORDER:
        raise Mistake(_native.say("python_order", order=brief(order)))
    return order


def encode(order: int | None, xs: ArrayLike, ys: ArrayLike) -> NDArray[np.uint64]:
    most = 2 ** (_HIGHEST_ORDER if order is None else order) - 1
    columns = Naturals("xs", xs), Naturals("ys", ys)
    across, down = (column.array.shape for column in columns)
    try:
        shape = across if across == down else np.broadcast_shapes(across, down)
    except ValueError:
        raise Mistake(_native.say("python_array_shapes", xs=str(across), ys=str(down))) from None
    flat_xs, flat_ys = (column.flat(most, shape, least_bytes=4) for column in columns)
    keys = np.empty(flat_xs.size, np.uint64)
    if not _native.encode(order, flat_xs, flat_ys, keys):
        for column in columns:
            column.require_at_most(most)
    return keys.reshape(shape)


def decode(order: int | None, given: ArrayLike) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
    most = 4 ** (_HIGHEST_ORDER if order is None else order) - 1
    keys = Naturals("keys", given)
    shape = keys.array.shape
    xs, ys = np.empty(keys.array.size, np.uint32), np.empty(keys.array.size, np.uint32)
    if not _native.decode(order, keys.flat(most, shape), xs, ys):
        keys.require_at_most(most)
    return xs.reshape(shape), ys.reshape(shape)
