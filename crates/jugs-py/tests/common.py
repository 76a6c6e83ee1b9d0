import json
import subprocess
import sys
from pathlib import Path
from typing import Any

import jugs

COMMAND = str(Path(sys.executable).with_name("jugs"))


def die_hard() -> jugs.Puzzle:
    return jugs.Puzzle(jugs=[3, 5], tap=True, target=4)


def steps_of(puzzle: jugs.Puzzle) -> jugs.Plan:
    plan = puzzle.solve().plan
    assert plan is not None
    return plan


def command(arguments: str, text: str = "") -> str:
    """What the installed command prints."""
    return subprocess.check_output([COMMAND, *arguments.split()], input=text, encoding="utf-8")


def json_lines(arguments: str, text: str = "") -> list[Any]:
    return [json.loads(line) for line in command(arguments, text).splitlines()]
