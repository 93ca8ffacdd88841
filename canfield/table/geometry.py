"""Where piles and cards go on a table of a given size."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF

from canfield.rules import Pile, Position
from canfield.rules.moves import COLUMNS, FOUNDATIONS, PILES
from canfield.table.art import CARD_RATIO

WASTE_FAN = 3

# Lengths from here on are in card widths.
_MARGIN = 0.2
_PITCH = 1.13
_WASTE_STEP = 0.25
_WASTE_WIDTH = 1 + (WASTE_FAN - 1) * _WASTE_STEP
_COLUMN_STEP = 0.42
_CAPTION_HEIGHT = 0.3
_TRAY_RIM = 0.1
_ROW = CARD_RATIO + _CAPTION_HEIGHT + 0.16
_COLUMN_ROOM = 4.9  # keeps the indices of a 26-card column readable
_CARDS_PER_EDGE = 5  # a squared pile shows one more edge for this many cards
_EDGE = 0.014


class Spot(NamedTuple):
    """The top `size` cards of a pile; the empty place of a pile has size 0."""

    pile: Pile
    size: int


class Placement(NamedTuple):
    corner: QPointF
    face_up: bool
    depth: int
    covered: bool
    """Whether nothing of the card shows, not even its shadow."""
    casts_shadow: bool


class _Block(NamedTuple):
    """Piles that keep their order when the table is mirrored."""

    piles: tuple[Pile, ...]
    x: float
    y: float

    @property
    def width(self) -> float:
        return _WASTE_WIDTH if self.piles == (Pile.WASTE,) else (len(self.piles) - 1) * _PITCH + 1


# Wide, square and tall. The one that gives the largest cards is used.
_LAYOUTS = (
    (
        _Block((Pile.STOCK,), 0, 0),
        _Block((Pile.WASTE,), _PITCH, 0),
        _Block((Pile.RESERVE,), _PITCH, _ROW),
        _Block(COLUMNS, 2.93, 0),
        _Block(FOUNDATIONS[:2], 7.76, 0),
        _Block(FOUNDATIONS[2:], 7.76, CARD_RATIO + 0.13),
    ),
    (
        _Block((Pile.STOCK,), 0, 0),
        _Block((Pile.WASTE,), _PITCH, 0),
        _Block(FOUNDATIONS, 2.93, 0),
        _Block((Pile.RESERVE,), _PITCH, _ROW),
        _Block(COLUMNS, 2.93, _ROW),
    ),
    (
        _Block(FOUNDATIONS, 0, 0),
        _Block((Pile.STOCK,), 0, _ROW),
        _Block((Pile.WASTE,), _PITCH, _ROW),
        _Block((Pile.RESERVE,), 3 * _PITCH, _ROW),
        _Block(COLUMNS, 0, 2 * _ROW),
    ),
)


class Geometry:
    """Everything falls on whole device pixels, which keeps the cards crisp at any scaling."""

    def __init__(self, size: QSizeF, pixel_ratio: float = 1, mirrored: bool = False) -> None:
        self.size, self.pixel_ratio, self.mirrored = size, pixel_ratio, mirrored
        layout = max(_LAYOUTS, key=self._card_width)
        unit = self._snap(max(self._card_width(layout), 8))
        self.card = QSizeF(unit, self._snap(unit * CARD_RATIO))
        left = (size.width() - _width(layout) * unit) / 2
        self._placements: dict[tuple[Pile, int], list[Placement]] = {}
        self._corners = {}
        for block in layout:
            x = _width(layout) - block.x - block.width if mirrored else block.x
            for index, pile in enumerate(block.piles):
                self._corners[pile] = self.snapped(
                    QPointF(left + (x + index * _PITCH) * unit, (_MARGIN + block.y) * unit)
                )

    def slot(self, pile: Pile) -> QRectF:
        return QRectF(self._corners[pile], self.card)

    def tray(self) -> QRectF:
        """The panel that sets the foundations apart from the columns."""
        rim = _TRAY_RIM * self.card.width()
        foundations = self.slot(FOUNDATIONS[0]).united(self.slot(FOUNDATIONS[-1]))
        return foundations.adjusted(-rim, -rim, rim, rim)

    def caption(self, pile: Pile) -> QRectF:
        """The strip under a pile, or under all the foundations."""
        above, unit = self.tray() if pile is Pile.FOUNDATION else self.slot(pile), self.card.width()
        strip = QRectF(above.left(), above.bottom(), above.width(), _CAPTION_HEIGHT * unit)
        return strip.adjusted(-0.15 * unit, 0, 0.15 * unit, 0)

    def placements(self, position: Position, pile: Pile) -> list[Placement]:
        """A placement for each card of a pile, from the bottom."""
        key = pile, len(position.cards(pile))
        if key not in self._placements:
            self._placements[key] = self._place(*key)
        return self._placements[key]

    def outline(self, position: Position, spot: Spot) -> QRectF:
        """The rectangle around the cards of a spot, or the pile's place if it has none."""
        placements = self.placements(position, spot.pile)
        if not (placements and spot.size):
            return self.slot(spot.pile)
        lowest = placements[max(0, len(placements) - spot.size)]
        return QRectF(lowest.corner, self.card).united(QRectF(placements[-1].corner, self.card))

    def extent(self, position: Position, pile: Pile) -> QRectF:
        return self.outline(position, Spot(pile, len(position.cards(pile))))

    def spot_at(self, position: Position, point: QPointF) -> Spot | None:
        """What lies under a point once the cards have landed, wherever they may be flying."""
        for pile in PILES:
            if self.extent(position, pile).contains(point):
                placements = self.placements(position, pile)
                fan = placements[self._first_fanned(pile, len(placements)) :]
                for size, placement in enumerate(reversed(fan), start=1):
                    if QRectF(placement.corner, self.card).contains(point):
                        return Spot(pile, size)
                return Spot(pile, min(1, len(placements)))
        return None

    def snapped(self, point: QPointF) -> QPointF:
        return QPointF(self._snap(point.x()), self._snap(point.y()))

    def _place(self, pile: Pile, count: int) -> list[Placement]:
        corners = [self.snapped(self._corners[pile] + step) for step in self._steps(pile, count)]
        fanned_from = self._first_fanned(pile, count)
        return [
            Placement(
                corner,
                face_up=pile is not Pile.STOCK and (pile is not Pile.RESERVE or depth == count - 1),
                depth=depth,
                covered=depth > 0 and corners[depth + 1 : depth + 2] == [corner],
                casts_shadow=depth == 0 or depth > fanned_from,
            )
            for depth, corner in enumerate(corners)
        ]

    def _snap(self, length: float) -> float:
        return round(length * self.pixel_ratio) / self.pixel_ratio

    def _card_width(self, layout: tuple[_Block, ...]) -> float:
        columns_y = next(block.y for block in layout if block.piles == COLUMNS)
        return min(
            self.size.width() / (_width(layout) + 2 * _MARGIN),
            self.size.height() / (columns_y + _COLUMN_ROOM + 2 * _MARGIN),
        )

    @staticmethod
    def _first_fanned(pile: Pile, count: int) -> int:
        shown = count if pile in COLUMNS else WASTE_FAN if pile is Pile.WASTE else 1
        return max(0, count - shown)

    def _steps(self, pile: Pile, count: int) -> list[QPointF]:
        unit = self.card.width()
        if pile in COLUMNS:
            room = self.size.height() - _MARGIN * unit / 2 - self.slot(pile).bottom()
            step = min(_COLUMN_STEP * unit, room / max(1, count - 1))
            return [QPointF(0, depth * step) for depth in range(count)]
        if pile is Pile.WASTE:
            first = self._first_fanned(pile, count)
            return [
                QPointF(max(0, depth - first) * _WASTE_STEP * unit, 0) for depth in range(count)
            ]
        edge = 0 if pile in FOUNDATIONS else _EDGE * unit
        return [QPointF(0, -edge * (depth // _CARDS_PER_EDGE)) for depth in range(count)]


def _width(layout: tuple[_Block, ...]) -> float:
    return max(block.x + block.width for block in layout)
