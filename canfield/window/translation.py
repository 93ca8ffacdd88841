"""Puts Qt's translators behind `tr`."""

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QObject, QTranslator

from canfield import language
from canfield.language import tr
from canfield.wording.dates import players_locale


class Translation(QObject):
    """The game's catalogue and Qt's own, for as long as this object lives."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._language = ""
        self._translators = {
            ("canfield", str(language.CATALOGUES)): QTranslator(self),
            ("qtbase", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)): QTranslator(
                self
            ),
        }

    def set_language(self, code: str) -> bool:
        """Switch to a language, and say whether that changed anything."""
        if code == self._language:
            return False
        self._language = code
        for (name, folder), translator in self._translators.items():
            QCoreApplication.removeTranslator(translator)
            if translator.load(f"{name}_{code}", folder):
                QCoreApplication.installTranslator(translator)
        language.install(_translate)
        QLocale.setDefault(players_locale())
        return True


def own_name(code: str) -> str:
    """What a language calls itself, whichever one is in use."""
    catalogue = QTranslator()
    catalogue.load(f"canfield_{code}", str(language.CATALOGUES))
    with language.translating_with(lambda *text: catalogue.translate("", *text) or text[0]):
        return tr("English", "the name of this language, as the menu lists it")


def _translate(source: str, comment: str, n: int) -> str:
    # lupdate files a plain tr() call under the empty context.
    return QCoreApplication.translate("", source, comment, n)
