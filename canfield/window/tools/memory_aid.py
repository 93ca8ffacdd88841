"""The stock cards already seen, kept up to date while the player goes on playing."""

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPen
from PySide6.QtWidgets import QLabel

from canfield.engine.advice.memory import Remembered, remembered_stock
from canfield.engine.game import Change
from canfield.engine.session import Session
from canfield.engine.wording.names import card_name
from canfield.language import tr
from canfield.table import art
from canfield.table.art import Look
from canfield.table.items.highlights import HINT
from canfield.table.pictures import picture
from canfield.table.scene import TableScene
from canfield.window.panel.panel import Panel
from canfield.window.panel.section import Tool, paragraph, place_paragraph
from canfield.window.widgets.felt_button import Emphasis, FeltButton
from canfield.window.widgets.theme import Theme, faded

_EMS_FOR_A_LONG_ROW = 33
_PER_ROW, _PER_LONG_ROW = 12, 18  # whole draws of one, two or three
_CHIP_RATIO = 1.45


class MemoryAid(Tool):
    extra_height = 3.0  # a hint shows above it

    def __init__(self, session: Session, panel: Panel, scene: TableScene) -> None:
        super().__init__(panel)
        self._session, self._panel, self._scene = session, panel, scene
        self._legend = paragraph(self)
        self.cards = QLabel(self)
        self.close_button = FeltButton(self, tr("Close"), self.leave, Emphasis.FLAT, "close")

    def leave(self) -> None:
        self._panel.close_tool(self)

    def arrange(self, theme: Theme, width: int) -> int:
        side = self.close_button.dress(theme.scaled(0.8)).height()
        self.close_button.setGeometry(width - side, 0, side, side)
        self._legend.setText(
            tr("The waste, then the stock. Drawing lets you reach the cards outlined in yellow.")
        )
        theme.write(self._legend, 0.8, theme.ink)
        top = max(side, place_paragraph(self._legend, 0, 0, width - side)) + theme.pixels(0.2)
        cards = remembered_stock(self._session.game)
        self.cards.setAccessibleName(tr("Cards already seen"))
        self.cards.setAccessibleDescription(", ".join(map(_in_words, cards)))
        per_row = _PER_LONG_ROW if width > theme.pixels(_EMS_FOR_A_LONG_ROW) else _PER_ROW
        pitch = min(width / per_row, 2 * theme.em)
        size = QSizeF(width, -(-len(cards) // per_row) * pitch * _CHIP_RATIO + 1)

        def paint(painter: QPainter) -> None:
            for index, card in enumerate(cards):
                row, column = divmod(index, per_row)
                area = QRectF(column * pitch, row * pitch * _CHIP_RATIO, pitch, pitch * _CHIP_RATIO)
                _paint_chip(painter, card, area.adjusted(2, 2, -2, -2), theme, self._scene.look)

        self.cards.setPixmap(picture(size, self.devicePixelRatioF(), paint))
        self.cards.setGeometry(0, top, width, round(size.height()))
        return top + round(size.height())

    def follow(self, change: Change) -> None:
        self._panel.arrange()


def _paint_chip(
    painter: QPainter, card: Remembered, area: QRectF, theme: Theme, look: Look
) -> None:
    unit = area.width()
    painter.setPen(QPen(QColor(HINT.colour), 3) if card.reachable else Qt.PenStyle.NoPen)
    paper = faded(theme.ink, 1 if card.reachable else 0.72) if card.card else faded(theme.ink, 0.15)
    painter.setBrush(paper)
    painter.drawRoundedRect(area, 0.14 * unit, 0.14 * unit)
    if card.card:
        ink = art.suit_colour(card.card.suit, look)
        rank = QRectF(area.left() + 0.14 * unit, area.top() + 0.14 * unit, 0.72 * unit, 0.58 * unit)
        art.paint_rank(painter, card.card.rank, rank, ink, look)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(ink)
        middle = area.center().x(), area.bottom() - 0.38 * unit
        art.paint_suit(painter, card.card.suit, *middle, 0.52 * unit)


def _in_words(card: Remembered) -> str:
    name = card_name(card.card) if card.card else tr("card not yet seen")
    return tr("{card} (can be reached)").format(card=name) if card.reachable else name
