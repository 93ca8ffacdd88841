"""The strip: the cards already seen, on the felt, in the groups in which they are drawn.

A group is fanned like the waste, so the card in front is the one that comes on top.
"""

from collections.abc import Collection
from functools import lru_cache
from itertools import pairwise

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter, QPen, QPixmap, QPolygonF
from PySide6.QtWidgets import QGraphicsScene

from canfield.engine.advice.stock_strip import Groups, StripCard
from canfield.language import tr
from canfield.rules import Card, RuleSet
from canfield.table import art
from canfield.table.art import Look
from canfield.table.geometry import Geometry, distance
from canfield.table.items.card_layer import pixmap_item
from canfield.table.items.felt import CAPTION_INK, caption_font, stretch_item
from canfield.table.items.highlights import MISTAKE
from canfield.table.pictures import icon_picture, picture

_Z = -1
# In card widths.
_WIDTH, _SINGLE_WIDTH, _HEIGHT = 0.35, 0.305, 0.49
_STEP = 0.215
_GUTTER = 0.26  # under each row, for the signs
_RIM = 0.06  # around the picture, for the outlines
_GROUPS_IN_A_ROW = {1: 8, 2: 4, 3: 3}
# How much of the felt's colour a card takes.
_THIS_PASS, _NEXT_PASS, _OUT_OF_REACH = 0.0, 0.17, 0.42
_PLAYABLE = "#5cf2ac"


class Strip:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.cards: list[StripCard] = []
        """In the order of drawing; none while the strip is hidden."""
        self.areas: list[QRectF] = []
        """What shows of each."""
        self.title = ""
        self._item = pixmap_item()
        self._item.setZValue(_Z)
        scene.addItem(self._item)
        self._painted_for: tuple[Groups, str, Geometry, Look] | None = None

    def show(
        self, groups: Groups, title: str, geometry: Geometry, look: Look, *, stretch: bool
    ) -> None:
        """With `stretch`, the last picture serves for a table of another size."""
        self.cards, self.title = [card for group in groups for card in group], title
        places = _places(groups, geometry)
        self.areas = [QRectF(place) for place in places]
        for (area, shown), (next_area, following) in pairwise(
            zip(self.areas, self.cards, strict=True)
        ):
            # In a preview, the empty place of the waste's card lies under the card before it.
            if area.intersects(next_area) and (following.card or not shown.card):
                area.setRight(next_area.left())
        self._item.setVisible(bool(groups))
        if stretch:
            if self._painted_for:
                stretch_item(self._item, self._painted_for[2].strip, geometry.strip)
        elif groups and self._painted_for != (groups, title, geometry, look):
            self._painted_for = groups, title, geometry, look
            self._paint(places, geometry, look)

    def areas_of(self, cards: Collection[Card]) -> list[QRectF]:
        return [area for it, area in zip(self.cards, self.areas, strict=True) if it.card in cards]

    def place_at(self, point: QPointF, reach: float) -> int | None:
        """The card under a point, unless one that drawing brings up lies within `reach` pixels."""
        away = [distance(point, area) for area in self.areas]
        near = [
            place
            for place, card in enumerate(self.cards)
            if away[place] <= (0 if card.clicks is None else reach)
        ]
        return min(near, key=lambda it: (self.cards[it].clicks is None, away[it]), default=None)

    def _paint(self, places: list[QRectF], geometry: Geometry, look: Look) -> None:
        unit, ratio, room = geometry.card.width(), geometry.pixel_ratio, geometry.strip
        line, last = _title_height(geometry), places[-1]
        key = QRectF(room.left(), last.bottom() + 0.8 * _gutter(last), room.width(), line)
        corner = geometry.snapped(room.topLeft() - QPointF(_RIM, _RIM) * unit)
        area = QRectF(corner, key.bottomRight() + QPointF(_RIM, _RIM) * unit)

        def paint(painter: QPainter) -> None:
            painter.translate(-corner)
            painter.setFont(caption_font(geometry))
            painter.setPen(CAPTION_INK)
            title = QFontMetricsF(painter.font()).elidedText(
                self.title, Qt.TextElideMode.ElideRight, room.width()
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft, title)
            if any(_has_arrow(it, geometry.rules) for it in self.cards):
                _paint_key(painter, key, room, ratio)
            entries = zip(self.cards, places, self.areas, strict=True)
            for shown, place, part in sorted(entries, key=lambda it: it[0].card is not None):
                shade = _shade(shown, in_front=part == place)
                face = _small_card(
                    shown.card, *place.size().toTuple(), part.width(), shade, ratio, look
                )
                painter.drawPixmap(place.topLeft(), face)
                _paint_sign(painter, shown, part, geometry)
            for shown, part in zip(self.cards, self.areas, strict=True):
                if shown.playable and not shown.next_pass:
                    _paint_outline(painter, part, unit)

        self._item.setPixmap(picture(area.size(), ratio, paint))
        self._item.setPos(corner)
        self._item.resetTransform()


def _title_height(geometry: Geometry) -> float:
    return 1.4 * QFontMetricsF(caption_font(geometry)).height()


def _gutter(card: QRectF) -> float:
    return card.height() * _GUTTER / _HEIGHT


def _rows_needed(rules: RuleSet) -> int:
    """At most, so that the cards keep one size throughout a game."""
    return 4 if rules.cards_per_draw > 1 and not rules.draw_shrinks else 5


def _places(groups: Groups, geometry: Geometry) -> list[QRectF]:
    unit, room, rules = geometry.card.width(), geometry.strip, geometry.rules
    top = room.top() + _title_height(geometry)
    pitch = min((_HEIGHT + _GUTTER) * unit, (room.bottom() - top) / _rows_needed(rules))
    left, places = 0.0, []
    for group in groups:
        size = len(group) if rules.draw_shrinks else rules.cards_per_draw
        card = QPointF(_WIDTH * unit, pitch * _HEIGHT / (_HEIGHT + _GUTTER))
        if size == 1:
            card.setX(_SINGLE_WIDTH * unit)
        width = card.x() + (size - 1) * _STEP * unit
        if left + width > room.width() + 1:
            left, top = 0, top + pitch
        for depth in range(len(group)):
            corner = geometry.snapped(QPointF(room.left() + left + depth * _STEP * unit, top))
            places.append(QRectF(corner, QSizeF(*geometry.snapped(card).toTuple())))
        left += (room.width() - width) / (_GROUPS_IN_A_ROW[size] - 1)
    return places


def _shade(shown: StripCard, *, in_front: bool) -> float:
    """Only the card in front of a group is ever lit, whatever the next pass brings."""
    if shown.clicks is None or not in_front:
        return _OUT_OF_REACH
    return _NEXT_PASS if shown.next_pass else _THIS_PASS


@lru_cache(maxsize=128)
def _small_card(
    card: Card | None,
    width: float,
    height: float,
    showing: float,
    shade: float,
    pixel_ratio: float,
    look: Look,
) -> QPixmap:
    """Only an empty place for None, a card not yet seen."""
    area, felt = QRectF(0, 0, width, height), art.table_colour(look)

    def paint(painter: QPainter) -> None:
        line = max(1, round(width * pixel_ratio / 50)) / pixel_ratio
        inside, radius = area.adjusted(line / 2, line / 2, -line / 2, -line / 2), 0.12 * width
        if card is None:
            painter.setClipRect(QRectF(0, 0, showing, height))
            painter.setPen(QPen(QColor(255, 255, 255, 44), line))
            painter.setBrush(QColor(0, 0, 0, 22))
            painter.drawRoundedRect(inside, radius, radius)
            return
        painter.setPen(QPen(felt.darker(170), line))
        painter.setBrush(_mixed(QColor(art.PAPER), felt, shade))
        painter.drawRoundedRect(inside, radius, radius)
        ink = art.suit_colour(card.suit, look).darker(round(100 + 50 * shade))
        rank = QRectF(0.14 * showing, 0.14 * height, 0.78 * showing, 0.32 * height)
        art.paint_rank(painter, card.rank, rank, ink, look)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        art.paint_suit(painter, card.suit, rank.center().x(), 0.7 * height, 0.29 * height)

    return picture(area.size(), pixel_ratio, paint)


def _mixed(colour: QColor, other: QColor, share: float) -> QColor:
    return QColor.fromRgbF(
        colour.redF() + share * (other.redF() - colour.redF()),
        colour.greenF() + share * (other.greenF() - colour.greenF()),
        colour.blueF() + share * (other.blueF() - colour.blueF()),
    )


@lru_cache(maxsize=8)
def _sign(icon: str, side: int, pixel_ratio: float, disc: str = "") -> QPixmap:
    def paint(painter: QPainter) -> None:
        if disc:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(disc))
            painter.drawEllipse(QRectF(0, 0, side, side))
        inset, ink = round(0.1 * side), QColor(disc).darker(600) if disc else CAPTION_INK
        painter.drawPixmap(inset, inset, icon_picture(icon, side - 2 * inset, pixel_ratio, ink))

    return picture(QSizeF(side, side), pixel_ratio, paint)


def _has_arrow(shown: StripCard, rules: RuleSet) -> bool:
    """Where cards are drawn one by one they all come back, so only the playable ones get it."""
    return bool(shown.next_pass and shown.card and (shown.playable or rules.cards_per_draw > 1))


def _paint_sign(painter: QPainter, shown: StripCard, part: QRectF, geometry: Geometry) -> None:
    """On the felt under a card, so that it hides nothing.

    A pointer for the waste's card; the arrow of the empty stock for one of the next pass; in a
    preview, a cross for one that would no longer come.
    """
    side = round(0.63 * _gutter(part))
    top = QPointF(part.center().x(), part.bottom() + 0.1 * side)
    corner = geometry.snapped(top - QPointF(side / 2, 0))
    if shown.shifted_away:
        painter.drawPixmap(corner, _sign("close", side, geometry.pixel_ratio, MISTAKE.colour))
    elif shown.clicks == 0:
        feet = (top + QPointF(way * side, 0.7 * side) for way in (-0.45, 0.45))
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(art.GOLD))
        painter.drawPolygon(QPolygonF([top + QPointF(0, 0.1 * side), *feet]))
    elif _has_arrow(shown, geometry.rules):
        disc = _PLAYABLE if shown.playable else ""
        painter.drawPixmap(corner, _sign("turn-over", side, geometry.pixel_ratio, disc))


def _paint_outline(painter: QPainter, part: QRectF, unit: float) -> None:
    painter.setPen(QPen(QColor(_PLAYABLE), max(2, 0.025 * unit)))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawRoundedRect(part, 0.04 * unit, 0.04 * unit)


def _paint_key(painter: QPainter, line: QRectF, room: QRectF, pixel_ratio: float) -> None:
    """Says what the arrow means, where there is room."""
    side, words = round(0.75 * line.height()), tr("on the next pass")
    text = line.adjusted(1.2 * side, 0, 0, 0)
    if room.contains(line) and painter.fontMetrics().horizontalAdvance(words) < text.width():
        corner = QPointF(line.left(), round(line.center().y() - side / 2))
        painter.drawPixmap(corner, _sign("turn-over", side, pixel_ratio))
        painter.drawText(text, Qt.AlignmentFlag.AlignVCenter | Qt.AlignmentFlag.AlignLeft, words)
