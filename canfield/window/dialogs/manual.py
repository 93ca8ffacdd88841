"""Shows the player's pages of the manual."""

from PySide6.QtGui import QTextCursor, QTextDocument, QTextTable
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from canfield.language import tr
from canfield.paths import RESOURCES
from canfield.window.dialogs.dialog import Dialog


class Manual(Dialog):
    def __init__(self, parent: QWidget, language: str, first_page: str) -> None:
        super().__init__(parent, tr("Manual"))
        titles = {"rules": tr("Rules"), "guide": tr("Guide"), "keyboard": tr("Keyboard")}
        self.tabs = QTabWidget()
        for page, title in titles.items():
            text = (RESOURCES / "docs" / language / f"{page}.md").read_text(encoding="utf-8")
            self.tabs.addTab(_reader(text, title), title)
        self.tabs.setCurrentIndex(list(titles).index(first_page))
        self.content.addWidget(self.tabs)
        self.tabs.currentWidget().setFocus()
        self.resize_within_screen(720, 640)


def _reader(markdown: str, title: str) -> QTextBrowser:
    reader = QTextBrowser(openLinks=False)
    reader.setAccessibleName(title)
    document = reader.document()
    document.setDocumentMargin(18)
    reader.setMarkdown(markdown)
    _give_air(document)
    return reader


def _give_air(document: QTextDocument) -> None:
    """Qt's Markdown sets headings and table cells tight, and takes no style sheet."""
    block = document.begin().next()
    while block.isValid():
        if block.blockFormat().headingLevel():
            spaced = block.blockFormat()
            spaced.setTopMargin(18)
            spaced.setBottomMargin(6)
            QTextCursor(block).setBlockFormat(spaced)
        block = block.next()
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            padded = frame.format()
            padded.setCellPadding(5)
            padded.setCellSpacing(0)
            padded.setBorderCollapse(True)
            frame.setFormat(padded)
