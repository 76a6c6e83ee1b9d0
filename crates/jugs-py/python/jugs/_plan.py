"""A plan as a lazy sequence."""

from __future__ import annotations

from collections.abc import Sequence
from operator import eq
from typing import final, overload

from jugs._native import Answer, Step


@final
class Plan(Sequence[Step]):
    """The steps of an answer. Each is worked out when it is asked for, so any plan can be indexed.

    >>> plan = Puzzle(jugs=[1, 10**18], tap=True, target=4 * 10**17).solve().plan
    >>> print(len(plan), plan[-1])
    800000000000000000 A → B (0, 400000000000000000)
    """

    __module__ = "jugs"

    def __init__(self, answer: Answer, indices: range | None = None) -> None:
        self._answer = answer
        self._indices = range(answer.pours or 0) if indices is None else indices

    def __len__(self) -> int:
        return len(self._indices)

    @overload
    def __getitem__(self, index: int) -> Step: ...
    @overload
    def __getitem__(self, index: slice) -> Plan: ...
    def __getitem__(self, index: int | slice) -> Step | Plan:
        if isinstance(index, slice):
            return Plan(self._answer, self._indices[index])
        if not -len(self) <= index < len(self):
            raise IndexError("plan index out of range")
        return self._answer._step(self._indices[index])

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Plan):
            return NotImplemented
        is_same = (self._answer, self._indices) == (other._answer, other._indices)
        return is_same or (len(self) == len(other) and all(map(eq, self, other)))

    def __hash__(self) -> int:
        return hash((len(self), *self[:1], *self[-1:]))

    def __repr__(self) -> str:
        shown = self if len(self) <= 20 else (*self[:5], f"{len(self) - 10} more", *self[-5:])
        return f"<Plan: {', '.join(map(str, shown))}>"
