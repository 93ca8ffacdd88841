"""`tr`, for every layer. It is gettext's, since several commands must do without Qt."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from gettext import GNUTranslations, NullTranslations

from canfield.paths import RESOURCES

DEFAULT_LANGUAGE = "fr"
SOURCE_LANGUAGE = "en"
CATALOGUES = RESOURCES / "translations"
LANGUAGES = sorted(
    (file.stem.removeprefix("canfield_") for file in CATALOGUES.glob("canfield_*.mo")),
    key=lambda code: (code != DEFAULT_LANGUAGE, code),
)
"""The code of each language that has a catalogue, the default first."""

_texts = NullTranslations()


def tr(source: str, comment: str = "", n: int = -1) -> str:
    """Translate an English text. Pass `n` by position: lupdate sees no plural otherwise."""
    if n < 0:
        return _texts.pgettext(comment, source) if comment else _texts.gettext(source)
    forms = source, source, n
    text = _texts.npgettext(comment, *forms) if comment else _texts.ngettext(*forms)
    return text.replace("%n", str(n))


def install(code: str | None = None) -> None:
    """Make `tr` speak a language; without one, texts stay as the source has them."""
    global _texts
    _texts = _catalogue(code) if code else NullTranslations()


@contextmanager
def translating_to(code: str) -> Iterator[None]:
    """Make `tr` speak another language for a moment."""
    global _texts
    before, _texts = _texts, _catalogue(code)
    try:
        yield
    finally:
        _texts = before


def own_name(code: str) -> str:
    """What a language calls itself. One that does not say goes by its code."""
    with translating_to(code):
        name = tr("English", "the name of this language, as the menu lists it")
    return code if name == "English" and code != SOURCE_LANGUAGE else name


@cache
def _catalogue(code: str) -> NullTranslations:
    with (CATALOGUES / f"canfield_{code}.mo").open("rb") as file:
        texts = GNUTranslations(file)
    if code != SOURCE_LANGUAGE:
        texts.add_fallback(_catalogue(SOURCE_LANGUAGE))
    return texts
