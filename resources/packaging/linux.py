"""The Debian package and the portable tarball."""

import os
import platform
import shutil
import subprocess
from datetime import date
from pathlib import Path
from string import Template

from product import (
    ADDRESS,
    BUILD,
    DIST,
    FROZEN,
    ICONS,
    IDENTIFIER,
    PACKAGE,
    PUBLISHER,
    RECIPES,
    RESOURCES,
    VERSION,
)

TARBALL = DIST / f"{PACKAGE}-{VERSION}-linux-{platform.machine()}.tar.xz"
_GAME = FROZEN / PACKAGE
_STAGE = BUILD / "deb"
_TREE = _STAGE / "debian" / PACKAGE  # where dpkg-shlibdeps looks for a package's own libraries
_FONT = "fonts-dejavu-core | fonts-liberation | fonts-noto-core"
_OPTIONAL_PLUGIN = "libqgtk3.so"  # Qt loads it only on desktops that have GTK


def package() -> list[Path]:
    shutil.copytree(RESOURCES / "licences", _GAME / "licences", dirs_exist_ok=True)
    return [_deb(), _tarball()]


def deb_file() -> Path:
    return DIST / f"{PACKAGE}_{VERSION}_{_architecture()}.deb"


def metainfo() -> str:
    template = Template((RECIPES / "metainfo.xml").read_text(encoding="utf-8"))
    return template.substitute(
        identifier=IDENTIFIER, publisher=PUBLISHER, version=VERSION, date=date.today()
    )


def control(architecture: str, libraries: str, kilobytes: int) -> str:
    return f"""\
Package: {PACKAGE}
Version: {VERSION}
Architecture: {architecture}
Maintainer: {PUBLISHER} <{ADDRESS}>
Installed-Size: {kilobytes}
Depends: {libraries}, {_FONT}
Section: games
Priority: optional
Description: Canfield solitaire that knows whether you can still win
 A card game for one player. Its solver gives hints that lead to a win
 and finds deals that can be won.
"""


def _deb() -> Path:
    shutil.rmtree(_STAGE, ignore_errors=True)
    shutil.copytree(_GAME, _TREE / "usr/lib" / PACKAGE, symlinks=True)
    _place(f"usr/bin/{PACKAGE}").symlink_to(f"../lib/{PACKAGE}/{PACKAGE}")
    copies = {
        f"applications/{PACKAGE}.desktop": RECIPES / f"{PACKAGE}.desktop",
        f"mime/packages/{PACKAGE}.xml": RECIPES / "mime.xml",
        f"doc/{PACKAGE}/copyright": RESOURCES / "licences" / "About-these-licences.txt",
        **{f"icons/hicolor/{png.stem}/apps/{PACKAGE}.png": png for png in ICONS.glob("*.png")},
    }
    for destination, source in copies.items():
        shutil.copyfile(source, _place(f"usr/share/{destination}"))
    _place(f"usr/share/doc/{PACKAGE}/licences").symlink_to(f"../../../lib/{PACKAGE}/licences")
    _place(f"usr/share/metainfo/{IDENTIFIER}.metainfo.xml").write_text(metainfo(), "utf-8")
    control_file = _place("DEBIAN/control")
    kilobytes = sum(path.lstat().st_size for path in _TREE.rglob("*")) // 1024
    control_file.write_text(control(_architecture(), _system_libraries(), kilobytes), "utf-8")
    subprocess.run(["chmod", "-R", "u=rwX,go=rX", _TREE], check=True)
    subprocess.run(["dpkg-deb", "--root-owner-group", "-Zxz", "-b", _TREE, deb_file()], check=True)
    return deb_file()


def _tarball() -> Path:
    owners = ["--owner=0", "--group=0", "--mode=u=rwX,go=rX"]
    subprocess.run(["tar", "-cJf", TARBALL, *owners, "-C", FROZEN, PACKAGE], check=True)
    return TARBALL


def _place(path: str) -> Path:
    place = _TREE / path
    place.parent.mkdir(parents=True, exist_ok=True)
    return place


def _system_libraries() -> str:
    """The packages that hold what the game's binaries link against, as `Depends` names them."""
    game = _TREE / "usr/lib" / PACKAGE
    libraries = [
        file
        for file in game.rglob("*.so*")
        if not file.is_symlink() and file.name != _OPTIONAL_PLUGIN
    ]
    (_STAGE / "debian/control").touch()
    answer = subprocess.check_output(
        ["dpkg-shlibdeps", "-O", "--warnings=0", f"-l{game}/_internal", game / PACKAGE, *libraries],
        cwd=_STAGE,
        env={**os.environ, "LC_ALL": "C"},
        text=True,
    )
    return answer.strip().removeprefix("shlibs:Depends=")


def _architecture() -> str:
    return subprocess.check_output(["dpkg", "--print-architecture"], text=True).strip()
