"""A puzzle's link, and the puzzle that a text names."""

import re
from urllib.parse import unquote

from canfield.language import LANGUAGES, tr, translating_to
from canfield.rules.errors import MalformedError, quoted
from canfield.rules.links import MAX_LINK_LENGTH
from canfield.rules.written_deals import tidy
from canfield.solver.puzzles.puzzle import Puzzle, catalogue, puzzles_by_id

_FIELD = r"(?i)(?<![\w-])puzzle ?= ?(-?[^\W_]*)"
_NUMBER_SIGN = r"(?:n ?[°ºo]\.?|№|num[ée]ro|number|#)"
_NUMBER = r"(\d+(?:[ ,]\d{3}(?!\d))?)"
_A_DEAL = rf"(?i)\bdeal ?=|\b(?:partie|donne|game|deal) ?{_NUMBER_SIGN}? ?\d"


def puzzle_link(puzzle: Puzzle) -> str:
    return f"canfield://?puzzle={puzzle.number}"


def puzzle_in(text: str) -> Puzzle | None:
    """From a link, even in a message, or from its name. Raises MalformedError for no such puzzle.

    None if the text is not about a puzzle: it may then be a deal.
    """
    if len(text) > MAX_LINK_LENGTH:
        return None
    text = tidy(unquote(text))
    names = re.findall(_FIELD, text)
    if names and re.search(r"(?i)\bdeal ?=", text):
        raise MalformedError(tr("This names both a deal and a puzzle. Keep only one of them."))
    if not (names or re.search(_A_DEAL, text)):
        names = _numbers_in_words(text)
    found = {_puzzle_named(name): name for name in names}
    if len(found) > 1:
        first, second, *_ = map(quoted, found.values())
        message = tr("Two different puzzles: {first} and {second}.")
        raise MalformedError(message.format(first=first, second=second))
    return next(iter(found), None)


def _numbers_in_words(text: str) -> list[str]:
    """As in `Défi n° 12` anywhere, or `défi 12` alone."""
    nouns = ["defi"]
    for language in LANGUAGES:
        with translating_to(language):
            nouns.append(re.escape(tr("Puzzle")))
    noun = rf"(?:{'|'.join(nouns)})"
    alone = re.findall(rf"(?i)^\W*{noun}\W*{_NUMBER}\W*$", text)
    return alone or re.findall(rf"(?i)\b{noun} ?{_NUMBER_SIGN} ?{_NUMBER}", text)


def _puzzle_named(name: str) -> Puzzle:
    """By its number or its id."""
    if puzzle := puzzles_by_id().get(name.lower()):
        return puzzle
    puzzles, digits = catalogue(), re.sub("[ ,]", "", name)
    if digits.isdecimal() and len(digits) < 10 and 1 <= int(digits) <= len(puzzles):
        return puzzles[int(digits) - 1]
    message = tr("There is no puzzle {name}: their numbers go from 1 to {last}.")
    raise MalformedError(message.format(name=quoted(name), last=len(puzzles)))
