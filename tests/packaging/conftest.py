"""The recipes are scripts, which import each other by their bare names."""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[2] / "resources" / "packaging"))
