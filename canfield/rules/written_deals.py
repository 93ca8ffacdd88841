"""Reads a deal as people write it: a number, a window's title, or a phrase in a message."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from functools import cache

from canfield.language import LANGUAGES, tr, translating_to
from canfield.rules.deals import MAX_DEAL, out_of_range
from canfield.rules.errors import MalformedError, quoted
from canfield.rules.rule_sets import RULE_SETS, RuleSet, parse_rules
from canfield.rules.rule_words import rules_name

Fields = list[tuple[str, str]]
"""Pairs such as ("deal", "42"), with their values not yet checked."""

_NOUN = r"(?:partie|donne|game|deal)"
_NUMBER_SIGN = r"(?:n ?[°ºo]\.?|№|num[ée]ro|number|#)"
_COLON = r" ?(?:: ?)?"
LABEL = rf"(?:canfield\W{{0,5}}?)?(?:la |the )?{_NOUN}?{_COLON}{_NUMBER_SIGN}?{_COLON}"
"""What may come before the number, as in "n° 42", "#42" or the window's title."""
UNIT = (
    r" ?(?:%|(?:coups?|moves?|s|secs?|seconde?s?|mn|mins?|minutes?|pts|points?"
    r"|cartes?|cards?|fois|times|essais?|tries)(?![\w'’]))"
)
"""What shows that the number before it counts something else, as in "120 coups"."""

_NUMBER = r"([-+]?) ?(\d+|\d{1,3}(?:[ ,.'’]\d{3})+)"
# Before Python 3.11.5, a group repeated by `*+` is misread unless it is atomic too.
_NUMBER_IN_PROSE = rf"([-−]?\d+(?>[ ,.'’/-]\d++(?!{UNIT}|:\d))*+)(?![^\W_])"
_NUMBER_NOT_COUNTING = rf"(?!\d+{UNIT}){_NUMBER_IN_PROSE}"
# The surest way to name a deal comes first: "je te donne 3 jours pour la partie n° 42".
_PHRASES = (
    rf"\b{_NOUN}s?{_COLON}{_NUMBER_SIGN}{_COLON}{_NUMBER_IN_PROSE}",
    rf"(?<![^\W_])(?:partie|la donne|game|deal|n ?[°º]|№){_COLON}{_NUMBER_NOT_COUNTING}",
)
_ALTERNATIVE = rf"(?i) (?:ou|or|et|and) (?:la )?{_NUMBER_NOT_COUNTING}"
_VARIANT = (
    r"(?i) ?\((?P<bracketed>[^()]{1,40})\)"
    r"|(?: ?[·,—–-])? (?:(?:en|in) )?(?:(?:variante?|règles|rules) )?"
    r"(?P<name>[\w -]{1,40}?) ?(?:[^\w '’-]|$)"
)
_TITLE_START = r"(?i)canfield ?[—–-]+ ?"
_TITLE = rf"{_TITLE_START}{_NOUN}|{_NOUN} {_NUMBER_SIGN} ?\d+ [—–-] canfield"
_QUOTES = "\"'<>«»“”\u2018’()[]`*_"


def parse_deal(text: str) -> int:
    """Read `42`, `n° 42`, `#42` or `Partie n° 1 234`."""
    plain = _bare(text).lower().replace("−", "-")
    if not plain:
        raise MalformedError(tr("The deal number is missing."))
    match = re.fullmatch(LABEL + _NUMBER, plain)
    if match is None:
        raise MalformedError(tr("{text} is not a deal number.").format(text=quoted(text)))
    digits = "".join(str(int(digit)) for digit in match[2] if digit.isdecimal()).lstrip("0")
    if not digits or match[1] == "-":
        raise out_of_range(digits and f"-{digits}", too_large=False)
    if len(digits) > len(str(MAX_DEAL)) or int(digits) > MAX_DEAL:
        raise out_of_range(digits, too_large=True)
    return int(digits)


def parse_variant(text: str) -> RuleSet:
    """Read the name of a rule set, as links write it or as the window shows it."""
    with suppress(MalformedError):
        return parse_rules(text)
    return parse_rules(_variant_names().get(_folded(text), text))


def is_title(text: str) -> bool:
    text = tidy(text)
    if re.search(_TITLE, text):
        return True
    _, *after_the_name = re.split(_TITLE_START, text, maxsplit=1)
    return any(re.match(name, rest) for rest in after_the_name for name in _game_names())


def phrase_fields(text: str) -> Fields:
    """The deals that a text without an address names, and their variants."""
    text = tidy(text)
    whole = re.fullmatch(rf"(?i)({LABEL}{_NUMBER}) ?\((?P<name>[^()]+)\)?", _bare(text))
    if whole:
        return [("deal", whole[1]), ("rules", whole["name"])]
    for phrase in _phrases(text):
        if found := list(re.finditer(phrase, text, re.IGNORECASE)):
            return [field for match in found for field in _fields_of_phrase(match)]
    return []


def tidy(text: str) -> str:
    """Text without invisible marks, and with one space or one line break between its words."""
    text = re.sub("[\u00ad\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufeff]", "", text)
    lines = unicodedata.normalize("NFC", text).splitlines()
    return "\n".join(filter(None, (" ".join(line.split()) for line in lines)))


def _phrases(text: str) -> Iterator[str]:
    yield from _PHRASES
    if any(map(str.isalpha, text)):  # last, and only for words: it reads every catalogue
        yield from _game_names()


@cache
def _game_names() -> list[str]:
    """A pattern for what each language calls a game in the window's title."""
    patterns = []
    for language in LANGUAGES:
        with translating_to(language):
            before, _, after = tidy(tr("Game no. {deal}")).partition("{deal}")
        number = r"(\d+)" if after else _NUMBER_IN_PROSE
        patterns.append(rf"(?<![^\W_]){re.escape(before)}{number}{re.escape(after)}")
    return patterns


def _fields_of_phrase(phrase: re.Match[str]) -> Fields:
    fields = [("deal", phrase[1])]
    if alternative := re.compile(_ALTERNATIVE).match(phrase.string, phrase.end()):
        fields.append(("deal", alternative[1]))
    if variant := re.compile(_VARIANT).match(phrase.string, phrase.end()):
        name = variant["bracketed"] or variant["name"]
        if _folded(name) in _variant_names():
            fields.append(("rules", name))
    return fields


def _bare(text: str) -> str:
    """One line, without quotes around it or punctuation after it."""
    return tidy(text).replace("\n", "  ").lstrip(_QUOTES + " ").rstrip(_QUOTES + " .,;!?…")


@cache
def _variant_names() -> dict[str, str]:
    names = {_folded(name): name for name in RULE_SETS}
    for language in LANGUAGES:
        with translating_to(language):
            names |= {_folded(rules_name(rules)): name for name, rules in RULE_SETS.items()}
    return names


def _folded(name: str) -> str:
    """A name without case, accents or hyphens."""
    letters = unicodedata.normalize("NFKD", name.casefold().replace("-", " "))
    return " ".join(re.sub("[\u0300-\u036f]", "", letters).split())
