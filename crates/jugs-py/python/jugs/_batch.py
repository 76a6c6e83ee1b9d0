"""Fill for NumPy's arrays."""

from __future__ import annotations

from typing import TYPE_CHECKING

from jugs._native import fill_rows

if TYPE_CHECKING:
    from numpy import uint16
    from numpy.typing import ArrayLike, NDArray


def fill_batch(cases: ArrayLike) -> tuple[NDArray[uint16], NDArray[uint16]]:
    """Answers many Fill cases at once, and returns the arrays `poured` and `amount`.

    Each row has three sizes and a target, all at most 200. Any integer type will do, but `uint8` is
    the fastest. It needs NumPy.

    >>> fill_batch([[2, 3, 4, 2], [96, 97, 199, 62]])
    (array([   2, 9859], dtype=uint16), array([ 2, 62], dtype=uint16))
    """
    import numpy as np

    given = np.asarray(cases)
    if given.dtype.kind not in "iu":
        raise TypeError(f"the cases must be integers, not {given.dtype}")
    if given.shape[1:] != (4,):
        raise ValueError(f"the cases must have the shape (n, 4), not {given.shape}")
    rows = np.ascontiguousarray(given, dtype=np.uint8)
    if given.dtype != np.uint8:
        # What no byte holds must stay out of range, to be refused with its row.
        rows[rows != given] = 255
    return fill_rows(rows.ravel())
