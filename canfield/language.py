"""`tr`, for every layer: Qt's translator serves it in the window, the `.ts` file elsewhere."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache, partial

from canfield.paths import RESOURCES

DEFAULT_LANGUAGE = "fr"
CATALOGUES = RESOURCES / "translations"
LANGUAGES = sorted(
    (file.stem.removeprefix("canfield_") for file in CATALOGUES.glob("canfield_*.ts")),
    key=lambda code: (code != DEFAULT_LANGUAGE, code),
)
"""The code of each language that has a catalogue, the default first."""

Translator = Callable[[str, str, int], str]


def _untranslated(source: str, _comment: str, n: int) -> str:
    return source.replace("%n", str(n))


_translator: Translator = _untranslated


def tr(source: str, comment: str = "", n: int = -1) -> str:
    """Translate an English text. Pass `n` by position: lupdate sees no plural otherwise."""
    return _translator(source, comment, n)


def install(translator: Translator = _untranslated) -> None:
    """Make `tr` use this translator; without one, texts stay as the source has them."""
    global _translator
    _translator = translator


def install_without_qt(language: str) -> None:
    """Translate from the catalogue's source, for the commands that must not import Qt."""
    install(translator_without_qt(language))


def translator_without_qt(language: str) -> Translator:
    return partial(_look_up, language)


@contextmanager
def translating_with(translator: Translator) -> Iterator[None]:
    """Make `tr` use another language for a moment."""
    before = _translator
    install(translator)
    try:
        yield
    finally:
        install(before)


def _look_up(language: str, source: str, comment: str, n: int) -> str:
    forms = _catalogue(language).get((source, comment), [source])
    form = _plural_rule(language)(n) if len(forms) > 1 else 0
    return _untranslated(forms[min(form, len(forms) - 1)], comment, n)


@cache
def _plural_rule(language: str) -> Callable[[int], int]:
    """Which form a count takes. Qt knows this by itself; without it, the catalogue says."""
    from gettext import c2py

    with translating_with(translator_without_qt(language)):
        return c2py(tr("n != 1", "the plural rule, as in gettext’s Plural-Forms"))


@cache
def _catalogue(language: str) -> dict[tuple[str, str], list[str]]:
    from xml.etree import ElementTree  # only paid for when there is something to say

    root = ElementTree.parse(CATALOGUES / f"canfield_{language}.ts")
    return {
        (message.findtext("source", ""), message.findtext("comment", "")): forms
        for message in root.iter("message")
        for translation in message.iter("translation")
        if (forms := [text for text in translation.itertext() if text.strip()])
    }
