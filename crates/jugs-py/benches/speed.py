"""Times the package beside reasoning-gym and beside Rust. `cargo xtask python --bench` runs it.

Its argument is the program `time_batch`. Each time is the best of several rounds.
"""

import json
import subprocess
import sys
import tempfile
import timeit
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from statistics import mean
from time import perf_counter
from typing import Any

import numpy as np
import reasoning_gym
from reasoning_gym.utils import extract_answer

import jugs

REPLIES_EACH = 8
ROUNDS = 15


@dataclass
class Task:
    """One of reasoning-gym's puzzles, as each side takes it, and some replies to it."""

    entry: dict[str, Any]
    keys: dict[str, Any]
    replies: list[str]


def written(move: jugs.Move) -> str:
    """A move as reasoning-gym asks for it."""
    source, destination = str(move).split(" → ")
    if source == "tap":
        return f"fill {destination}"
    return f"empty {source}" if destination == "drain" else f"pour {source}->{destination}"


def reply_to(puzzle: jugs.Puzzle, random: Random) -> str:
    """Prose, and then the best plan: with a detour in half of them, and a slip in half."""
    steps = list(puzzle.solve().plan or ())
    prose = ""
    while len(prose) < 1500:
        step = random.choice(steps)
        prose += f"Next I could {written(step.move)}, so that {step.move} leaves {step.levels}.\n"
    moves = ["fill A", "pour A->B", "empty B", "empty A"] * random.randrange(2)
    moves += [written(step.move) for step in steps]
    if random.randrange(2):
        moves[random.randrange(len(moves))] = random.choice(moves)
    return f"{prose}\n<answer>{json.dumps(moves)}</answer>"


def make_tasks() -> list[Task]:
    random, tasks = Random(1), []
    for jug_count, size in (3, 200), (4, 50):
        for entry in reasoning_gym.create_dataset("jugs", num_jugs=jug_count, size=size, seed=1):
            given = entry["metadata"]["puzzle"]
            keys = {"jugs": given["jug_capacities"], "tap": True, "target": given["target"]}
            puzzle = jugs.Puzzle(**keys)
            assert puzzle.par == given["min_moves"]
            tasks.append(Task(entry, keys, [reply_to(puzzle, random) for _ in range(REPLIES_EACH)]))
    return tasks


def seconds(work: Callable[[], object]) -> float:
    start = perf_counter()
    work()
    return perf_counter() - start


def row(what: str, ours: float, theirs: float, other: str = "reasoning-gym") -> None:
    print(f"| {what} | {ours:,.2f} | {other}: {theirs:,.2f} | {theirs / ours:.2f}× |")


def time_grading(tasks: list[Task], folder: Path) -> None:
    scorer = reasoning_gym.create_dataset("jugs", size=1, seed=1)
    kept = [jugs.Puzzle(**task.keys) for task in tasks]

    def theirs() -> list[bool]:
        score = scorer.score_answer
        return [score(extract_answer(it), task.entry) == 1 for task in tasks for it in task.replies]

    def ours(puzzles: list[jugs.Puzzle]) -> list[bool]:
        pairs = zip(puzzles, tasks, strict=True)
        return [puzzle.grade(it).score > 0 for puzzle, task in pairs for it in task.replies]

    # As TRL calls it, with a data set's rows as columns. Each row has lists of its own.
    rows = [puzzle.to_dict() for puzzle in kept for _ in range(REPLIES_EACH)]
    columns = {key: [row[key] for row in rows] for key in rows[0]}
    chats = [[{"role": "assistant", "content": it}] for task in tasks for it in task.replies]

    def by_reward() -> list[float | None]:
        return jugs.reward(chats, **columns)

    # The file is long, so that the command's start counts for little.
    copies, file = 25, folder / "replies.jsonl"
    lines = [json.dumps(task.keys | {"plan": it}) + "\n" for task in tasks for it in task.replies]
    file.write_text("".join(lines) * copies)
    command = [sys.executable, "-m", "jugs", "grade", "--input", str(file), "--json"]

    def by_command() -> bytes:
        return subprocess.check_output(command, stderr=subprocess.DEVNULL)

    solved = theirs()
    assert ours(kept) == solved
    assert [bool(score) for score in by_reward()] == solved
    assert [json.loads(line)["score"] > 0 for line in by_command().splitlines()] == solved * copies

    def per_reply(work: Callable[[], object]) -> float:
        # Python keeps a text's UTF-8 once it is asked for, but a real reply is graded just once.
        for task in tasks:
            task.replies = [it.encode().decode() for it in task.replies]
        for [message] in chats:
            message["content"] = message["content"].encode().decode()
        return seconds(work) / len(solved) * 1e6

    def by_hand() -> list[bool]:
        return ours([jugs.Puzzle(**task.keys) for task in tasks])

    works = theirs, lambda: ours(kept), by_hand, by_reward
    rounds = [[*map(per_reply, works), per_reply(by_command) / copies] for _ in range(ROUNDS)]
    gym, warm, new, reward, batch = map(min, zip(*rounds, strict=True))
    row("a reply, for a `Puzzle` that has graded before, µs", warm, gym)
    row("a reply, at eight to each new `Puzzle`, µs", new, gym)
    row("a chat, at eight to a puzzle, by `jugs.reward`, µs", reward, gym)
    row("the same, µs", reward, new, "`Puzzle.grade` by hand")
    row("a reply, at eight to a puzzle, by `jugs grade --input FILE --json`, µs", batch, gym)


def time_making() -> None:
    def ours() -> list[dict[str, Any]]:
        made = jugs.puzzles(5000, tap=True, moves=(10, 14), max_size=100)
        return [it.to_dict() | {"prompt": it.prompt(), "par": it.par} for it in made]

    def theirs() -> list[object]:
        return list(reasoning_gym.create_dataset("jugs", size=500, seed=1))

    rounds = [(seconds(ours) / 5000 * 1e6, seconds(theirs) / 500 * 1e6) for _ in range(3)]
    mine, gym = map(min, zip(*rounds, strict=True))
    row("making a puzzle with its prompt and par, µs", mine, gym)


def time_fill(time_batch: str) -> None:
    cases = np.random.default_rng(1).integers(1, 201, (1_000_000, 4), np.uint8)

    def batch() -> tuple[float, float]:
        ours = min(seconds(lambda: jugs.fill_batch(cases)) for _ in range(50))
        return ours, float(subprocess.check_output(time_batch, input=cases.tobytes()))

    ours, rust = map(min, zip(*(batch() for _ in range(5)), strict=True))
    row("`fill_batch` on a million rows of `uint8`, ms", ours * 1e3, rust * 1e3, "Rust")

    calls = [((a, b, c), target) for a, b, c, target in cases[:10_000].tolist()]
    loop = "for sizes, target in calls: jugs.fill(sizes, target)"
    best = min(timeit.repeat(loop, number=1, repeat=50, globals={"calls": calls, "jugs": jugs}))
    print(f"| `fill`, with its loop, ns | {best / len(calls) * 1e9:.0f} | | |")


def main() -> None:
    tasks = make_tasks()
    grades = [jugs.Puzzle(**task.keys).grade(it) for task in tasks for it in task.replies]
    length = mean(len(it) for task in tasks for it in task.replies)
    moves, pars = mean(it.pours or 0 for it in grades), [it.par or 0 for it in grades]
    print(
        f"{len(grades):,} replies of {length:,.0f} characters and {moves:.1f} moves, at pars of "
        f"{min(pars)} to {max(pars)}; {sum(it.score > 0 for it in grades):,} solve their puzzle.\n"
    )
    print("| What | `jugs` | Beside | Speed |\n| --- | --- | --- | --- |")
    with tempfile.TemporaryDirectory() as folder:
        time_grading(tasks, Path(folder))
    time_making()
    time_fill(sys.argv[1])


if __name__ == "__main__":
    main()
