"""The artwork as pixmaps, painted at the exact device size and kept."""

from collections.abc import Callable, Iterator
from math import ceil
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPixmap
from PySide6.QtSvg import QSvgRenderer

from canfield.paths import RESOURCES
from canfield.rules import Card
from canfield.table import art
from canfield.table.art import Look
from canfield.table.deck_cache import DeckCache
from canfield.table.geometry import COLUMN_STEP, small_size

SHADOW_BLUR = 0.07
"""In card widths."""
_PIXELS_PER_BAND = 1_100_000


class Face(NamedTuple):
    card: Card
    tight: bool = False
    """Whether its index is made for the narrow strip that a long column shows."""
    small: bool = False
    """Whether it shares a row of a long column."""


def picture(size: QSizeF, pixel_ratio: float, paint: Callable[[QPainter], object]) -> QPixmap:
    """A transparent pixmap of a size in logical pixels, painted on by `paint`."""
    pixmap = QPixmap((size * pixel_ratio).toSize())
    pixmap.setDevicePixelRatio(pixel_ratio)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint(painter)
    return pixmap


def card_picture(face: Face | None, size: QSizeF, pixel_ratio: float, look: Look) -> QPixmap:
    """A card's face, or the back for None."""
    if face is None:
        return picture(size, pixel_ratio, lambda painter: art.paint_back(painter, size, look))
    card, tight, small = face
    if small:
        size = small_size(size, pixel_ratio)
        return picture(size, pixel_ratio, lambda it: art.paint_small_face(it, card, size, look))
    return picture(size, pixel_ratio, lambda it: art.paint_face(it, card, size, look, tight))


def felt_picture(size: QSizeF, pixel_ratio: float, look: Look) -> QPixmap:
    return picture(size, pixel_ratio, lambda it: art.paint_felt(it, QRectF(QPointF(), size), look))


def blank_felt(size: QSizeF, pixel_ratio: float) -> QPixmap:
    pixmap = QPixmap(ceil(size.width() * pixel_ratio), ceil(size.height() * pixel_ratio))
    pixmap.setDevicePixelRatio(pixel_ratio)
    return pixmap


def paint_felt_in_bands(pixmap: QPixmap, look: Look) -> Iterator[None]:
    """Pauses after each band: the felt of a 4K screen would take several frames."""
    whole, ratio = QRectF(QPointF(), pixmap.deviceIndependentSize()), pixmap.devicePixelRatio()
    rows = ceil(_PIXELS_PER_BAND / pixmap.width())
    for top in range(0, pixmap.height(), rows):
        with QPainter(pixmap) as painter:
            painter.setClipRect(QRectF(0, top / ratio, whole.width() + 1, rows / ratio + 1))
            art.paint_felt(painter, whole.adjusted(0, 0, 1, 1), look)
        yield


def icon_picture(name: str, side: float, pixel_ratio: float, colour: QColor) -> QPixmap:
    """One of the monochrome icons, in a colour."""

    def paint(painter: QPainter) -> None:
        QSvgRenderer(str(RESOURCES / "icons" / f"{name}.svg")).render(painter, area)
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_SourceIn)
        art.fill(painter, area.adjusted(0, 0, 1, 1), colour)

    area = QRectF(0, 0, side, side)
    return picture(area.size(), pixel_ratio, paint)


class CardPictures:
    """Pictures of the cards. After a resize, the old ones serve until they are painted again."""

    def __init__(self, size: QSizeF, pixel_ratio: float, look: Look) -> None:
        self.cache_file: Path | None = None
        self.on_hold = True
        """Until the table is first painted, since its size may yet change."""
        self._size, self._pixel_ratio, self._look = size, pixel_ratio, look
        self._not_stored: dict[Card | None, QPixmap] = {}
        self._pictures: dict[Face | None, QPixmap] = {}
        self.outdated: set[Face | None] = set()
        self._shadows = QPixmap(), QPixmap()

    @property
    def size(self) -> QSizeF:
        return self._size

    @property
    def width(self) -> float:
        """How wide a card is on the table, whatever the size of its picture."""
        return self._size.width()

    def width_of(self, face: Face | None) -> float:
        small = face and face.small
        return (small_size(self._size, self._pixel_ratio) if small else self._size).width()

    def is_tight(self, showing: float) -> bool:
        """Whether the usual index is cut when that many card widths of its height show."""
        return showing < art.index_height(self._look) - 1e-6

    def resize(self, size: QSizeF, pixel_ratio: float) -> None:
        if (size, pixel_ratio) != (self._size, self._pixel_ratio):
            self._size, self._pixel_ratio = size, pixel_ratio
            self.outdated = set(self._pictures)
            self._not_stored.clear()
            self._shadows = QPixmap(), QPixmap()

    def restyle(self, look: Look) -> None:
        self._look = look
        self._pictures.clear()
        self._not_stored.clear()

    def side(self, face: Face | None) -> QPixmap:
        """A card's face, or the back for None."""
        if face not in self._pictures:
            self.repaint(face)
        return self._pictures[face]

    def is_crisp(self, face: Face | None) -> bool:
        return face in self._pictures and face not in self.outdated

    def repaint(self, face: Face | None) -> None:
        side, plain = face.card if face else None, not (face and (face.tight or face.small))
        pixmap = cache.read(side) if plain and (cache := self._cache()) else None
        if pixmap is None:
            pixmap = card_picture(face, self._size, self._pixel_ratio, self._look)
            if plain:
                self._not_stored[side] = pixmap
        self._pictures[face] = pixmap
        self.outdated.discard(face)

    def store(self) -> None:
        """Keep what was painted for the next launch."""
        if cache := self._cache():
            cache.write(self._not_stored)

    def shadow(self, *, top_only: bool) -> QPixmap:
        """Null from a resize until `paint_shadows`: stretched ones are slow to draw."""
        return self._shadows[top_only]

    def paint_shadows(self) -> None:
        """Down a column, whole shadows would add up to a black edge, so there is a short one."""
        if self._shadows[0].isNull():
            size = self._size + QSizeF(2, 2) * SHADOW_BLUR * self.width
            whole = picture(size, self._pixel_ratio, self._paint_shadow)
            top = round((COLUMN_STEP + SHADOW_BLUR) * self.width * self._pixel_ratio)
            self._shadows = whole, whole.copy(0, 0, whole.width(), top)

    def _cache(self) -> DeckCache | None:
        pixels = (self._size * self._pixel_ratio).toSize()
        file = self.cache_file
        return DeckCache(file, pixels, self._pixel_ratio, self._look) if file else None

    def _paint_shadow(self, painter: QPainter) -> None:
        blur, inset = SHADOW_BLUR * self.width, round(0.1 * self.width)
        card = QRectF(QPointF(blur, blur), self._size)
        art.paint_shadow(painter, card, blur, 0.3)
        # The card hides the middle, and clear pixels are far quicker to draw than dim ones.
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Clear)
        art.fill(painter, card.adjusted(inset, inset, -inset, -inset), QColor(0, 0, 0))
