"""Ctrl-C, threads and pipes, in the module and in the installed command."""

import signal
import subprocess
import sys
from pathlib import Path
from subprocess import PIPE

import pytest
from common import COMMAND, command

import jugs

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="these use Unix's signals")

# The thread can send Ctrl-C only if the work lets go of the GIL. Each search takes minutes.
INTERRUPTED = """
import os, signal, threading, time, jugs
keys = dict(jugs=[1009, 1013, 1019, 1021, 1031], tap=True, goal=[500, 501, 502, 503, 0])
puzzle, most = jugs.Puzzle(**keys), 2 * 10**9
signal.signal(signal.SIGINT, signal.default_int_handler)
try:
    threading.Timer(0.2, os.kill, (os.getpid(), signal.SIGINT)).start()
    {work}
except KeyboardInterrupt as stop:
    print("stopped", stop.__context__)
"""


def heed_ctrl_c() -> None:
    """A test that runs in the background would pass on that Ctrl-C is ignored."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)


@pytest.mark.parametrize(
    "work",
    [
        "puzzle.solve(max_states=most)",
        "puzzle.best_plans(1, max_states=most)",
        "jugs.amounts([10**8 + 7, 10**8 + 9, 10**8 + 11], tap=True, max_states=most)",
        "jugs.Game(puzzle, max_states=most).hint()",
        "jugs.puzzles(10**6, tap=True, moves=(1000, 10**6), max_size=10**6)",
        "None in jugs.Puzzle([1, 10**18], tap=True, target=10**17).solve().plan",
    ],
)
def test_ctrl_c_stops_long_work(work: str) -> None:
    program = [sys.executable, "-c", INTERRUPTED.format(work=work)]
    assert subprocess.check_output(program, text=True, timeout=20) == "stopped None\n"


def test_signals_are_heard_all_through_a_long_list_of_plans() -> None:
    """Signals that come while no one looks count as one, however long that takes."""
    puzzle = jugs.Puzzle([1, 1, 1, 1, 90], tap=True, goal=[0, 0, 0, 0, 8])
    steps_made = []

    def count_steps(*_: object) -> None:
        steps_made.append(sys.getrefcount(jugs.Step))

    earlier = signal.signal(signal.SIGALRM, count_steps)
    signal.setitimer(signal.ITIMER_REAL, 0.001, 0.001)
    try:
        best = puzzle.best_plans(10**6)
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, earlier)
    assert len(best.plans) > 50_000
    assert len(set(steps_made)) > 3


ENDLESS = [COMMAND, "solve", "--jugs", "1,10^18", "--tap", "--target", "10^17", "--all"]


def test_ctrl_c_ends_the_command() -> None:
    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE, preexec_fn=heed_ctrl_c) as run:  # noqa: PLW1509
        assert run.stdout and run.stderr and run.stdout.readline().startswith(b"Given")
        run.send_signal(signal.SIGINT)
        assert (run.wait(20), run.stderr.read()) == (-signal.SIGINT, b"")


def test_a_closed_pipe_ends_the_command_quietly() -> None:
    with subprocess.Popen(ENDLESS, stdout=PIPE, stderr=PIPE) as run:
        assert run.stdout and run.stderr and run.stdout.readline().startswith(b"Given")
        run.stdout.close()
        assert (run.wait(20), run.stderr.read()) == (0, b"")


def test_the_command_has_the_version_and_the_status() -> None:
    assert command("--version") == f"jugs {jugs.__version__}\n"
    run = subprocess.run([COMMAND, "fill", b"\xff", "5", "8", "4"], stderr=PIPE, check=False)
    assert run.returncode == 2
    assert run.stderr.startswith(b"error: ")


@pytest.mark.parametrize(("answer", "status"), [(f"{COMMAND} split", 0), ("echo NO", 1)])
def test_check_runs_a_solution(tmp_path: Path, answer: str, status: int) -> None:
    # Its name must not make it stand in for the package.
    (tmp_path / "jugs.py").write_text(f"import os\nos.chdir('/')\nos.system({answer!r})\n")
    check = [COMMAND, "check", "split", "jugs.py"]
    run = subprocess.run(check, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == status, run.stdout + run.stderr
    assert ("wrong answer" in run.stdout.lower()) == bool(status)
