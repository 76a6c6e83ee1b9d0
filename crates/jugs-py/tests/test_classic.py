"""Fill and Split, one by one and in batches."""

import subprocess
import sys
from importlib.metadata import requires
from typing import Any

import numpy as np
import pytest

import jugs

CASES = np.random.default_rng(1).integers(1, 128, (5000, 4))


def test_known_answers() -> None:
    poured, amount = jugs.fill((96, 97, 199), 62)
    assert (poured, amount) == (9859, 62)
    assert jugs.fill([2, 4, 8], np.int8(5)).amount == 4
    half = 5 * 10**17
    assert jugs.fill((half - 1, half + 1, 2 * half), half).poured == (3 * half - 3) * half // 2 + 1
    assert (jugs.split((8, 5, 3)), jugs.split((7, 4, 3))) == (7, None)


@pytest.mark.parametrize(
    ("sizes", "error", "words"),
    [
        ((0, 5, 8), ValueError, "a jug cannot have size 0"),
        ((-3, 5, 8), ValueError, "is negative"),
        ((3, 5, 10**18 + 1), ValueError, "above the limit"),
        ((3, 5, 10**30), ValueError, "too large"),
        ((3, 5), ValueError, "length 3"),
        ((3, 5, 8.5), TypeError, "float"),
        ("358", TypeError, "str"),
    ],
)
def test_bad_jugs(sizes: Any, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        jugs.fill(sizes, 4)
    with pytest.raises(error, match=words):
        jugs.split(sizes)


@pytest.mark.parametrize("kind", ["u1", "i1", "u2", ">i2", "u4", "i4", "u8", "i8"])
def test_a_batch_of_any_type_and_layout_answers_as_fill_does(kind: str) -> None:
    cases = CASES.astype(kind)
    wide = np.hstack([cases, cases])
    for view in cases, cases[::-3], cases[:, ::-1], np.asfortranarray(cases), wide[1:, 1:5]:
        poured, amount = jugs.fill_batch(view)
        expected = [tuple(jugs.fill(row[:3], row[3])) for row in view.tolist()]
        assert list(zip(poured.tolist(), amount.tolist(), strict=True)) == expected
    assert np.array_equal(cases, CASES)
    assert [len(column) for column in jugs.fill_batch(cases[:0])] == [0, 0]


@pytest.mark.parametrize(
    ("kind", "value"), [("u1", 201), ("i1", -100), ("i2", 261), ("i8", -251), ("u8", 2**63 + 5)]
)
@pytest.mark.parametrize("column", [0, 3])
def test_a_batch_names_the_first_row_out_of_range(kind: str, value: int, column: int) -> None:
    cases = CASES.astype(kind)
    cases[[3000, 4000], column] = value
    with pytest.raises(ValueError, match="^row 3000: a batch takes numbers from 0 to 200$"):
        jugs.fill_batch(cases)
    assert cases[3000, column] == value


def test_other_bad_batches() -> None:
    with pytest.raises(ValueError, match="row 1: a jug cannot have size 0"):
        jugs.fill_batch([[3, 5, 8, 0], [3, 0, 8, 4]])
    with pytest.raises(TypeError, match="integers, not float64"):
        jugs.fill_batch(CASES / 2)
    for cases in CASES.T, CASES[0], CASES.reshape(-1, 4, 4):
        with pytest.raises(ValueError, match="shape"):
            jugs.fill_batch(cases)


def test_only_a_batch_needs_numpy() -> None:
    assert all("extra ==" in requirement for requirement in requires("water-jugs") or [])
    program = """
import sys
sys.modules["numpy"] = None
import jugs
print(jugs.Puzzle(jugs=[3, 5], tap=True, target=4).par)
jugs.fill_batch([[3, 5, 8, 4]])
"""
    run = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=False
    )
    assert run.stdout == "6\n"
    assert run.stderr.splitlines()[-1].startswith("ModuleNotFoundError")
