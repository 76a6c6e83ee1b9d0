"""`dataset` and `reward`, as a training run uses them."""

import json
import re
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import numpy as np
import pandas as pd
import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from common import json_lines

import jugs
from jugs._native import puzzles_in
from jugs._training import PUZZLE_KEYS


def some_rows() -> list[dict[str, Any]]:
    return jugs.dataset(count=30, tap=True, impossible=6, shuffle=True, unit="pints")


def test_the_rows_are_the_commands() -> None:
    lines = json_lines("puzzles -n 30 --tap --impossible 6 --shuffle --unit pints --prompt")
    for row, line in zip(some_rows(), lines, strict=True):
        assert row == {key: line[key] for key in [*jugs.Puzzle(**line).to_dict(), *row]}
        assert {"prompt", "par", "answer"} < row.keys()
        assert (row["answer"] == "no solution") == (row["par"] is None)


def test_the_rows_go_through_parquet(tmp_path: Path) -> None:
    lines = json_lines("puzzles -n 30 --tap --impossible 6 --prompt --no-plan")
    file = tmp_path / "rows.parquet"
    pq.write_table(pa.Table.from_pylist(some_rows()), file)
    assert pq.read_table(file).to_pylist() == some_rows()

    for rows in some_rows(), lines:
        pd.DataFrame(rows).to_parquet(file)
        frame = pd.read_parquet(file)
        read = [jugs.Puzzle(**row) for row in frame.to_dict("records")]
        assert read == [jugs.Puzzle(**row) for row in rows]
        backwards = frame[::-1]
        assert jugs.reward(backwards["answer"], **backwards) == [1.0] * 30


def test_a_reward_takes_what_trl_passes() -> None:
    rows = some_rows()
    columns = {key: [row[key] for row in rows] for key in rows[0]}
    extras = {"prompts": columns.pop("prompt"), "trainer_state": object(), "log_metric": print}
    chats = [[{"role": "assistant", "content": f"<answer>{it['answer']}</answer>"}] for it in rows]
    assert jugs.reward(completions=chats, **columns, **extras) == [1.0] * 30
    assert jugs.reward(["no solution"] * 30, **columns) == [it["par"] is None for it in rows]
    assert jugs.reward(extras["prompts"], **columns) == [0.0] * 30  # type: ignore[arg-type]


@pytest.mark.parametrize("nullable", [False, True])
def test_missing_values_are_no_keys_and_no_replies(nullable: bool) -> None:
    frame = pd.DataFrame(
        [
            {"jugs": [3, 5], "tap": True, "target": 2, "reply": "fill B, fill B, B to A"},
            {"jugs": [2, 1, 1], "halves": True, "unit": "cups", "reply": "S to N"},
            {"jugs": [4, 6], "tap": True, "target": 5},
        ]
    )
    frame = frame.convert_dtypes() if nullable else frame
    assert jugs.reward(frame["reply"], **frame) == [2 / 3, 1.0, 0.0]


def test_another_tasks_row_has_no_score() -> None:
    rows: list[dict[str, Any]] = [
        {"target": object(), "reply": object()},
        {"jugs": [3, 5], "tap": True, "target": 2, "reply": "fill B, B to A"},
    ]
    columns = {key: [row.get(key) for row in rows] for key in rows[1]}
    assert jugs.reward(columns["reply"], **columns) == [None, 1.0]
    frame = pd.DataFrame(rows)
    assert jugs.reward(frame["reply"], **frame) == [None, 1.0]
    assert jugs.reward(["Paris"], target=["Paris"]) == [None]
    with pytest.raises(TypeError, match="`jugs`"):
        jugs.reward(["fill A"], jugs=["3, 5"], target=[2])


RIGHT = "<answer>fill B, pour B into A</answer>"
PICTURE = {"type": "image", "image": object()}


@pytest.mark.parametrize("make", [dict, SimpleNamespace])
@pytest.mark.parametrize("listed", [list, tuple, np.array])
def test_only_the_text_of_a_chats_last_message_counts(make: Any, listed: Any) -> None:
    def score(content: object, role: str = "assistant") -> float:
        question = make(role="user", content=[PICTURE, {"type": "text", "text": RIGHT}])
        chat = listed([question, make(role=role, content=content, tool_calls=object())])
        return jugs.Puzzle([3, 5], tap=True, target=2).grade(chat).score

    halves = [make(type="text", text=half) for half in (RIGHT[:11], RIGHT[11:])]
    assert score(RIGHT) == 1
    assert score(listed([halves[0], make(**PICTURE), halves[1]])) == 1
    assert score(["fill B", {"from": 1, "to": 0}]) == 1
    assert score(RIGHT, role="user") == 0
    assert score(None) == 0
    assert score([make(type="reasoning_text", text=RIGHT)]) == 0


def test_what_is_only_partly_a_chat_never_scores() -> None:
    puzzle = jugs.Puzzle([3, 5], tap=True, target=2)
    assert puzzle.grade(["fill A", {"role": "assistant", "content": RIGHT}]).verdict == "unreadable"
    with pytest.raises(TypeError):
        puzzle.grade([SimpleNamespace(type="human", content=RIGHT)])


def test_rows_that_are_the_same_share_a_puzzle_and_so_its_answer() -> None:
    puzzles = puzzles_in({"jugs": [[3, 5, 8] for _ in range(6)], "target": [1, 2] * 3}, 6)
    assert puzzles == [jugs.Puzzle([3, 5, 8], target=target) for target in [1, 2] * 3]
    assert len(set(map(id, puzzles))) == 2


def test_a_column_of_another_length_is_refused() -> None:
    with pytest.raises(ValueError, match="`target` has 1 values for 2 completions"):
        jugs.reward(["fill A"] * 2, jugs=[[3, 5]] * 2, target=[2])


def test_no_key_of_a_puzzle_is_ignored() -> None:
    with pytest.raises(TypeError) as refusal:
        jugs.Puzzle(**json.loads('{"jugs": [3], "other": 1}'))
    assert set(re.findall(r"`(\w+)`", str(refusal.value))) == {"other", *PUZZLE_KEYS}
