"""What a screen reader can do to a card or a pile: the same as Enter, Space and the arrows."""

from collections.abc import Callable

from PySide6.QtGui import QAccessibleActionInterface
from PySide6.QtWidgets import QApplication

from canfield.table.geometry import Spot
from canfield.table.view import TableView


class SpotActions(QAccessibleActionInterface):
    def __init__(self, view: TableView, spot: Callable[[], Spot | None]) -> None:
        """`spot` gives None once the card or the pile has left the table."""
        super().__init__()
        self._view, self._spot = view, spot

    def actionNames(self) -> list[str]:
        if self._spot() is None or self._view.watching or QApplication.activeModalWidget():
            return []
        return [self.pressAction(), self.toggleAction(), self.setFocusAction()]

    def doAction(self, name: str) -> None:
        spot = self._spot()
        if spot is None or name not in self.actionNames():
            return
        self._view.setFocus()
        self._view.keyboard.point_at(spot)
        if name != self.setFocusAction():
            self._view.keyboard.act(tap=name == self.pressAction())
            self._view.keyboard.refresh()

    def keyBindingsForAction(self, name: str) -> list[str]:
        return []
