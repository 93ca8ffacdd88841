"""The macOS application's description, and its disk image."""

import json
import os
import platform
import shutil
import subprocess
import sys
import time
from pathlib import Path

from product import (
    BUILD,
    DIST,
    EXTENSION,
    FROZEN,
    IDENTIFIER,
    LANGUAGES,
    NAME,
    PACKAGE,
    RESOURCES,
    SCHEME,
    VERSION,
)

APPLICATION = FROZEN / f"{NAME}.app"
DISK_IMAGE = DIST / f"{PACKAGE}-{VERSION}-macos-{platform.machine()}.dmg"
_EXPORT_TYPE = f"{IDENTIFIER}.export"
_HDIUTIL_TRIES = 10
_SECONDS_BETWEEN_TRIES = 5


def info_plist() -> dict[str, object]:
    return {
        "CFBundleName": NAME,
        "CFBundleDisplayName": NAME,
        "CFBundleIdentifier": IDENTIFIER,
        "CFBundleShortVersionString": VERSION,
        "CFBundleVersion": VERSION,
        # macOS translates its part of the menus only into the languages that are named here.
        "CFBundleDevelopmentRegion": "fr",
        "CFBundleLocalizations": LANGUAGES,
        "CFBundleURLTypes": [
            {
                "CFBundleURLName": IDENTIFIER,
                "CFBundleURLSchemes": [SCHEME],
                "CFBundleTypeRole": "Viewer",
            }
        ],
        "UTExportedTypeDeclarations": [
            {
                "UTTypeIdentifier": _EXPORT_TYPE,
                "UTTypeDescription": "Parties de Canfield",
                "UTTypeConformsTo": ["public.plain-text"],
                "UTTypeTagSpecification": {"public.filename-extension": [EXTENSION]},
            }
        ],
        "CFBundleDocumentTypes": [
            {
                "CFBundleTypeName": "Parties de Canfield",
                "CFBundleTypeRole": "Viewer",
                "LSHandlerRank": "Owner",
                "LSItemContentTypes": [_EXPORT_TYPE],
            }
        ],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSMinimumSystemVersion": "15.0",  # as PySide6's binaries say, though its wheel says 13
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
    }


def signing_identity() -> str | None:
    """Without one, PyInstaller signs ad hoc."""
    return os.environ.get("MACOS_SIGNING_IDENTITY") or None


def package() -> list[Path]:
    # PyInstaller only warns when it fails to sign.
    _run("codesign", "--verify", "--deep", "--strict", APPLICATION)
    options = ("-volname", NAME, "-fs", "HFS+", "-format", "ULMO", "-ov")
    hdiutil("create", *options, "-srcfolder", _lay_out_volume(), DISK_IMAGE)
    if identity := signing_identity():
        _run("codesign", "--sign", identity, "--timestamp", DISK_IMAGE)
        if profile := os.environ.get("MACOS_NOTARY_PROFILE"):
            _notarise(profile)
    return [DISK_IMAGE]


def hdiutil(*words: str | Path) -> None:
    """It fails at random with "Resource busy", most of all on GitHub's Macs."""
    for _ in range(_HDIUTIL_TRIES - 1):
        if subprocess.call(["hdiutil", *words]) == 0:
            return
        time.sleep(_SECONDS_BETWEEN_TRIES)
    _run("hdiutil", *words)


def _lay_out_volume() -> Path:
    volume = BUILD / "volume"
    shutil.rmtree(volume, ignore_errors=True)
    shutil.copytree(RESOURCES / "licences", volume / "Licences")
    (volume / "Applications").symlink_to("/Applications")
    _run("ditto", APPLICATION, volume / APPLICATION.name)
    return volume


def _notarise(profile: str) -> None:
    options = ["--keychain-profile", profile, "--wait", "--output-format", "json"]
    if keychain := os.environ.get("MACOS_NOTARY_KEYCHAIN"):
        options += ["--keychain", keychain]
    answer = json.loads(_run("xcrun", "notarytool", "submit", DISK_IMAGE, *options))
    if answer["status"] != "Accepted":  # a refusal is not a failure of the command
        sys.exit(f"Apple refused the disk image: see `xcrun notarytool log {answer['id']}`.")
    _run("xcrun", "stapler", "staple", DISK_IMAGE)


def _run(*command: str | Path) -> str:
    return subprocess.check_output(command, text=True)
