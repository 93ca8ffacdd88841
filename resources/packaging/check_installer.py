"""Install what is in `dist/`, play it, and remove it. This replaces any installed Canfield."""

import os
import plistlib
import shutil
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

import contents
import linux
import macos
import windows
from installed_game import expect
from product import NAME, PACKAGE, QT_VERSION
from trial import check_inside, check_play, check_resources, check_window, trial_game
from upgrade_trial import check_games_are_kept, store_games

_WINDOWS_MEGABYTES = 23
_LINUX_MEGABYTES = 32


class Installation(NamedTuple):
    install: Callable[[Path], object]
    uninstall: Callable[[], object]
    folder: Path
    program: Path


def check_windows(folder: Path, older: Path | None) -> None:
    game = folder / NAME

    # NSIS wants /D= and _?= last and unquoted, even with spaces.
    def install(installer: Path) -> None:
        subprocess.run(f'"{installer}" /S /D={game}', check=True)

    def uninstall() -> None:
        uninstaller = shutil.copy(game / "uninstall.exe", folder)
        subprocess.run(f'"{uninstaller}" /S _?={game}', check=True)

    _check_size(windows.INSTALLER, _WINDOWS_MEGABYTES)
    program = game / f"{NAME}.exe"
    _install(Installation(install, uninstall, game, program), windows.INSTALLER, older)
    foreign_file = game / "_internal" / "notes.txt"
    foreign_file.touch()
    install(windows.INSTALLER)
    _check_frozen(program, game / "_internal")
    console = subprocess.check_output([game / f"{windows.CONSOLE_PROGRAM}.exe", "show", "1"])
    expect(console, "the console program prints")
    uninstall()
    left = [file for file in game.rglob("*") if file.is_file()]
    expect(left == [foreign_file], "the uninstaller removes its own files, and no other")


def check_macos(folder: Path, older: Path | None) -> None:
    volume, application = folder / "volume", folder / macos.APPLICATION.name

    def uninstall() -> None:
        shutil.rmtree(application, ignore_errors=True)

    def install(disk_image: Path) -> None:
        uninstall()  # Finder replaces an application whole
        macos.hdiutil("attach", "-nobrowse", "-mountpoint", volume, disk_image)
        try:
            _run("ditto", volume / application.name, application)
        finally:
            macos.hdiutil("detach", "-force", volume)

    program = application / "Contents/MacOS" / NAME
    _install(Installation(install, uninstall, application, program), macos.DISK_IMAGE, older)
    _run("codesign", "--verify", "--deep", "--strict", application)
    plist = plistlib.loads((application / "Contents/Info.plist").read_bytes())
    expect(macos.info_plist().items() <= plist.items(), "Info.plist describes the game")
    _check_frozen(program, application / "Contents/Resources")


def check_linux(folder: Path, older: Path | None) -> None:
    as_root = ["sudo"] if os.getuid() else []

    def install(deb: Path) -> None:
        _run(*as_root, "apt-get", "install", "-qqy", "--no-install-recommends", "--reinstall", deb)

    def uninstall() -> None:
        _run(*as_root, "dpkg", "--purge", PACKAGE)

    _check_size(linux.deb_file(), _LINUX_MEGABYTES)
    _check_size(linux.TARBALL, _LINUX_MEGABYTES)
    game, program = Path("/usr/lib", PACKAGE), Path("/usr/bin", PACKAGE)
    _install(Installation(install, uninstall, game, program), linux.deb_file(), older)
    _check_frozen(program, game / "_internal")
    uninstall()
    expect(not game.exists(), "removing the package leaves nothing")
    _run("tar", "-xf", linux.TARBALL, "-C", folder)
    _check_frozen(folder / PACKAGE / PACKAGE, folder / PACKAGE / "_internal")


def _install(target: Installation, installer: Path, older: Path | None) -> None:
    """Over the older release, if there is one."""
    target.install(installer)
    if not older:
        return
    fresh_files = set(target.folder.rglob("*"))
    target.uninstall()
    target.install(older)
    with trial_game(target.program) as game:
        games = store_games(game)
        target.install(installer)
        check_games_are_kept(game, games)
        check_window(game)
    stray = "".join(f"\n  {file}" for file in sorted(fresh_files ^ set(target.folder.rglob("*"))))
    expect(not stray, f"the upgrade leaves the same files as a first installation{stray}")


def _check_frozen(program: Path, internal: Path) -> None:
    check_resources(internal)
    expect(any(internal.rglob("qtbase_fr.qm")), "Qt's own French is there")
    with trial_game(program) as game:
        check_inside(game, f"libraries({contents.modules()!r}, {QT_VERSION!r})")
    check_play(program)


def _check_size(file: Path, megabytes: int) -> None:
    size = file.stat().st_size / 1e6
    expect(size <= megabytes, f"{file.name} is at most {megabytes} MB: {size:.1f}")


def _run(*command: str | Path) -> None:
    subprocess.run(command, check=True)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("older", nargs="?", type=Path, help="an older installer, to upgrade from")
    older = parser.parse_args().older
    if older and not older.is_file():
        parser.error(f"{older} is not a file")
    check = {"win32": check_windows, "darwin": check_macos, "linux": check_linux}[sys.platform]
    with TemporaryDirectory(prefix="Mes jeux préférés ", ignore_cleanup_errors=True) as temporary:
        check(Path(temporary), older and older.resolve())


if __name__ == "__main__":
    main()
