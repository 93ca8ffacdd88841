"""The dialogs' button that copies a game's result."""

from collections.abc import Callable

from PySide6.QtWidgets import QDialogButtonBox, QPushButton

from canfield.language import tr
from canfield.storage.record import Summary


class ShareButton(QPushButton):
    def __init__(self, box: QDialogButtonBox, share: Callable[[int], bool]) -> None:
        super().__init__(autoDefault=False)
        self._share = share
        self._game: Summary | None = None
        box.addButton(self, QDialogButtonBox.ButtonRole.ActionRole)
        self.clicked.connect(self._copy)

    def offer(self, game: Summary | None) -> None:
        self._game = game
        self.setText(tr("&Share"))
        self.setEnabled(game is not None and game.is_finished)

    def _copy(self) -> None:
        if self._game and self._share(self._game.id):
            self.setText(tr("Copied!"))
