"""Solve, make and grade water-jug puzzles.

Jugs have no marks. A move pours, and stops when its source is empty or its destination is full.

>>> puzzle = Puzzle(jugs=[3, 5], tap=True, target=4)
>>> puzzle.solve().pours
6
>>> puzzle.grade("fill B, pour B into A").verdict
'unsolved'
"""

from jugs._batch import fill_batch
from jugs._native import (
    VERSION,
    Answer,
    BestPlans,
    Fill,
    Game,
    Grade,
    Move,
    Puzzle,
    Reached,
    Step,
    TooLargeError,
    amounts,
    fill,
    puzzles,
    split,
)
from jugs._plan import Plan
from jugs._training import dataset, reward

__all__ = [
    "Answer",
    "BestPlans",
    "Fill",
    "Game",
    "Grade",
    "Move",
    "Plan",
    "Puzzle",
    "Reached",
    "Step",
    "TooLargeError",
    "amounts",
    "dataset",
    "fill",
    "fill_batch",
    "puzzles",
    "reward",
    "split",
]
__version__ = VERSION
