"""Makes a benchmark, has a model answer it, and grades the answers.

    python3 benchmark.py MODEL [ARGUMENT]...

MODEL is any command that reads a prompt and prints a reply. `jugs` must be on the PATH.
"""

import json
import subprocess
import sys

RULES = """\
The jugs are named A, B and C, and start empty. Get the target into any jug in the fewest moves.
Reply with the moves alone, one a line, such as "fill A", "pour A into B" or "empty B".
"""


def run(command: list[str], text: str = "") -> str:
    """Gives a command some text, and returns what it prints."""
    return subprocess.check_output(command, input=text, encoding="utf-8")


def main(model: list[str]) -> None:
    """Prints the share of the puzzles that the model solves at par."""
    order = ["--count", "20", "--tap", "--moves", "4-8", "--json"]
    attempts: list[str] = []
    for line in run(["jugs", "puzzles", *order]).splitlines():
        puzzle = json.loads(line)
        question = {key: puzzle[key] for key in ("jugs", "tap", "target")}
        reply = run(model, RULES + json.dumps(question) + "\n")
        attempts.append(json.dumps(puzzle | {"plan": reply}) + "\n")

    grades = run(["jugs", "grade", "--input", "-", "--json"], "".join(attempts))
    verdicts = [json.loads(line)["verdict"] for line in grades.splitlines()]
    print(f"{verdicts.count('optimal')} of {len(verdicts)} at par")


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit(__doc__)
    main(sys.argv[1:])
