"""The names, version and folders that every installer shares."""

import re
import runpy
from pathlib import Path

RECIPES = Path(__file__).resolve().parent
RESOURCES = RECIPES.parent
ROOT = RESOURCES.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = BUILD / "icons"
FROZEN = BUILD / "frozen"

NAME = "Canfield"
PACKAGE = "canfield-solitaire"  # Debian's bsdgames owns the command `canfield`
IDENTIFIER = "local.canfield.solitaire"  # the project has no domain name to reverse
SCHEME = "canfield"
EXTENSION = "canfield"  # of an export
PUBLISHER = "Canfield maintainers"
ADDRESS = "maintainers@users.noreply.canfield.example"
VERSION: str = runpy.run_path(str(ROOT / "canfield" / "__init__.py"))["__version__"]
LANGUAGES = sorted(
    file.stem.removeprefix("canfield_") for file in RESOURCES.glob("translations/canfield_*.ts")
)
_PINS = dict(re.findall(r"(?m)^([\w-]+)==([\d.]+)", (RECIPES / "requirements.txt").read_text()))
QT_VERSION: str = _PINS["PySide6-Essentials"]
