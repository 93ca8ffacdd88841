"""Play Canfield from this folder, or test it with `--test`. Sets up `.venv` if it has to."""

import os
import re
import sys
from importlib.machinery import PathFinder
from importlib.util import find_spec
from pathlib import Path

ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
PYTHON = VENV / ("Scripts/python.exe" if os.name == "nt" else "bin/python")


def set_up(*, testing: bool) -> None:
    """Install the dependencies in `.venv`. The mark comes last, so a broken set-up is resumed.

    The game itself is not installed: an editable install is a `.pth` file, which Python 3.11
    misreads on Windows if the path has an accent, and which is skipped on macOS if it is hidden.
    """
    import subprocess
    import tomllib

    mark = VENV / ("ready[test]" if testing else "ready")
    project = (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and mark.exists() and mark.read_bytes() == project:
        return
    print(f"Canfield : installation des dépendances dans {VENV}…", file=sys.stderr, flush=True)
    # pip takes a half-written package for a whole one, so only a finished .venv is built upon,
    # or the one that is running this script.
    finished = PYTHON.exists() and any(VENV.glob("ready*"))
    clear = [] if finished or Path(sys.prefix).resolve() == VENV else ["--clear"]
    for old_mark in VENV.glob("ready*"):
        old_mark.unlink()
    install = [str(PYTHON), "-m", "pip", "install", "--disable-pip-version-check", "-q"]
    needs = tomllib.loads(project.decode())["project"]
    install += needs["dependencies"] + (needs["optional-dependencies"]["test"] if testing else [])
    for step in ([sys.executable, "-m", "venv", *clear, str(VENV)], install):
        if subprocess.call(step, cwd=ROOT, stdout=sys.stderr):
            sys.exit(
                "Canfield : l’installation a échoué (voir ci-dessus). Relancez pour la reprendre."
            )
    for done in {mark, VENV / "ready"}:
        done.write_bytes(project)


def has_usable_qt() -> bool:
    """As pyproject.toml asks, sound included. Read from the files: importing Qt is slow."""
    spec = find_spec("PySide6")
    if not (spec and spec.origin):
        return False
    # Not find_spec, which would import the package. The Essentials alone have only its .pyi.
    if not PathFinder.find_spec("QtMultimedia", [str(Path(spec.origin).parent)]):
        return False
    source = Path(spec.origin).read_text("utf-8")
    found = re.search(r'__version__ = "(\d+)\.(\d+)\.(\d+)', source)
    version = tuple(map(int, found.groups())) if found else ()
    return version >= (6, 11, 2) and version != (6, 12, 0)


def main() -> int:
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("Canfield : il faut Python 3.11 ou plus récent.")
    testing = sys.argv[1:2] == ["--test"]
    needed = ["tqdm", *(["pytestqt", "hypothesis", "babel"] if testing else [])]
    python = sys.executable
    if not (has_usable_qt() and all(map(find_spec, needed))):
        set_up(testing=testing)
        python = str(PYTHON)
    if python == sys.executable and not testing:
        from canfield.cli import main as play

        return play()
    import subprocess  # not at the top: an ordinary launch has no use for it

    if testing:
        return subprocess.call([python, "-m", "pytest", *sys.argv[2:]], cwd=ROOT)
    command = [python, str(ROOT / "run.py"), *sys.argv[1:]]  # a script's folder is on sys.path
    if os.name != "nt":  # on Windows, exec would hand the prompt back while the game runs
        os.execv(python, command)
    return subprocess.call(command)


if __name__ == "__main__":
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)
