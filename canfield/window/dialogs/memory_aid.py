"""Lets the player look through the stock cards already seen."""

from PySide6.QtCore import QSizeF, Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from canfield.engine.advice.memory import remembered_stock
from canfield.engine.wording import card_name
from canfield.language import tr
from canfield.table.art import CARD_RATIO
from canfield.table.items.highlights import HINT
from canfield.table.pictures import card_picture
from canfield.table.scene import TableScene
from canfield.window.dialogs.dialog import Dialog, paragraph

_PER_ROW = 9  # three draws


class MemoryAid(Dialog):
    def __init__(self, parent: QWidget, table: TableScene) -> None:
        super().__init__(parent, tr("Cards already seen"))
        text = tr(
            "The waste, then the stock, in the order of drawing. "
            "Drawing brings the outlined cards to the top of the waste."
        )
        self.content.addWidget(paragraph(text))
        width = max(48, min(parent.width() // 13, parent.height() // 10, 90))
        size = QSizeF(width, round(width * CARD_RATIO))
        grid = QGridLayout()
        grid.setSpacing(2)
        self.cards: list[QLabel] = []
        for index, (card, reachable) in enumerate(remembered_stock(table.game)):
            label = QLabel()
            label.setPixmap(card_picture(card, size, self.devicePixelRatioF(), table.look))
            label.setAccessibleName(card_name(card) if card else tr("card not yet seen"))
            label.setAccessibleDescription(tr("comes to the top") if reachable else "")
            colour = HINT.colour if reachable else "transparent"
            label.setStyleSheet(f"background: {colour}; padding: 4px; border-radius: 7px")
            grid.addWidget(label, *divmod(index, _PER_ROW), Qt.AlignmentFlag.AlignCenter)
            self.cards.append(label)
        grid.setColumnStretch(_PER_ROW, 1)
        self.content.addLayout(grid)
        self.setMinimumWidth(420)
