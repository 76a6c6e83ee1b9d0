"""Makes a benchmark, has a model answer it, and grades the replies.

    python3 benchmark.py MODEL [ARGUMENT]...

MODEL is any command that reads a prompt and prints a reply.
"""

import subprocess
import sys

import jugs

if len(sys.argv) < 2:
    sys.exit(__doc__)

verdicts = []
for puzzle in jugs.puzzles(20, tap=True, moves=(4, 8), split="test"):
    reply = subprocess.check_output(sys.argv[1:], input=puzzle.prompt(), encoding="utf-8")
    verdicts.append(puzzle.grade(reply).verdict)
print(f"{verdicts.count('optimal')} of {len(verdicts)} at par")
