# The one PyInstaller recipe for Windows, macOS and Linux. build_installer.py runs it.

import sys
from pathlib import Path

import PySide6
import shiboken6

sys.path.insert(0, SPECPATH)

import contents
import macos
import windows
from product import ICONS, IDENTIFIER, NAME, PACKAGE, RECIPES, ROOT

# PySide compiles its support modules at every launch, unless it finds them unpacked in this folder.
# They are frozen with the other modules; one file is enough for the folder to be there.
support = Path(shiboken6.__file__).with_name("files.dir")
analysis = Analysis(
    [str(RECIPES / "frozen_main.py")],
    pathex=[str(ROOT), str(support)],
    hiddenimports=[*contents.modules(), "shibokensupport.signature.loader"],
    datas=[*contents.resources(), (str(support / "shibokensupport/__init__.py"), "shiboken6/files.dir")],
    excludes=contents.unused_modules(PySide6.__all__),
)
if sys.platform == "linux":
    # The system's own libraries match its drivers and fonts, and get its security updates.
    analysis.exclude_system_libraries(list_of_exceptions=["libpython*"])
files = [entry for entry in analysis.binaries + analysis.datas if contents.is_needed(entry[0])]
archive = PYZ(analysis.pure)


def program(name, **options):
    return EXE(archive, analysis.scripts, exclude_binaries=True, name=name, upx=False, **options)


if sys.platform == "win32":
    # A windowed program cannot print to a terminal, so the commands get a program of their own.
    programs = [
        program(
            name,
            console=console,
            icon=str(ICONS / "canfield.ico"),
            version=windows.version_information(name),
        )
        for name, console in ((NAME, False), (windows.CONSOLE_PROGRAM, True))
    ]
elif sys.platform == "darwin":
    programs = [program(NAME, console=False, codesign_identity=macos.signing_identity())]
else:
    programs = [program(PACKAGE)]

folder = COLLECT(*programs, files, name=PACKAGE, strip=sys.platform == "linux", upx=False)

if sys.platform == "darwin":
    BUNDLE(
        folder,
        name=macos.APPLICATION.name,
        icon=str(ICONS / "canfield.icns"),
        bundle_identifier=IDENTIFIER,
        info_plist=macos.info_plist(),
    )
