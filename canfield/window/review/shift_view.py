"""Where the card that explains a mistake lies in the stock, before and after the move."""

from PySide6.QtWidgets import QFormLayout, QWidget

from canfield.engine.advice.stock_strip import groups_around
from canfield.language import tr
from canfield.rules.seen import Seen
from canfield.solver.review.report import ReviewedMove
from canfield.table.art import Look
from canfield.table.items.highlights import POINTED
from canfield.window.panel.card_groups import CardGroups
from canfield.window.widgets.text import Style, Text


class ShiftView(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.rows = [
            (Text(self, Style.CAPTION), CardGroups(self, takes_input=False)) for _ in range(2)
        ]
        form = QFormLayout(self)
        form.setContentsMargins(0, 0, 0, 0)
        form.setVerticalSpacing(0)
        form.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
        for caption, cards in self.rows:
            caption.setWordWrap(False)
            form.addRow(caption, cards)

    def explain(self, seen: Seen, move: ReviewedMove | None, look: Look) -> None:
        card = move.cause.card if move and move.cause else None
        views = groups_around(card, seen, move.move) if move and card else []
        captions = (tr("Before"), tr("After")) if len(views) > 1 else (tr("Stock"), "")
        self.setHidden(not views)
        for place, (caption, cards) in enumerate(self.rows):
            caption.say(captions[place])
            cards.setHidden(place >= len(views))
            if card and place < len(views):
                cards.setAccessibleName(captions[place])
                cards.show_groups(views[place], look, {card: POINTED.colour})
