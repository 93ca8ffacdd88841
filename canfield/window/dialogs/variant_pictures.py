"""A picture of what sets a variant apart, made of a sketch for each rule that is not the usual."""

from collections.abc import Callable, Iterator, Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QPixmap

from canfield.rules import STANDARD, Building, Card, RuleSet, Suit
from canfield.rules.cards import KING
from canfield.rules.position import POINTS_PER_CARD
from canfield.table import art
from canfield.table.art import Look
from canfield.table.pictures import picture

SIZE = QSizeF(250, 112)
"""The lengths below are in these units, whatever the size that is asked for."""

_CARD = QSizeF(44, 44 * art.CARD_RATIO)
_FAN, _STEP, _GAP, _MARGIN = 13, 17, 14, 10
_INK, _RED = "#211c10", "#d42a2a"
_SUITS_IN_A_COLUMN = {
    Building.ALTERNATE_COLOURS: (Suit.SPADES, Suit.HEARTS, Suit.CLUBS),
    Building.SAME_SUIT: (Suit.HEARTS, Suit.HEARTS, Suit.HEARTS),
    Building.ANY_SUIT: (Suit.CLUBS, Suit.SPADES, Suit.DIAMONDS),
}
_SAMPLE_CARDS = [Card(1 + 5 * n % KING, list(Suit)[3 * n % 4]) for n in range(1, 53)]


def variant_picture(rules: RuleSet, look: Look, width: int, pixel_ratio: float) -> QPixmap:
    def paint(painter: QPainter) -> None:
        painter.scale(width / SIZE.width(), width / SIZE.width())
        art.paint_felt(painter, QRectF(QPointF(), SIZE), look)
        sketches = _Sketches(rules, look)
        length = sketches.length
        scale = min(1, (SIZE.width() - 2 * _MARGIN) / length)
        painter.translate(SIZE.width() / 2, SIZE.height() / 2)
        painter.scale(scale, scale)
        painter.translate(-length / 2, 0)
        sketches.paint(painter)

    return picture(SIZE * (width / SIZE.width()), pixel_ratio, paint)


class _Sketches:
    """They follow each other rightwards from the origin, which is at half their height."""

    def __init__(self, rules: RuleSet, look: Look) -> None:
        self._rules, self._look = rules, look
        self._strokes: list[Callable[[QPainter], None]] = []
        self._left = 0.0
        for sketch in list(self._differences()) or [self._stock]:
            self._left = sketch().right() + _GAP
        self.length = self._left - _GAP

    def paint(self, painter: QPainter) -> None:
        for stroke in self._strokes:
            painter.save()
            stroke(painter)
            painter.restore()

    def _differences(self) -> Iterator[Callable[[], QRectF]]:
        sketches = {
            self._first_foundations: ("base_rank",),
            self._open_reserve: ("reserve_face_up",),
            self._empty_column: ("refills",),
            self._whole_column: ("whole_columns",),
            self._nothing_on_the_base: ("builds_on_base",),
            self._columns: ("building", "column_count"),
            self._stock: ("cards_per_draw", "passes"),
            self._chips: ("scored",),
        }
        for sketch, fields in sketches.items():
            if any(getattr(self._rules, it) != getattr(STANDARD, it) for it in fields):
                yield sketch

    # Each sketch returns the area of its last part.

    def _first_foundations(self) -> QRectF:
        return self._fan([Card(self._rules.base_rank or 1, suit) for suit in Suit])

    def _open_reserve(self) -> QRectF:
        return self._fan(_SAMPLE_CARDS[: self._rules.reserve_size])

    def _empty_column(self) -> QRectF:
        area = QRectF(QPointF(self._left, -_CARD.height() / 2), _CARD)
        self._frame(area, Qt.PenStyle.DashLine)
        return area

    def _whole_column(self) -> QRectF:
        column = self._column(9)
        self._frame(column.adjusted(-3, -3, 3, 3), Qt.PenStyle.SolidLine)
        tail, tip = QPointF(column.right() + 9, 0), QPointF(column.right() + 36, 0)
        barbs = [QLineF(tip, tip + QPointF(-9, way)) for way in (-9, 9)]
        self._lines([QLineF(tail, tip), *barbs], art.GOLD)
        self._left = tip.x() + 7
        return self._fan([Card(10, Suit.DIAMONDS)])

    def _nothing_on_the_base(self) -> QRectF:
        area = self._column(9, length=2, step=2 * _STEP)
        cross = QRectF(0, 0, 30, 30)
        cross.moveCenter(QPointF(area.center().x(), area.bottom() - _CARD.height() / 2))
        ends = (cross.topLeft(), cross.bottomRight()), (cross.topRight(), cross.bottomLeft())
        self._lines([QLineF(*pair) for pair in ends], "white", width=10)
        self._lines([QLineF(*pair) for pair in ends], _RED, width=6)
        return area

    def _columns(self) -> QRectF:
        count = self._rules.column_count
        area = self._column(9)
        for other in range(1, count if count != STANDARD.column_count else 0):
            self._left = area.right() + 4
            area = self._column(6 * other)
        return area

    def _stock(self) -> QRectF:
        """The number of passes on its back, then each size of draw."""
        rules = self._rules
        area = self._fan([None])
        self._disc(area.center(), 19, art.CREAM, f"{rules.passes}×" if rules.passes else "∞")
        cards = iter(_SAMPLE_CARDS)
        for size in dict.fromkeys(map(rules.draw_size, range(rules.passes or 1))):
            self._left = area.right() + 6
            area = self._fan([next(cards) for _ in range(size)])
        return area

    def _chips(self) -> QRectF:
        area = QRectF(self._left, -27, 84, 54)
        for x, colour in ((27, _RED), (42, art.CREAM)):
            self._disc(QPointF(area.left() + x, 0), 27, colour, "")
        self._disc(QPointF(area.right() - 27, 0), 27, art.GOLD, f"+{POINTS_PER_CARD}")
        return area

    # What the sketches are made of

    def _fan(self, cards: Sequence[Card | None]) -> QRectF:
        return self._pile(cards, QPointF(_FAN, 0))

    def _column(self, first_rank: int, length: int = 3, step: float = _STEP) -> QRectF:
        suits = _SUITS_IN_A_COLUMN[self._rules.building][:length]
        cards = [Card(first_rank - depth, suit) for depth, suit in enumerate(suits)]
        return self._pile(cards, QPointF(0, step))

    def _pile(self, cards: Sequence[Card | None], step: QPointF) -> QRectF:
        """None is a card's back."""
        spread = step * (len(cards) - 1)
        size = _CARD + QSizeF(spread.x(), spread.y())
        area = QRectF(QPointF(self._left, -size.height() / 2), size)

        def paint(painter: QPainter) -> None:
            painter.translate(area.topLeft())
            for card in cards:
                if card:
                    art.paint_face(painter, card, _CARD, self._look)
                else:
                    art.paint_back(painter, _CARD, self._look)
                painter.translate(step)

        self._strokes.append(paint)
        return area

    def _frame(self, area: QRectF, style: Qt.PenStyle) -> None:
        def paint(painter: QPainter) -> None:
            painter.setPen(QPen(QColor(art.GOLD), 2.5, style))
            painter.drawRoundedRect(area, 5, 5)

        self._strokes.append(paint)

    def _lines(self, lines: list[QLineF], colour: str, width: float = 4) -> None:
        def paint(painter: QPainter) -> None:
            painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines(lines)

        self._strokes.append(paint)

    def _disc(self, centre: QPointF, radius: float, colour: str, sign: str) -> None:
        def paint(painter: QPainter) -> None:
            area = QRectF(centre - QPointF(radius, radius), QSizeF(2, 2) * radius)
            font = QFont()
            font.setBold(True)
            font.setPixelSize(round(radius))
            painter.setFont(font)
            painter.setPen(QColor(_INK))
            painter.setBrush(QColor(colour))
            painter.drawEllipse(area)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, sign)

        self._strokes.append(paint)
