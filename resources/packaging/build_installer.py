"""Build this system's installer into `dist/`, with the pinned tools of `requirements.txt`."""

import os
import shutil
import subprocess
import sys
import venv
from argparse import ArgumentParser
from pathlib import Path

import linux
import macos
import windows
from product import BUILD, DIST, FROZEN, RECIPES

# PySide6 holds a path of 151 characters, and Windows refuses those over 260 in all.
TOOLS = (
    Path.home() / ".canfield-tools" if sys.platform == "win32" else BUILD / f"tools-{sys.platform}"
)
PYTHON = TOOLS / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")
PYTHONS = (3, 13), (3, 14)  # older ones get no more fixes as binaries; PySide6 admits no newer
PACKAGERS = {"win32": windows.package, "darwin": macos.package, "linux": linux.package}


def install_tools() -> None:
    if not PYTHON.exists():
        venv.create(TOOLS, with_pip=True, symlinks=sys.platform != "win32")
    # Without dependencies, so that nothing unpinned gets in.
    _run_module("pip", "install", "-q", "--no-deps", "-r", str(RECIPES / "requirements.txt"))


def freeze() -> None:
    shutil.rmtree(FROZEN, ignore_errors=True)
    subprocess.run([PYTHON, RECIPES / "icons.py"], check=True)
    unpack_support = os.environ | {"SBK_EMBED": "0"}  # see canfield.spec
    subprocess.run([PYTHON, "-c", "import shiboken6"], env=unpack_support, check=True)
    folders = ["--distpath", str(FROZEN), "--workpath", str(BUILD / "pyinstaller")]
    _run_module("PyInstaller", "--clean", "--log-level=WARN", *folders, "canfield.spec")


def _run_module(*words: str) -> None:
    subprocess.run([PYTHON, "-m", *words], check=True, cwd=RECIPES)


def main() -> None:
    ArgumentParser(description=__doc__).parse_args()
    if sys.platform not in PACKAGERS:
        sys.exit(f"There is no installer for {sys.platform}.")
    oldest, newest = PYTHONS
    if not oldest <= sys.version_info[:2] <= newest:
        versions = (".".join(map(str, it)) for it in (*PYTHONS, sys.version_info[:2]))
        sys.exit("The installers are built with Python {} to {}, not {}.".format(*versions))
    DIST.mkdir(exist_ok=True)
    try:
        install_tools()
        freeze()
        files = PACKAGERS[sys.platform]()
    except (subprocess.CalledProcessError, FileNotFoundError) as error:
        sys.exit(f"The build stopped: {error}")
    for file in files:
        print(f"{file}  {file.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
