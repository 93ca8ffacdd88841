"""The buttons under a message: one main action, and at most two beside it."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from canfield.window.button_spec import ButtonSpec
from canfield.window.widgets.felt_button import Emphasis, FeltButton
from canfield.window.widgets.layouts import WrappingRow

_MOST_OFFERS = 3


class ButtonRow(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self._offers: Sequence[ButtonSpec] = ()
        self._all = [FeltButton(self, partial(self._run, it)) for it in range(_MOST_OFFERS)]
        self.setLayout(WrappingRow(*self._all))
        self.offer(())

    @property
    def buttons(self) -> list[FeltButton]:
        """Those that show."""
        return self._all[: len(self._offers)]

    def offer(self, offers: Sequence[ButtonSpec], *, leads: bool = True) -> None:
        """The main one comes first. It is gold unless another message `leads`."""
        assert len(offers) <= _MOST_OFFERS
        self._offers = offers
        self._all[0].emphasise(Emphasis.MAIN if leads else Emphasis.OUTLINED)
        for button, offer in zip(self._all, offers, strict=False):
            button.icon_name = "eye" if offer.help_note else ""
            button.confirmation = button.confirmation if button.text() == offer.text else ""
            button.write(offer.text, offer.help_note)
        for index, button in enumerate(self._all):
            button.setHidden(index >= len(offers))
        self.setHidden(not offers)

    def _run(self, index: int) -> None:
        button, offer = self._all[index], self._offers[index]
        button.confirmation = offer.confirmation
        button.update()
        offer.run()
