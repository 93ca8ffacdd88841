"""Where the files that ship with the game are."""

from pathlib import Path

PACKAGE = Path(__file__).parent
_BUNDLED = PACKAGE / "resources"

# Wheels and frozen builds carry the resources inside the package; a checkout has them beside it.
RESOURCES = _BUNDLED if _BUNDLED.is_dir() else PACKAGE.parent / "resources"
