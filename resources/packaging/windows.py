"""The Windows programs' version information, and their installer."""

import os
import shutil
import subprocess
import sys
from pathlib import Path, PureWindowsPath

from product import (
    BUILD,
    DIST,
    EXTENSION,
    FROZEN,
    NAME,
    PACKAGE,
    PUBLISHER,
    RECIPES,
    SCHEME,
    VERSION,
)

CONSOLE_PROGRAM = "canfield-console"
INSTALLER = DIST / f"{PACKAGE}-{VERSION}-windows-x64.exe"
_FRENCH, _UNICODE = 0x040C, 1200


def version_numbers() -> tuple[int, ...]:
    return (*map(int, VERSION.split(".")), 0)


def version_information(program: str) -> object:
    from PyInstaller.utils.win32 import versioninfo as info  # type: ignore  # Windows only

    fields = {
        "CompanyName": PUBLISHER,
        "FileDescription": NAME,
        "FileVersion": VERSION,
        "OriginalFilename": f"{program}.exe",
        "ProductName": NAME,
        "ProductVersion": VERSION,
    }
    strings = [info.StringStruct(name, value) for name, value in fields.items()]
    return info.VSVersionInfo(
        ffi=info.FixedFileInfo(filevers=version_numbers(), prodvers=version_numbers()),
        kids=[
            info.StringFileInfo([info.StringTable(f"{_FRENCH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_FRENCH, _UNICODE])]),
        ],
    )


def installer_header(game: Path) -> str:
    """What `installer.nsi` includes: names, and each file to remove, so that no other goes."""
    paths = sorted(game.rglob("*"), reverse=True)  # a folder comes after what it holds
    definitions = {
        "NAME": NAME,
        "PACKAGE": PACKAGE,
        "PUBLISHER": PUBLISHER,
        "SCHEME": SCHEME,
        "EXTENSION": EXTENSION,
        "VERSION": VERSION,
        "CONSOLE_PROGRAM": CONSOLE_PROGRAM,
        "INSTALLER": INSTALLER.name,
        "KILOBYTES": sum(path.stat().st_size for path in paths) // 1024,
    }
    lines = [f'!define {name} "{value}"' for name, value in definitions.items()]
    lines.append("!macro REMOVE_GAME_FILES")
    for path in paths:
        command = "RMDir" if path.is_dir() else "Delete"
        lines.append(f'  {command} "$INSTDIR\\{PureWindowsPath(path.relative_to(game))}"')
    return "\n".join([*lines, "!macroend", ""])


def package() -> list[Path]:
    game = FROZEN / PACKAGE
    shutil.copytree(RECIPES.parent / "licences", game / "licences", dirs_exist_ok=True)
    for program in game.glob("*.exe"):
        _sign(program)
    (BUILD / "game.nsh").write_text(installer_header(game), encoding="utf-8")
    usual_folder = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS")
    makensis = shutil.which("makensis") or shutil.which("makensis", path=usual_folder)
    if not makensis:
        sys.exit(
            "NSIS 3 is missing. Install it and build again, or finish on any system with:\n"
            "makensis -INPUTCHARSET UTF8 resources/packaging/installer.nsi"
        )
    script = RECIPES / "installer.nsi"
    subprocess.run([makensis, "-V2", "-WX", "-INPUTCHARSET", "UTF8", script], check=True)
    _sign(INSTALLER)
    return [INSTALLER]


def _sign(program: Path) -> None:
    if command := os.environ.get("WINDOWS_SIGN_COMMAND"):
        subprocess.run(f'{command} "{program}"', shell=True, check=True)
