"""Build the sdist and the wheel, install the wheel away from the checkout, and play there."""

import os
import subprocess
import sys
import venv
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from product import ROOT
from trial import check_play, check_resources, expect


def check_package(folder: Path) -> None:
    venv.create(folder / "venv", symlinks=os.name != "nt")
    scripts = folder / "venv" / ("Scripts" if os.name == "nt" else "bin")
    python = scripts / ("python.exe" if os.name == "nt" else "python")
    install = [
        sys.executable,
        "-m",
        "pip",
        "--python",
        str(python),
        "install",
        "-q",
        "--no-compile",
    ]
    subprocess.run([*install, "build", "hatchling"], check=True)
    # `build` makes the wheel out of the sdist, which proves the sdist complete.
    subprocess.run([python, "-m", "build", "-q", "-n", "-o", folder, ROOT], cwd=folder, check=True)
    (wheel,) = folder.glob("*.whl")
    with ZipFile(wheel) as archive:
        recipes = [name for name in archive.namelist() if "packaging" in name]
    expect(not recipes, "the wheel holds no build recipes")
    subprocess.run([*install, str(wheel)], check=True)
    (package,) = (folder / "venv").glob("[Ll]ib/**/site-packages/canfield")
    check_resources(package.parent)
    check_play(scripts / "canfield")


if __name__ == "__main__":
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        check_package(Path(temporary))
