"""Rows to train a model on, and a reward for its replies."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from jugs._native import puzzles, puzzles_in

PUZZLE_KEYS = (
    *("jugs", "tap", "drain", "start"),
    *("target", "goal", "total", "halves", "closest"),
    *("avoid", "minimize", "unit"),
)


def dataset(count: int, **order: Any) -> list[dict[str, Any]]:
    """Makes puzzles as `puzzles` does, each as a flat row for pandas, Parquet or `datasets`.

    A row has the puzzle's keys, its `prompt`, its `par` and its `answer`. That is the best plan in
    the prompt's words, or "no solution".

    >>> [row] = dataset(1, jug_count=2, tap=True, moves=2)
    >>> row["par"], Puzzle(**row).grade(row["answer"]).score
    (2, 1.0)
    """
    return [
        it.to_dict() | {"prompt": it.prompt(), "par": it.par, "answer": it.solve()._best_reply()}
        for it in puzzles(count, **order)
    ]


def reward(completions: Iterable[Any], **columns: Any) -> list[float | None]:
    """Scores each completion against the puzzle in its row, as a reward function for TRL.

    A completion is anything that `Puzzle.grade` takes, such as a text or a chat. Each column has a
    value for each completion. Columns that are not a puzzle's keys are ignored. A row without
    `jugs` belongs to some other task, and its score is `None`.

    >>> reward(["fill B, B to A", "Paris"], jugs=[[3, 5], None], tap=[True, None], target=[2, None])
    [1.0, None]
    """
    replies = list(completions)
    given = {key: list(columns[key]) for key in PUZZLE_KEYS if key in columns}
    return [
        None if puzzle is None else puzzle.grade(reply).score
        for puzzle, reply in zip(puzzles_in(given, len(replies)), replies, strict=True)
    ]
