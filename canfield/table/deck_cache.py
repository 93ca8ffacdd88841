"""The painted deck, kept on disk from one launch to the next.

The file has a slot for the back and for each face: a checksum, then the pixels. The checksum also
covers all that decides the picture, so a slot that is damaged or outdated is simply not found.
"""

import os
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from zlib import crc32

from PySide6.QtCore import QSize, QStandardPaths
from PySide6.QtGui import QImage, QPixmap

from canfield import __version__
from canfield.rules import DECK, Card
from canfield.table.art import Look

_SIDES = (None, *DECK)
_FORMAT = QImage.Format.Format_ARGB32_Premultiplied
_CHECKSUM_BYTES = 4
_MOST_BYTES = 64 * 2**20  # cards 475 pixels wide; larger ones are not kept


def cache_file(data_folder: Path) -> Path:
    """In the system's cache, unless the player has asked for everything to be in one folder."""
    if os.environ.get("CANFIELD_DATA_DIR"):
        return data_folder / "cache" / "deck"
    shared = QStandardPaths.writableLocation(QStandardPaths.StandardLocation.GenericCacheLocation)
    return Path(shared) / data_folder.name / "deck"


class DeckCache:
    """For one size and one look. A disk that fails only means that the cards are painted."""

    def __init__(self, file: Path, pixels: QSize, pixel_ratio: float, look: Look) -> None:
        self._file, self._pixels, self._pixel_ratio = file, pixels, pixel_ratio
        self._slot_bytes = _CHECKSUM_BYTES + 4 * pixels.width() * pixels.height()
        style = look._replace(table="", language="")
        self._key = f"{__version__} {pixels.toTuple()} {pixel_ratio} {style}"

    def read(self, side: Card | None) -> QPixmap | None:
        """A card's face, or the back for None."""
        try:
            with self._file.open("rb") as file:
                file.seek(_SIDES.index(side) * self._slot_bytes)
                checksum = file.read(_CHECKSUM_BYTES)
                data = file.read(self._slot_bytes - _CHECKSUM_BYTES)
        except OSError:
            return None
        if len(checksum + data) < self._slot_bytes or checksum != self._checksum(side, data):
            return None
        image = QImage(data, self._pixels.width(), self._pixels.height(), _FORMAT).copy()
        image.setDevicePixelRatio(self._pixel_ratio)
        return QPixmap.fromImage(image)

    def write(self, pictures: Mapping[Card | None, QPixmap]) -> None:
        if not pictures or len(_SIDES) * self._slot_bytes > _MOST_BYTES:
            return
        with suppress(OSError):
            self._file.parent.mkdir(parents=True, exist_ok=True)
            self._file.touch()
            with self._file.open("r+b") as file:
                file.truncate(len(_SIDES) * self._slot_bytes)
                for side, picture in pictures.items():
                    image = picture.toImage().convertToFormat(_FORMAT)
                    data = bytes(image.constBits())
                    file.seek(_SIDES.index(side) * self._slot_bytes)
                    file.write(self._checksum(side, data) + data)

    def _checksum(self, side: Card | None, data: bytes) -> bytes:
        return crc32(data, crc32(f"{self._key} {side}".encode())).to_bytes(_CHECKSUM_BYTES)
