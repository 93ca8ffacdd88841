"""Answers the dialog that asks for a file."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLineEdit


def choose_file(player, do, path):
    player.choose(do)
    name = player.dialog.findChild(QLineEdit)
    name.setText(str(path))
    QTest.keyClick(name, Qt.Key.Key_Return)
    player.window.activateWindow()  # as a window manager would
    player.settle()
