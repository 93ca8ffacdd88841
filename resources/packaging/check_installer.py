"""Install what is in `dist/`, play it, and remove it. This replaces any installed Canfield."""

import os
import plistlib
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import linux
import macos
import windows
from product import NAME, PACKAGE
from trial import check_play, check_resources, expect


def check_windows(folder: Path) -> None:
    _check_size(windows.INSTALLER, 25)
    game = folder / NAME
    # NSIS wants /D= and _?= last and unquoted, even with spaces.
    install = f'"{windows.INSTALLER}" /S /D={game}'
    subprocess.run(install, check=True)
    foreign_file = game / "_internal" / "notes.txt"
    foreign_file.touch()
    subprocess.run(install, check=True)
    _check_frozen(game / f"{NAME}.exe", game / "_internal")
    console = subprocess.check_output([game / f"{windows.CONSOLE_PROGRAM}.exe", "show", "1"])
    expect(console, "the console program prints")
    uninstaller = shutil.copy(game / "uninstall.exe", folder)
    subprocess.run(f'"{uninstaller}" /S _?={game}', check=True)
    left = [file for file in game.rglob("*") if file.is_file()]
    expect(left == [foreign_file], "the uninstaller removes its own files, and no other")


def check_macos(folder: Path) -> None:
    volume, application = folder / "volume", folder / macos.APPLICATION.name
    _run("hdiutil", "attach", "-nobrowse", "-mountpoint", volume, macos.DISK_IMAGE)
    try:
        _run("ditto", volume / application.name, application)
    finally:
        _run("hdiutil", "detach", "-force", volume)
    _run("codesign", "--verify", "--deep", "--strict", application)
    plist = plistlib.loads((application / "Contents/Info.plist").read_bytes())
    expect(macos.info_plist().items() <= plist.items(), "Info.plist describes the game")
    _check_frozen(application / "Contents/MacOS" / NAME, application / "Contents/Resources")


def check_linux(folder: Path) -> None:
    _check_size(linux.deb_file(), 35)
    _check_size(linux.TARBALL, 35)
    as_root = ["sudo"] if os.getuid() else []
    _run(*as_root, "apt-get", "install", "-qqy", "--no-install-recommends", linux.deb_file())
    _check_frozen(Path("/usr/bin", PACKAGE), Path("/usr/lib", PACKAGE, "_internal"))
    _run(*as_root, "dpkg", "--purge", PACKAGE)
    _run("tar", "-xf", linux.TARBALL, "-C", folder)
    _check_frozen(folder / PACKAGE / PACKAGE, folder / PACKAGE / "_internal")


def _check_frozen(program: Path, internal: Path) -> None:
    check_resources(internal)
    expect(any(internal.rglob("qtbase_fr.qm")), "Qt's own French is there")
    check_play(program)


def _check_size(file: Path, megabytes: int) -> None:
    expect(file.stat().st_size <= megabytes * 1e6, f"{file.name} is at most {megabytes} MB")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


if __name__ == "__main__":
    ArgumentParser(description=__doc__).parse_args()
    check = {"win32": check_windows, "darwin": check_macos, "linux": check_linux}[sys.platform]
    with TemporaryDirectory(prefix="Mes jeux préférés ", ignore_cleanup_errors=True) as temporary:
        check(Path(temporary))
