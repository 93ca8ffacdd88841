"""Shows the player's pages of the manual."""

from PySide6.QtCore import QUrl
from PySide6.QtGui import (
    QPixmap,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextImageFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTabWidget, QTextBrowser, QWidget

from canfield.language import SOURCE_LANGUAGE, tr
from canfield.paths import RESOURCES
from canfield.window.dialogs.dialog import Dialog
from canfield.window.dialogs.labelled_table import caption, labelled_table
from canfield.window.settings import Preferences


class Manual(Dialog):
    def __init__(self, parent: QWidget, preferences: Preferences, first_page: str) -> None:
        super().__init__(parent, tr("Manual"))
        titles = {
            "rules": tr("Rules"),
            "guide": tr("Guide"),
            "strategy": tr("Strategy"),
            "keyboard": tr("Keyboard"),
        }
        self.tabs = QTabWidget()
        for page, title in titles.items():
            reader = _reader(_page(page, preferences.language), title)
            if page == "rules":
                ratio, mirrored = parent.devicePixelRatioF(), preferences.left_handed
                picture = labelled_table(preferences.look, ratio, mirrored=mirrored)
                _illustrate(reader.document(), picture, caption())
            self.tabs.addTab(reader, title)
        self.tabs.setCurrentIndex(list(titles).index(first_page))
        self.content.addWidget(self.tabs)
        self.tabs.currentWidget().setFocus()
        self.resize_within_screen(720, 640)


def _page(name: str, language: str) -> str:
    """A page that is not translated is shown in English."""
    files = (RESOURCES / "docs" / code / f"{name}.md" for code in (language, SOURCE_LANGUAGE))
    return next(file for file in files if file.exists()).read_text("utf-8")


def _reader(markdown: str, title: str) -> QTextBrowser:
    reader = QTextBrowser(openLinks=False)
    reader.setAccessibleName(title)
    document = reader.document()
    document.setDocumentMargin(18)
    reader.setMarkdown(markdown)
    _give_air(document)
    return reader


def _illustrate(document: QTextDocument, picture: QPixmap, words: str) -> None:
    """Put a picture and its caption after the paragraph that follows the page's title."""
    image = QTextImageFormat()
    image.setName("picture")
    image.setWidth(picture.deviceIndependentSize().width())
    image.setMaximumWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    document.addResource(QTextDocument.ResourceType.ImageResource, QUrl(image.name()), picture)
    italic = QTextCharFormat()
    italic.setFontItalic(True)
    cursor = QTextCursor(document.begin().next())
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock)
    cursor.insertBlock()
    cursor.insertImage(image)
    cursor.insertBlock()
    cursor.insertText(words, italic)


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
