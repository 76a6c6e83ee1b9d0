"""The `jugs` command."""

import signal
import sys

from jugs._native import run


def main() -> int:
    """Runs the command, and returns its exit status."""
    # Python's own handler would wait for the command to end.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    # Not `-m jugs`, which would run a solution named jugs.py in the current folder.
    return run([sys.executable, __file__], sys.argv[1:])


if __name__ == "__main__":
    sys.exit(main())
