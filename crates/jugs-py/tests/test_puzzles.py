"""Puzzles are read, made, solved and graded as the command does it."""

import array
import json
from collections import deque
from typing import Any
from xml.etree import ElementTree

import numpy as np
import pytest
from common import command, die_hard, json_lines, steps_of

import jugs

ROWS: list[dict[str, Any]] = [
    {"jugs": [3, 5], "tap": True, "target": 4},
    {"jugs": [3, 5], "tap": True, "target": 4, "unit": "gallons"},
    {"jugs": [4, 6], "tap": True, "target": 5},
    {"jugs": [4, 6], "tap": True, "target": 5, "closest": True},
    {"jugs": [3, 5], "tap": True, "drain": False, "total": 6},
    {"jugs": [8, 5, 3], "halves": True},
    {"jugs": [8, 5, 3], "drain": True, "goal": [None, 4, 0], "minimize": "litres"},
    {"jugs": [9, 4, 2, 7], "start": [0, 4, 2, 7], "target": 1, "avoid": [[4, 0, 2, 7]]},
]


@pytest.mark.parametrize("row", ROWS, ids=json.dumps)
def test_an_answer_is_the_commands(row: dict[str, Any]) -> None:
    puzzle = jugs.Puzzle(**row)
    answer = puzzle.solve()
    [line] = json_lines("solve --input - --json", json.dumps(row))
    assert answer.to_dict() == line
    assert [answer.pours, answer.poured, answer.reason] == [
        line.get(key) for key in ("pours", "poured", "reason")
    ]
    moves = [jugs.Move(it["from"], it["to"], it["litres"]) for it in line["plan"] or []]
    assert [step.move for step in answer.plan or []] == moves
    assert str(answer) in command("solve --input -", json.dumps(row))
    assert jugs.Puzzle(**line) == jugs.Puzzle(**puzzle.to_dict()) == puzzle
    assert eval(repr(puzzle), vars(jugs)) == puzzle
    assert puzzle.grade(answer.plan or "no solution").verdict == "optimal"
    assert ElementTree.fromstring(answer._repr_svg_()).tag.endswith("svg")


def test_a_puzzle_shows_its_parts() -> None:
    puzzle = die_hard()
    assert repr(puzzle) == "Puzzle(jugs=[3, 5], tap=True, target=4)"
    assert (puzzle.jugs, puzzle.start, puzzle.target) == ((3, 5), (0, 0), 4)
    assert puzzle.tap and puzzle.drain
    assert str(puzzle.solve()).startswith(f"{puzzle}\n")
    assert jugs.Puzzle([4, 6], tap=True, target=5, closest=True).solve().amount == 4


def test_a_row_of_a_data_frame_is_a_puzzle() -> None:
    row: dict[str, Any] = {"jugs": np.array([3, 5]), "tap": np.True_, "target": np.float64(4)}
    row |= {"id": np.int32(7), "total": float("nan"), "goal": None, "par": 6.0, "poured": 10**30}
    assert jugs.Puzzle(**row) == die_hard()


def holds_itself() -> list[object]:
    items: list[object] = []
    items.append(items)
    return items


@pytest.mark.parametrize(
    ("keys", "error", "words"),
    [
        ({"strat": [0, 5]}, TypeError, "unknown field `strat`"),
        ({"tap": "false"}, TypeError, "^`tap`: .*expected a boolean"),
        ({"target": "4"}, TypeError, "^`target`: .*expected a whole number"),
        ({"avoid": [[0, "5"]]}, TypeError, "^`avoid`: .*expected a whole number"),
        ({"start": range(10**18)}, jugs.TooLargeError, "^`start`: .*above the limit"),
        ({"target": True}, TypeError, "expected a whole number"),
        ({"jugs": {3, 5}}, TypeError, "^`jugs`: .*not set"),
        ({"target": -4}, ValueError, "^`target`: .*`-4`"),
        ({"target": 10**400}, ValueError, "expected a whole number"),
        ({"total": float("inf")}, ValueError, "expected a whole number"),
        ({"jugs": [1.5, 2.5]}, ValueError, "`1.5`"),
        ({"jugs": [3, 10**18 + 1]}, ValueError, "a jug is too large"),
        ({"jugs": [1] * 17}, ValueError, "1 to 16 jugs"),
        ({"jugs": holds_itself()}, ValueError, "nested"),
        ({"start": [4, 0]}, ValueError, "the start puts 4 in a jug of size 3"),
        ({"total": 4}, ValueError, "exactly one of"),
        ({"unit": "hogsheads"}, ValueError, "`unit` must be"),
    ],
)
def test_bad_keys(keys: dict[str, Any], error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        jugs.Puzzle(**ROWS[0] | keys)


def test_too_large_a_search_has_its_own_exception() -> None:
    keys: dict[str, Any] = {"jugs": [53, 71, 89], "tap": True, "target": 1}
    puzzle = jugs.Puzzle(**keys)
    for search in (
        lambda: puzzle.solve(max_states=10),
        lambda: puzzle.best_plans(1, max_states=10),
        lambda: jugs.amounts(**keys, max_states=10),
        lambda: jugs.Game(puzzle, max_states=10).hint(),
    ):
        with pytest.raises(jugs.TooLargeError, match="limit of 10 states; max_states raises"):
            search()
    assert puzzle.solve().amount == 1


def test_a_plan_is_a_lazy_sequence() -> None:
    puzzle = jugs.Puzzle(jugs=[1, 10**18], tap=True, target=5 * 10**17)
    plan = steps_of(puzzle)
    assert len(plan) == 10**18
    assert plan[10**17 + 1].levels == (0, 5 * 10**16 + 1)
    assert plan[-1] == next(reversed(plan)) == plan[::-1][0]
    assert len(plan[10::2]) == 5 * 10**17 - 5
    assert plan == steps_of(puzzle) != plan[1:]
    assert "999999999999999990 more" in repr(plan)
    assert puzzle.solve().to_dict(plan=False)["pours"] == 10**18
    with pytest.raises(IndexError):
        plan[10**18]
    with pytest.raises(jugs.TooLargeError):
        puzzle.solve().to_dict()
    with pytest.raises(jugs.TooLargeError):
        puzzle.grade(plan)


def test_plans_are_equal_by_their_steps() -> None:
    plan, start = steps_of(die_hard()), steps_of(jugs.Puzzle([3, 5], tap=True, target=2))
    assert [str(step) for step in start] == ["tap → B (0, 5)", "B → A (3, 2)"]
    assert {plan[:2], start, plan[2:4]} == {start, plan[2:4]}
    assert start != plan[2:4]


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ("Hm \ud83d <answer>fill B, B -> A</answer>", "optimal"),
        (["fill A", "empty A", "fill B", "pour B->A"], "solved"),
        ("fill A", "unsolved"),
        ("no solution", "unsolved"),
        ("fill B, pour B into A until B is empty", "illegal"),
        ("<answer>fill B", "unreadable"),
    ],
)
def test_a_grade_is_the_commands(reply: str | list[str], verdict: str) -> None:
    row: dict[str, Any] = {"jugs": [3, 5], "tap": True, "target": 2}
    grade = jugs.Puzzle(**row).grade(reply)
    assert grade.verdict == verdict
    line = json.dumps(row | {"plan": reply})
    assert [json.loads(json.dumps(grade.to_dict()))] == json_lines("grade --input - --json", line)
    assert f"line 1: {grade}\n" == command("grade --input -", line)


@pytest.mark.parametrize(
    ("reply", "verdict"),
    [
        ([(0, 0), (0, 5), (3, 2)], "optimal"),
        (np.array([[0, 0], [0, 5], [3, 2]]), "optimal"),
        (list(np.array([[0.0, 5.0], [3.0, 2.0]])), "optimal"),
        ([(np.int64(0), np.uint8(5)), range(3, 1, -1)], "optimal"),
        (np.array(["fill B", "pour B into A"]), "optimal"),
        (deque([jugs.Move("tap", 1, 5), {"from": np.int64(1), "to": 0}]), "optimal"),
        ([{"role": "assistant", "content": "<answer>\nfill B\nB to A\n</answer>"}], "optimal"),
        ([jugs.Move("tap", 1, 5), jugs.Move(1, 0, 2)], "illegal"),
        ([(0, 0), (0, 5), (0, 5), (3, 2)], "illegal"),
        ([{"role": "user", "content": "<answer>fill B, B to A</answer>"}], "unreadable"),
        (None, "unreadable"),
        (float("nan"), "unreadable"),
        ([], "unreadable"),
    ],
)
def test_a_reply_is_read_by_its_value(reply: Any, verdict: str) -> None:
    assert jugs.Puzzle([3, 5], tap=True, target=2).grade(reply).verdict == verdict


@pytest.mark.parametrize("reply", [b"fill B", 3, {"content": "fill B"}, {"fill B"}])
def test_what_is_no_reply(reply: Any) -> None:
    with pytest.raises(TypeError, match="a reply is a text, a list of moves or states, or a chat"):
        die_hard().grade(reply)


@pytest.mark.parametrize(
    "sizes", [range(2, 9, 3), np.arange(2, 9, 3), array.array("q", [2, 5, 8]), deque([2, 5, 8])]
)
def test_any_sequence_will_do(sizes: Any) -> None:
    plain = [2, 5, 8]
    assert jugs.Puzzle(sizes, start=sizes, goal=sizes, avoid=[sizes]) == jugs.Puzzle(
        plain, start=plain, goal=plain, avoid=[plain]
    )
    assert jugs.amounts(sizes) == jugs.amounts(plain)
    assert jugs.fill(sizes, 4) == jugs.fill(plain, 4)
    assert jugs.split(sizes) == jugs.split(plain)
    assert jugs.Step(jugs.Move(0, 1, 1), sizes).levels == (2, 5, 8)


def test_an_order_makes_the_commands_puzzles() -> None:
    made = jugs.puzzles(
        count=50, tap=True, moves=(6, 10), max_size=50, seed=1, split="test", impossible=5
    )
    options = "--count 50 --tap --moves 6-10 --max-size 50 --seed 1 --split test --impossible 5"
    for puzzle, line in zip(made, json_lines(f"puzzles {options} --prompt"), strict=True):
        assert (jugs.Puzzle(**line), line["par"]) == (puzzle, puzzle.par)
        assert line["prompt"] == puzzle.prompt()
    for made, options in [
        (jugs.puzzles(4), ""),
        (jugs.puzzles(4, shuffle=True, unit="cups"), "--shuffle --unit cups"),
        (jugs.puzzles(4, jug_count=4, moves=6), "--jug-count 4 --moves 6"),
    ]:
        assert made == [jugs.Puzzle(**it) for it in json_lines(f"puzzles -n 4 --json {options}")]


@pytest.mark.parametrize(
    ("order", "words"),
    [
        ({"count": -1}, "^`count`: .*`-1`"),
        ({"count": 1, "moves": (4, 5, 6)}, "^`moves`: "),
        ({"count": 1, "unit": "hogsheads"}, "`unit` must be"),
        ({"count": 10**7}, "above the limit"),
        ({"count": 1, "moves": (8, 4)}, "must run upwards"),
        ({"count": 1, "split": "dev"}, "train or test"),
        ({"count": 100, "moves": 8, "max_size": 12}, "too few puzzles match"),
    ],
)
def test_bad_orders(order: dict[str, Any], words: str) -> None:
    with pytest.raises(ValueError, match=words):
        jugs.puzzles(**order)


def test_every_best_plan() -> None:
    puzzle = jugs.Puzzle(jugs=[4, 3], tap=True, goal=[2, None])
    best = puzzle.best_plans(10)
    assert best.count == len(set(best.plans)) == 2
    assert [puzzle.grade(plan).verdict for plan in best.plans] == ["optimal"] * 2
    assert puzzle.best_plans(1) == jugs.BestPlans(2, best.plans[:1])
    assert jugs.Puzzle(jugs=[4, 6], tap=True, target=5).best_plans(1) == jugs.BestPlans(0, ())


def test_amounts_are_the_commands() -> None:
    lines = json_lines("amounts --jugs 4,9 --tap --start 0,9 --minimize litres --json")
    assert list(jugs.amounts([4, 9], tap=True, start=[0, 9], minimize="litres").items()) == [
        (line["amount"], jugs.Reached(line["pours"], line["poured"])) for line in lines
    ]
    assert list(jugs.amounts([8, 5, 3], halves=True)) == list(range(9))
    with pytest.raises(jugs.TooLargeError):
        jugs.amounts([10**9, 10**9 + 1, 10**10], minimize="litres")


def test_the_graph_and_the_arithmetic() -> None:
    answer = die_hard().solve()
    assert answer.graph() == command("solve --jugs 3,5 --tap --target 4 --dot -")
    assert answer.arithmetic == "4 = 2 × 5 − 2 × 3"
    assert jugs.Puzzle([8, 5, 3], halves=True).solve().arithmetic is None
    with pytest.raises(jugs.TooLargeError, match="too many states to draw"):
        jugs.Puzzle([10**6, 10**6 + 1], tap=True, target=1).solve().graph()
