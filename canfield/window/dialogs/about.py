"""The game's version, and the notices that its libraries require."""

import platform

import PySide6
from PySide6.QtCore import QSize, Qt, qVersion
from PySide6.QtGui import QFontDatabase, QIcon
from PySide6.QtWidgets import QComboBox, QGridLayout, QLabel, QPlainTextEdit, QWidget

from canfield import __version__
from canfield.language import tr
from canfield.paths import RESOURCES
from canfield.window.dialogs.dialog import Dialog, heading, paragraph


class About(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("About Canfield"))
        logo = QLabel()
        icon = QIcon(str(RESOURCES / "icons" / "canfield.svg"))
        logo.setPixmap(icon.pixmap(QSize(112, 112), self.devicePixelRatioF()))
        pitch = tr(
            "The solitaire that knows whether you can still win, and how. "
            "It never uses the network."
        )
        libraries = tr(
            "It uses Qt {qt} and PySide6 {pyside}, © The Qt Company Ltd and other contributors, "
            "under the GNU LGPL version 3, and Python {python}, © Python Software Foundation, "
            "under the PSF licence."
        ).format(qt=qVersion(), pyside=PySide6.__version__, python=platform.python_version())
        grid = QGridLayout()
        grid.setSpacing(10)
        grid.setColumnStretch(1, 1)
        grid.addWidget(logo, 0, 0, 3, 1, Qt.AlignmentFlag.AlignTop)
        grid.addWidget(heading(f"Canfield {__version__}", 1.8), 0, 1)
        grid.addWidget(paragraph(pitch), 1, 1)
        grid.addWidget(paragraph(libraries), 2, 1)
        self.content.addLayout(grid)
        self.licences_button = self.add_button(tr("&Licences"))
        self.licences_button.clicked.connect(lambda: Licences(self).open())
        self.setMinimumWidth(500)


class Licences(Dialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent, tr("Licences"))
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self._files = sorted((RESOURCES / "licences").glob("*.txt"))
        self.names = QComboBox()
        self.names.setAccessibleName(tr("Licences"))
        self.text = QPlainTextEdit(readOnly=True)
        self.text.setFont(QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont))
        self.names.currentIndexChanged.connect(self._show)
        self.names.addItems([file.stem for file in self._files])
        self.content.addWidget(self.names)
        self.content.addWidget(self.text)
        self.resize_within_screen(720, 560)

    def _show(self, index: int) -> None:
        self.text.setPlainText(self._files[index].read_text(encoding="utf-8"))
