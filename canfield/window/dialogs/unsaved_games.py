"""Warns that quitting would lose games that could not be saved."""

from PySide6.QtWidgets import QDialogButtonBox, QWidget

from canfield.language import tr
from canfield.storage.live_store import LiveStore, Trouble
from canfield.window.dialogs.dialog import Dialog, heading, paragraph
from canfield.window.notices.trouble_notices import explain


class UnsavedGames(Dialog):
    """Is accepted to quit all the same."""

    def __init__(self, parent: QWidget, count: int, storage: LiveStore) -> None:
        super().__init__(parent, "Canfield", QDialogButtonBox.StandardButton.NoButton)
        assert storage.path
        self.content.addWidget(heading(tr("%n game(s) could not be saved", "", count), 1.2))
        self.content.addWidget(paragraph(tr("If you quit now, your latest moves will be lost.")))
        self.content.addWidget(paragraph(explain(storage.trouble or Trouble.LOCKED, storage.path)))
        self.quit_button = self.add_button(tr("Quit anyway"))
        self.quit_button.clicked.connect(self.accept)
        self.stay_button = self.buttons.addButton(
            tr("Keep Canfield open"), QDialogButtonBox.ButtonRole.RejectRole
        )
        self.stay_button.setDefault(True)
        self.setMinimumWidth(440)
