"""Install the wheel, or what pip makes of a git URL, away from the checkout, and play there."""

import os
import subprocess
import sys
import venv
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from installed_game import expect
from product import ROOT
from trial import check_play, check_resources


def check_package(folder: Path, url: str | None) -> None:
    venv.create(folder / "venv", symlinks=os.name != "nt")
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = scripts / ("python.exe" if os.name == "nt" else "python")
    _install(python, url or _build_wheel(python, folder))
    (package,) = (folder / "venv").glob("[Ll]ib/**/site-packages/canfield")
    check_resources(package.parent)
    check_play(scripts / "canfield")


def _build_wheel(python: Path, folder: Path) -> Path:
    _install(python, "build", "hatchling")
    # `build` makes the wheel out of the sdist, which proves the sdist complete.
    subprocess.run([python, "-m", "build", "-q", "-n", "-o", folder, ROOT], cwd=folder, check=True)
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        recipes = [name for name in archive.namelist() if "packaging" in name]
    expect(not recipes, "the wheel holds no build recipes")
    return wheel


def _install(python: Path, *packages: str | Path) -> None:
    pip = [sys.executable, "-m", "pip", "--python", str(python)]
    subprocess.run([*pip, "install", "-q", "--no-compile", *packages], check=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("url", nargs="?", help="such as git+file:///path/to/the/repository")
    url = parser.parse_args().url
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        check_package(Path(temporary), url)


if __name__ == "__main__":
    main()
