"""What the wheel carries, and what it must not."""

from importlib.metadata import files
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[3]


def contents() -> dict[str, bytes]:
    """The installed files, but for those that the installer itself has written."""
    packed = [it for it in files("water-jugs") or [] if it.parts[0] != ".." and it.hash]
    return {it.name: it.read_binary() for it in packed if it.name != "direct_url.json"}


def test_it_has_the_notices_of_the_code_that_it_links() -> None:
    notices = contents()["NOTICES"].decode()
    assert "\nnumpy " in notices and "Redistributions in binary form" in notices
    assert "\nphf " in notices and "Steven Fackler" in notices


def test_it_has_no_path_of_the_machine_that_built_it() -> None:
    paths = [str(CHECKOUT), str(Path.home() / ".cargo"), str(Path.home() / ".rustup"), "crates.io-"]
    installed = contents()
    assert any(name.startswith("_native.") and len(it) > 10**6 for name, it in installed.items())
    assert [
        (name, it) for name in installed for it in paths if it.encode() in installed[name]
    ] == []
