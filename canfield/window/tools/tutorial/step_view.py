"""A step of the tutorial, as the panel shows it."""

from collections.abc import Callable, Sequence

from PySide6.QtWidgets import QLabel, QWidget

from canfield.language import tr
from canfield.window.offer import Offer
from canfield.window.panel.section import Section, paragraph, place_paragraph
from canfield.window.widgets.felt_button import Emphasis, FeltButton, arrange_in_rows
from canfield.window.widgets.theme import Theme


class StepView(Section):
    def __init__(self, parent: QWidget, leave: Callable[[], None]) -> None:
        super().__init__(parent)
        self.title, self.progress = paragraph(self), QLabel(self)
        self.explanation, self.instruction = paragraph(self), paragraph(self)
        self.close_button = FeltButton(self, "", leave, Emphasis.FLAT, "close")
        self.buttons = [
            FeltButton(self, "", lambda: self._offers[0].run(), Emphasis.MAIN),
            FeltButton(self, "", lambda: self._offers[1].run()),
        ]
        self._offers: Sequence[Offer] = ()

    def set_offers(self, offers: Sequence[Offer]) -> None:
        """At most two, the main one first."""
        self._offers = offers
        for index, button in enumerate(self.buttons):
            button.setVisible(index < len(offers))
        for button, offer in zip(self.buttons, offers, strict=False):
            button.setText(offer.text)

    def arrange(self, theme: Theme, width: int) -> int:
        self.close_button.setText(tr("Leave the tutorial"))
        side = self.close_button.dress(theme.scaled(0.8)).height()
        self.close_button.setGeometry(width - side, 0, side, side)
        theme.write(self.progress, 0.8, theme.faint_ink)
        theme.write(self.title, 1.1, theme.gold, bold=True)
        theme.write(self.explanation, 0.95, theme.ink)
        theme.write(self.instruction, 1, theme.ink, bold=True)
        progress = self.progress.sizeHint().width()
        left, gap = width - side - progress - theme.pixels(0.2), theme.pixels(0.4)
        self.progress.setGeometry(left, 0, progress, side)
        top = max(0, (side - self.title.fontMetrics().height()) // 2)
        bottom = max(side, place_paragraph(self.title, 0, top, left))
        bottom = place_paragraph(self.explanation, 0, bottom, width)
        bottom = place_paragraph(
            self.instruction, 0, bottom + gap * bool(self.instruction.text()), width
        )
        shown = self.buttons[: len(self._offers)][::-1]  # the main one last, as in a notice
        return arrange_in_rows(shown, theme, bottom + gap, width) if shown else bottom
