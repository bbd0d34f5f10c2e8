"""Iteration that is lazy in a loop, and refuses at once to fill a list with a huge sequence."""

from __future__ import annotations

import threading
import weakref
from collections.abc import Iterator
from types import FrameType
from typing import Any, Protocol

from ._value import MOST_BUILT, too_long_to_build

_FIRST_STRETCH = 32
_LONGEST_STRETCH = 1 << 14

_newest = threading.local()


class Readable(Protocol):
    """A sequence of letters, or a grid of rows."""

    def _length_up_to(self, cap: int) -> int: ...
    def _stretch(self, start: int, most: int) -> list[Any]: ...


class LazyIterator(Iterator[Any]):
    """Reads in stretches that double, so that a short loop costs little."""

    def __init__(self, whole: Readable, caller: FrameType | None) -> None:
        self._whole = whole
        self._instruction = _instruction(caller)
        self._read = 0
        self._waiting: list[Any] = []
        _newest.iterator = weakref.ref(self)

    def __next__(self) -> Any:
        if not self._waiting:
            most = min(self._read + _FIRST_STRETCH, _LONGEST_STRETCH)
            self._waiting = self._whole._stretch(self._read, most)[::-1]
            self._read += len(self._waiting)
            if not self._waiting:
                raise StopIteration
        return self._waiting.pop()

    def __length_hint__(self) -> int:
        """Only what is about to collect the letters asks this."""
        given = self._read - len(self._waiting)
        left = self._whole._length_up_to(given + MOST_BUILT + 1) - given
        if left > MOST_BUILT:
            raise too_long_to_build()
        return left

    @staticmethod
    def is_being_collected(whole: Readable, caller: FrameType | None) -> bool:
        """Whether the instruction that asks for the length has just begun to iterate.

        That is how `list`, `tuple` and `sorted` differ from `len`, and from a loop. Told a huge
        length, they would try to allocate it.
        """
        newest: LazyIterator | None = getattr(_newest, "iterator", lambda: None)()
        if newest is None or newest._whole is not whole or newest._read:
            return False
        return newest._instruction == _instruction(caller)


def _instruction(frame: FrameType | None) -> tuple[int, int] | None:
    return None if frame is None else (id(frame), frame.f_lasti)
