"""The one folder that holds everything the game stores."""

import os
from pathlib import Path

from PySide6.QtCore import QStandardPaths


def data_folder() -> Path:
    if chosen := os.environ.get("CANFIELD_DATA_DIR"):
        return Path(chosen).expanduser().absolute()
    # The generic location does not depend on the application's name having been set.
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericDataLocation)
    return Path(shared) / "canfield-solitaire"
