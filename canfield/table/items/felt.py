"""The cloth, and what is printed on it: the places of the piles, captions and the base rank."""

from collections.abc import Iterator

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPen, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsScene

from canfield.language import tr
from canfield.rules import Pile, Position
from canfield.rules.moves import DRAW, FOUNDATIONS, PILES
from canfield.table import art
from canfield.table.art import Look
from canfield.table.art.look import readable_font
from canfield.table.geometry import Geometry
from canfield.table.items.card_layer import FLYING_Z, pixmap_item
from canfield.table.pictures import blank_felt, icon_picture, paint_felt_in_bands, picture
from canfield.wording.names import passes_left, pile_name, rank_name

CAPTION_INK = QColor(248, 242, 224, 215)

_CLOTH_Z, _Z = -3, -2
_CAPTIONED = (Pile.STOCK, Pile.WASTE, Pile.RESERVE)
_INK = QColor(255, 255, 255, 120)
_CENTRED = Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextWordWrap


class Felt:
    def __init__(self, scene: QGraphicsScene) -> None:
        self._item = pixmap_item()
        self._item.setZValue(_CLOTH_Z)
        scene.addItem(self._item)
        self._painted_for: object = None

    def stretch(self, geometry: Geometry) -> None:
        old, new = self._item.pixmap().deviceIndependentSize(), geometry.size
        if self._painted_for:
            scale = QTransform.fromScale(new.width() / old.width(), new.height() / old.height())
            self._item.setTransform(scale)

    def painting_steps(self, geometry: Geometry, look: Look) -> Iterator[None]:
        if (wanted := (geometry.size, geometry.pixel_ratio, look.table)) != self._painted_for:
            pixmap = blank_felt(geometry.size, geometry.pixel_ratio)
            yield from paint_felt_in_bands(pixmap, look)
            self._item.setPixmap(pixmap)
            self._painted_for = wanted
        self._item.resetTransform()


class Markings:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.slots = {pile: pixmap_item() for pile in PILES}
        self.captions: dict[Pile, str] = {}
        self.stock_label = self.base_label = ""
        self._captions = {pile: pixmap_item() for pile in _CAPTIONED}
        self._base, self._stock_label = pixmap_item(), pixmap_item()
        self._painted_for: tuple[Geometry, Look, int, bool] | None = None
        self._names_fit = True
        self._piles = {
            **{item: pile for pile, item in (*self.slots.items(), *self._captions.items())},
            self._base: FOUNDATIONS[0],
            self._stock_label: Pile.STOCK,
        }
        for item in self._piles:
            item.setZValue(_Z)
            scene.addItem(item)
        self._stock_label.setZValue(FLYING_Z - 3)

    def stretch(self, geometry: Geometry) -> None:
        """Follow the piles to a table of another size, without painting anything."""
        if not self._painted_for:
            return
        old = self._painted_for[0]
        for item, pile in self._piles.items():
            if pile in old.rules.piles and pile in geometry.rules.piles:
                stretch_item(item, old.slot(pile), geometry.slot(pile))

    def show(self, position: Position, geometry: Geometry, look: Look) -> None:
        last_pass = position.redeals_left == 0 or position.refusal(DRAW) is not None
        wanted = (geometry, look, position.base, last_pass)
        if restyled := wanted != self._painted_for:
            self._painted_for, self.captions = wanted, {}
            for item in self._piles:
                item.resetTransform()
            self._paint_slots(position.base, not last_pass, geometry, look)
            self._paint_base(position, geometry)
            self._names_fit = _names_fit(geometry)
        for pile, item in self._captions.items():
            count = len(position.cards(pile))
            text = f"{pile_name(pile)} · {count}" if self._names_fit else str(count)
            if self.captions.get(pile) != text:
                self.captions[pile], line = text, geometry.caption(pile)
                item.setPixmap(_caption(text, line, geometry))
                item.setPos(geometry.snapped(line.topLeft()))
        label = "\n".join(passes_left(position))
        if restyled or label != self.stock_label:
            self.stock_label = label
            self._paint_stock_label(label, geometry)

    def _paint_base(self, position: Position, geometry: Geometry) -> None:
        """The base rank, in a line that sets the foundations apart from the columns."""
        self.base_label = tr("Base rank: {rank}").format(rank=rank_name(position.base))
        place, unit = geometry.caption(FOUNDATIONS[0]), geometry.card.width()
        area, gold = place.translated(-place.topLeft()), QColor(art.GOLD)
        area.setTop(0.06 * unit)

        def paint(painter: QPainter) -> None:
            font = caption_font(geometry)
            font.setBold(True)
            painter.setFont(font)
            painter.setPen(gold)
            painter.drawText(area, Qt.AlignmentFlag.AlignCenter, self.base_label)
            words = QFontMetricsF(font).horizontalAdvance(self.base_label) + 0.24 * unit
            length, y = max(0, area.width() - words) / 2, round(area.center().y()) + 0.5
            gold.setAlphaF(0.5)
            painter.setPen(QPen(gold, max(1, round(0.008 * unit))))
            painter.drawLine(QLineF(0, y, length, y))
            painter.drawLine(QLineF(area.width() - length, y, area.width(), y))

        self._base.setPixmap(picture(place.size(), geometry.pixel_ratio, paint))
        self._base.setPos(geometry.snapped(place.topLeft()))

    def _paint_slots(self, base: int, turns_over: bool, geometry: Geometry, look: Look) -> None:
        area = QRectF(0, 0, geometry.card.width(), geometry.card.height())
        plain = picture(area.size(), geometry.pixel_ratio, lambda painter: _slot(painter, area))
        middle = QRectF(0, 0, area.width() * 0.52, area.width() * 0.52)
        middle.moveCenter(area.center())
        foundation, stock = QPixmap(plain), QPixmap(plain)
        fan = QRectF(QPointF(), geometry.marked_place(Pile.WASTE).size())
        waste = picture(fan.size(), geometry.pixel_ratio, lambda painter: _slot(painter, fan))
        pictures = {Pile.STOCK: stock, Pile.WASTE: waste, **dict.fromkeys(FOUNDATIONS, foundation)}
        with QPainter(foundation) as painter:
            art.paint_rank(painter, base, middle, _INK, look)
        if geometry.rules.passes:  # above the label
            middle.moveTop(0.16 * area.width())
        sign = "turn-over" if turns_over else "close"
        with QPainter(stock) as painter:
            icon = icon_picture(sign, middle.width(), geometry.pixel_ratio, _INK)
            painter.drawPixmap(middle.topLeft(), icon)
        for pile, item in self.slots.items():
            item.setVisible(pile in geometry.rules.piles)
            if item.isVisible():
                item.setPixmap(pictures.get(pile, plain))
                item.setPos(geometry.slot(pile).topLeft())

    def _paint_stock_label(self, text: str, geometry: Geometry) -> None:
        self._stock_label.setVisible(bool(text))
        if not text:
            return
        slot, unit, font = geometry.slot(Pile.STOCK), geometry.card.width(), caption_font(geometry)
        area = QRectF(0, 0, 0.94 * unit, slot.height())
        needed = QFontMetricsF(font).boundingRect(area, _CENTRED, text)
        if needed.width() > unit or needed.height() > unit:  # the panel says it too
            self._stock_label.hide()
            return
        area.setHeight(needed.height() + 0.08 * unit)

        def paint(painter: QPainter) -> None:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(QColor(16, 18, 22, 215))
            painter.drawRoundedRect(area, 0.05 * unit, 0.05 * unit)
            painter.setFont(font)
            painter.setPen(QColor(art.CREAM))
            painter.drawText(area, _CENTRED, text)

        self._stock_label.setPixmap(picture(area.size(), geometry.pixel_ratio, paint))
        corner = slot.bottomRight() - area.bottomRight()
        self._stock_label.setPos(geometry.snapped(corner - area.topRight() * 0.032))
        self._stock_label.moveBy(0, -round(0.1 * unit))


def stretch_item(item: QGraphicsItem, old: QRectF, new: QRectF) -> None:
    """Show at `new` what was painted for `old`."""
    scale = new.width() / old.width()
    shift = new.topLeft() + (item.pos() - old.topLeft()) * scale - item.pos()
    item.setTransform(QTransform(scale, 0, 0, scale, shift.x(), shift.y()))


def _slot(painter: QPainter, area: QRectF) -> None:
    unit = area.height() / art.CARD_RATIO
    line, radius = max(1, 0.012 * unit), art.CORNER * unit
    painter.setPen(QPen(QColor(255, 255, 255, 64), line))
    painter.setBrush(QColor(0, 0, 0, 30))
    painter.drawRoundedRect(area.adjusted(line, line, -line, -line), radius, radius)


def caption_font(geometry: Geometry) -> QFont:
    return readable_font(geometry.card.width() * 0.125)


def _names_fit(geometry: Geometry) -> bool:
    metrics = QFontMetricsF(caption_font(geometry))
    return all(
        metrics.horizontalAdvance(f"{pile_name(it)} · 00") <= geometry.caption(it).width()
        for it in _CAPTIONED
    )


def _caption(text: str, line: QRectF, geometry: Geometry) -> QPixmap:
    def paint(painter: QPainter) -> None:
        painter.setFont(caption_font(geometry))
        painter.setPen(CAPTION_INK)
        area = line.translated(-line.topLeft()).adjusted(0, 0.06 * geometry.card.width(), 0, 0)
        painter.drawText(area, Qt.AlignmentFlag.AlignCenter, text)

    return picture(line.size(), geometry.pixel_ratio, paint)
