"""What is printed on the felt: the places of the piles, and their captions."""

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPixmap
from PySide6.QtWidgets import QApplication, QGraphicsScene

from canfield.engine.wording import pile_name
from canfield.language import tr
from canfield.rules import Pile, Position
from canfield.rules.moves import FOUNDATIONS, PILES
from canfield.table import art
from canfield.table.art import Look
from canfield.table.geometry import Geometry
from canfield.table.items.card_item import pixmap_item
from canfield.table.pictures import icon_picture, picture

_Z = -2
_CAPTIONED = (Pile.STOCK, Pile.WASTE, Pile.RESERVE, Pile.FOUNDATION)
_INK = QColor(255, 255, 255, 120)


class Markings:
    def __init__(self, scene: QGraphicsScene) -> None:
        self.slots = {pile: pixmap_item() for pile in PILES}
        self._captions = {pile: pixmap_item() for pile in _CAPTIONED}
        self._tray = pixmap_item()
        self.captions: dict[Pile, str] = {}
        self._painted_for: tuple[object, ...] = ()
        for item in (self._tray, *self.slots.values(), *self._captions.values()):
            item.setZValue(_Z)
            scene.addItem(item)

    def show(self, position: Position, geometry: Geometry, look: Look) -> None:
        turns_over = bool(position.stock or position.waste)
        wanted = (geometry, look, position.base, turns_over)
        if wanted != self._painted_for:
            self._painted_for, self.captions = wanted, {}
            self._paint_slots(position.base, turns_over, geometry, look)
            self._paint_tray(geometry)
        for pile, item in self._captions.items():
            text = _caption_text(position, pile)
            if self.captions.get(pile) != text:
                self.captions[pile] = text
                item.setPixmap(_caption(text, geometry.caption(pile), geometry))
                item.setPos(geometry.snapped(geometry.caption(pile).topLeft()))

    def _paint_tray(self, geometry: Geometry) -> None:
        tray, unit = geometry.tray(), geometry.card.width()

        def paint(painter: QPainter) -> None:
            line = max(1, unit * 0.01)
            painter.setPen(QPen(QColor(233, 200, 120, 150), line))
            painter.setBrush(QColor(0, 0, 0, 36))
            area = tray.translated(-tray.topLeft()).adjusted(line, line, -line, -line)
            painter.drawRoundedRect(area, 0.14 * unit, 0.14 * unit)

        self._tray.setPixmap(picture(tray.size(), geometry.pixel_ratio, paint))
        self._tray.setPos(geometry.snapped(tray.topLeft()))

    def _paint_slots(self, base: int, turns_over: bool, geometry: Geometry, look: Look) -> None:
        area = QRectF(0, 0, geometry.card.width(), geometry.card.height())
        plain = picture(area.size(), geometry.pixel_ratio, lambda painter: _slot(painter, area))
        middle = QRectF(0, 0, area.width() * 0.52, area.width() * 0.52)
        middle.moveCenter(area.center())
        foundation, stock = QPixmap(plain), QPixmap(plain)
        with QPainter(foundation) as painter:
            art.paint_rank(painter, base, middle, _INK, look)
        if turns_over:
            arrow = icon_picture("turn-over", middle.width(), geometry.pixel_ratio, _INK)
            with QPainter(stock) as painter:
                painter.drawPixmap(middle.topLeft(), arrow)
        for pile, item in self.slots.items():
            item.setPixmap(
                foundation if pile in FOUNDATIONS else stock if pile is Pile.STOCK else plain
            )
            item.setPos(geometry.slot(pile).topLeft())


def _slot(painter: QPainter, area: QRectF) -> None:
    line, radius = max(1, area.width() * 0.012), art.CORNER * area.width()
    painter.setPen(QPen(QColor(255, 255, 255, 64), line))
    painter.setBrush(QColor(0, 0, 0, 30))
    painter.drawRoundedRect(area.adjusted(line, line, -line, -line), radius, radius)


def _caption_text(position: Position, pile: Pile) -> str:
    if pile is Pile.FOUNDATION:
        return tr("Foundations")
    if pile is Pile.WASTE:
        return pile_name(pile)
    return f"{pile_name(pile)} · {len(position.cards(pile))}"


def _caption(text: str, strip: QRectF, geometry: Geometry) -> QPixmap:
    def paint(painter: QPainter) -> None:
        font, unit = QApplication.font(), geometry.card.width()
        font.setPixelSize(round(max(min(10, unit * 0.18), unit * 0.125)))
        painter.setFont(font)
        painter.setPen(QColor(255, 255, 255, 225))
        painter.drawText(strip.translated(-strip.topLeft()), Qt.AlignmentFlag.AlignCenter, text)

    return picture(strip.size(), geometry.pixel_ratio, paint)
