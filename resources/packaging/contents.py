"""What goes into the frozen game, and what stays out."""

import re
from pathlib import Path, PurePosixPath

from product import RESOURCES, ROOT

_RESOURCE_PATTERNS = (
    "art/**/*.svg",
    "coach/weights/*.bin",
    "docs/*/*.md",
    "icons/*.svg",
    "licences/*.txt",
    "puzzles/*.tsv",
    "sounds/wav/*.wav",
    "translations/*.mo",
    "variants/*.json",
)

# The game never uses the network, nor any archive; these would bring OpenSSL and more along.
_UNUSED_MODULES = (
    "PySide6.QtDBus",
    "_hashlib",
    "_ssl",
    "ssl",
    "bz2",
    "lzma",
    "readline",
    "tkinter",
    "setuptools",
    "pkg_resources",
    "PIL",
)

# Screen readers reach the game through DBus on Linux, and through the platform plugin elsewhere.
# Network is for the local socket between launches; Multimedia needs it too, and Concurrent.
_QT_LIBRARIES = {
    *("Core", "Gui", "Widgets", "Svg", "DBus", "XcbQpa", "WaylandClient"),
    *("Network", "Multimedia", "Concurrent"),
}
_QT_PLUGINS = {
    "iconengines": {"qsvgicon"},
    "imageformats": {"qsvg"},
    "platforminputcontexts": {
        "composeplatforminputcontextplugin",
        "ibusplatforminputcontextplugin",
    },
    "platforms": {"qwindows", "qcocoa", "qxcb", "qwayland", "qoffscreen"},
    "platformthemes": {"qgtk3", "qxdgdesktopportal"},
    "styles": {"qmodernwindowsstyle", "qmacstyle"},
    "wayland-decoration-client": {"adwaita", "bradient"},
    "wayland-shell-integration": {"xdg-shell"},
}
# Software OpenGL, which widgets do not use, and the C runtime that is part of Windows 10.
_UNUSED_DLLS = re.compile(r"(opengl32sw|ucrtbase|api-ms-win-.*|icu.*)\.dll", re.IGNORECASE)
# What the plugins of Multimedia and Network would use, if they were kept.
_FFMPEG_AND_OPENSSL = re.compile(r"(lib)?(av(codec|format|util)|sw(resample|scale)|ssl|crypto)[-.]")


def modules() -> list[str]:
    """The whole package, since commands, dialogs and the solver's tasks are imported by name."""
    files = (file.relative_to(ROOT).with_suffix("") for file in ROOT.glob("canfield/**/*.py"))
    return sorted(
        ".".join(file.parts).removesuffix(".__init__") for file in files if file.name != "__main__"
    )


def unused_modules(qt_modules: list[str]) -> list[str]:
    """Given all of PySide's, most of which its support modules would otherwise bring along."""
    unused = (name for name in qt_modules if name.removeprefix("Qt") not in _QT_LIBRARIES)
    return [*_UNUSED_MODULES, *(f"PySide6.{name}" for name in unused)]


def resources() -> list[tuple[str, str]]:
    """Each file, with the folder in which `canfield.paths` looks for it."""
    return [
        (str(file), Path("canfield", file.parent.relative_to(ROOT)).as_posix())
        for pattern in _RESOURCE_PATTERNS
        for file in sorted(RESOURCES.glob(pattern))
    ]


def is_needed(destination: str) -> bool:
    """Whether to keep a file that PyInstaller collected, given its path in the frozen game."""
    path = PurePosixPath(destination.replace("\\", "/"))
    if path.parts[0] == "canfield":
        return True
    if "plugins" in path.parts:
        return path.stem.removeprefix("lib") in _QT_PLUGINS.get(path.parent.name, ())
    if path.suffix == ".qm":
        ours = path.with_suffix(".mo").name.replace("qtbase", "canfield")
        return (RESOURCES / "translations" / ours).exists()
    if library := re.search(r"(?:^|/)(?:lib)?Qt6?([A-Z]\w+)", str(path)):
        return library[1] in _QT_LIBRARIES
    return not (_UNUSED_DLLS.fullmatch(path.name) or _FFMPEG_AND_OPENSSL.match(path.name))
