"""The manual, the docstrings, the stubs and the example say what is true."""

import asyncio
import doctest
import inspect
import json
import re
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import Any

import pandas as pd
import pytest

import jugs

PACKAGE = Path(__file__).parent.parent
MANUAL = (PACKAGE / "../../docs/python.md").read_text(encoding="utf-8")


def run_examples(text: str, names: dict[str, object]) -> int:
    examples = doctest.DocTestParser().get_doctest(text, names, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert not failed
    return attempted


def test_the_manual() -> None:
    assert run_examples(MANUAL.replace("```", ""), {}) > 20


def run_program(heading: str, **names: Any) -> dict[str, Any]:
    """Runs the manual's first program under a heading, and returns all that it names."""
    section = MANUAL.split(f"# {heading}\n")[1]
    exec(re.findall(r"```python\n(.*?)```", section, re.DOTALL)[0], names)  # noqa: S102
    return names


def test_verl_gets_its_rows_and_its_reward(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    compute_score = run_program("verl", __name__="__main__")["compute_score"]
    row = pd.read_parquet("train.parquet").iloc[-1]
    truth = row["reward_model"]["ground_truth"]
    puzzle = jugs.Puzzle(**json.loads(truth))
    assert list(row["prompt"]) == [{"role": "user", "content": puzzle.prompt()}]
    # verl's reward managers pass these four, by name.
    given = {"data_source": row["data_source"], "ground_truth": truth, "extra_info": {}}
    assert compute_score(solution_str=f"<answer>{puzzle.solve()}</answer>", **given) == 1
    assert compute_score(solution_str="fill A", **given) == 0


def test_verifiers_gets_its_reward(monkeypatch: pytest.MonkeyPatch) -> None:
    """`verifiers` is too large to install for this, so its four names are stood in for."""

    class Task(SimpleNamespace):
        __class_getitem__ = classmethod(lambda cls, _: cls)

    v1 = SimpleNamespace(Task=Task, TaskData=SimpleNamespace, Trace=object, reward=lambda it: it)
    monkeypatch.setitem(sys.modules, "verifiers", SimpleNamespace(v1=v1))
    monkeypatch.setitem(sys.modules, "verifiers.v1", v1)
    names = run_program("verifiers")
    puzzle = jugs.Puzzle([3, 5], tap=True, target=2)
    task = names["JugsTask"](data=names["JugsData"](puzzle=puzzle.to_dict()))
    for reply, score in ("fill B, B to A", 1), ("", 0):
        assert asyncio.run(task.plan(trace=SimpleNamespace(last_reply=reply))) == score


def test_a_sheet_is_marked(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.chdir(tmp_path)
    rows: list[list[object]] = [
        ["pupil", "jug A", "jug B", "target", "plan"],
        ["Ana", 3, 5, 2, "fill B, pour B into A"],
        ["Ben", 3, 5, 2, None],
        ["Cai", 4, 6, 5, "no solution"],
        [None, None, None, None, None],
        ["Second group", None, None, None, None],
        ["NA", 3, 5, 2, "1. Fill B\n2. Fill B\n3. B → A"],
        ["Zoë", 3, 5, 4, 6],
    ]
    pd.DataFrame(rows).to_excel("class.xlsx", header=False, index=False)
    run_program("Spreadsheets")

    marked = pd.read_excel("marked.xlsx", keep_default_na=False)
    assert list(marked["pupil"]) == ["Ana", "Ben", "Cai", "", "Second group", "NA", "Zoë"]
    assert list(marked["par"]) == [2, 2, "", "", "", 2, 6]
    verdicts = ["optimal", "unreadable", "optimal", "", "", "solved", "unreadable"]
    assert list(marked["verdict"]) == verdicts
    assert {it.stem for it in tmp_path.glob("*.svg")} == {"3-5-2", "4-6-5", "3-5-4"}


def test_all_that_is_public_has_a_docstring_whose_examples_hold() -> None:
    public = [getattr(jugs, name) for name in jugs.__all__]
    classes = filter(inspect.isclass, public)
    members = [it for cls in classes for name, it in vars(cls).items() if name[0] != "_"]
    docstrings = [it.__doc__ or "" for it in [jugs, *public, *members]]
    assert all(docstrings)
    assert sum(run_examples(text, dict(vars(jugs))) for text in docstrings) > 10


def test_the_stubs_match_the_module(tmp_path: Path) -> None:
    subprocess.run([sys.executable, "-m", "mypy.stubtest", "jugs"], cwd=tmp_path, check=True)


PERFECT = r"""
import re, sys, jugs
*sizes, target = map(int, re.findall(r"(\d+) litre", sys.stdin.read()))
print(jugs.Puzzle(sizes, tap=True, target=target).solve())
"""


@pytest.mark.parametrize(("model", "at_par"), [(PERFECT, 20), ("print('fill A')", 0)])
def test_the_benchmark_tells_models_apart(model: str, at_par: int) -> None:
    script = [sys.executable, str(PACKAGE / "examples/benchmark.py")]
    printed = subprocess.check_output([*script, sys.executable, "-Xutf8", "-c", model], text=True)
    assert printed == f"{at_par} of 20 at par\n"
