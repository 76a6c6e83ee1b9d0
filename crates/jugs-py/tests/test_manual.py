"""The manual, the docstrings, the stubs and the example say what is true."""

import doctest
import inspect
import subprocess
import sys
from pathlib import Path

import pytest

import jugs

PACKAGE = Path(__file__).parent.parent


def run_examples(text: str, names: dict[str, object]) -> int:
    examples = doctest.DocTestParser().get_doctest(text, names, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner().run(examples)
    assert not failed
    return attempted


def test_the_manual() -> None:
    page = (PACKAGE / "../../docs/python.md").read_text(encoding="utf-8")
    assert run_examples(page.replace("```", ""), {}) > 20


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
