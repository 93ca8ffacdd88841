"""Switches the language of `tr`, of dates, and of Qt's own dialogs."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from canfield import language
from canfield.wording.dates import players_locale


class Translation(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language = ""
        self._qt_texts = QTranslator(self)

    def set_language(self, code: str) -> bool:
        """Switch to a language, and say whether that changed anything."""
        if code == self._language:
            return False
        self._language = code
        language.install(code)
        QLocale.setDefault(players_locale())
        QCoreApplication.removeTranslator(self._qt_texts)
        folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
        if self._qt_texts.load(f"qtbase_{code}", folder):
            QCoreApplication.installTranslator(self._qt_texts)
        return True
