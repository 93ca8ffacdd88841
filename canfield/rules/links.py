"""Links, and the other ways in which people write down a deal."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar
from urllib.parse import parse_qsl

from canfield.language import tr
from canfield.rules.deals import MAX_DEAL, deal, out_of_range
from canfield.rules.errors import IllegalMoveError, MalformedError, grouped, quoted
from canfield.rules.moves import Move, format_moves, parse_moves, split_moves
from canfield.rules.position import Position
from canfield.rules.rule_sets import CLASSIC, DRAW_ONE, STANDARD, RuleSet, parse_rules

MAX_MOVES = 100_000
MAX_LINK_LENGTH = 2_000_000  # room for MAX_MOVES moves, however they are escaped

# What comes before the number in "n° 42", "#42" or the window's own title.
_LABEL = (
    r"(?:canfield\W{0,5}?)?(?:la |the )?(?:partie|donne|game|deal)? ?(?:: ?)?"
    r"(?:n ?[°ºo]\.?|№|num[ée]ro|number|#)? ?(?:: ?)?"
)
_NUMBER = r"([-+]?) ?(\d+|\d{1,3}(?:[ ,.'’]\d{3})+)"
_QUOTES = "\"'<>«»“”()[]`*"
# A word with "=" in it, and the figures or moves that spaces have split from it.
_ADDRESS = r"(?i)(?<!\S)[^\s=]*=\S*(?: (?:[\d,swrfx]|%2c)+[^\w\s,]*(?!\S))*"
# How the window's title ends, in either language.
_TITLE_RULES = {
    "classique": CLASSIC,
    "classic": CLASSIC,
    "une par une": DRAW_ONE,
    "draw one": DRAW_ONE,
}

Value = TypeVar("Value")


class Link(NamedTuple):
    """A deal and the moves played on it; `str` gives the `canfield://` address."""

    deal: int
    rules: RuleSet = STANDARD
    moves: tuple[Move, ...] = ()

    def __str__(self) -> str:
        rules = f"&rules={self.rules.name}" if self.rules != STANDARD else ""
        moves = f"&moves={format_moves(self.moves)}" if self.moves else ""
        return f"canfield://?deal={self.deal}{rules}{moves}"

    def positions(self) -> list[Position]:
        """The opening position and the one after each move. Raises IllegalMoveError."""
        positions = [deal(self.deal, self.rules)]
        for place, move in enumerate(self.moves, start=1):
            try:
                positions.append(positions[-1].play(move))
            except IllegalMoveError as reason:
                message = tr("Move {place} of the list, {move}, is illegal. {reason}")
                raise IllegalMoveError(
                    message.format(place=place, move=quoted(str(move)), reason=reason)
                ) from None
        return positions

    def position(self) -> Position:
        """The position after the last move. Raises IllegalMoveError."""
        return self.positions()[-1]


def parse_link(text: str, rules: RuleSet = STANDARD) -> Link:
    """Read a deal number or any address with `deal=N`. Raises MalformedError.

    A bare number is played under `rules`. An address means the same game to everyone, so one that
    names no rules is `standard`.
    """
    fields = read_fields(text)
    return link_from_fields(fields, STANDARD if "=" in text else rules)


def read_fields(text: str) -> list[tuple[str, str]]:
    """The (name, value) pairs of an address; text that is no address is taken as a deal."""
    if len(text) > MAX_LINK_LENGTH:
        raise _too_many_moves() if "moves=" in text.lower() else _too_long()
    if "=" not in text:
        number, _, variant = text.rpartition("(")
        rules = _TITLE_RULES.get(_plain(variant).lower()) if number else None
        return [("deal", number), ("rules", rules.name)] if rules else [("deal", text)]
    text = _plain(text).replace("&amp;", "&")
    if "://" in text:
        text = _without_prose(text)
    # Not urlsplit: people bring bare queries, and some sites put the query in the fragment.
    pairs = parse_qsl(re.sub("[?#]", "&", text), keep_blank_values=True)
    return [(name.strip().lower(), value.rstrip("/")) for name, value in pairs]


def link_from_fields(fields: Iterable[tuple[str, str]], rules: RuleSet = STANDARD) -> Link:
    """Make one link of fields that may come from several places, as long as they agree."""
    fields = list(fields)

    def one(name: str, parse: Callable[[str], Value], conflict: Callable[[], str]) -> Value | None:
        found = {parse(value): value for key, value in fields if key == name}
        if len(found) > 1:
            first, second, *_ = map(quoted, found.values())
            raise MalformedError(conflict().format(first=first, second=second))
        return next(iter(found), None)

    number = one("deal", parse_deal, lambda: tr("Two different deals: {first} and {second}."))
    if number is None:
        raise MalformedError(tr("This link names no deal: “deal=” is missing."))
    named = one("rules", parse_rules, lambda: tr("Two different rules: {first} and {second}."))
    moves = one("moves", _moves, lambda: tr("Two different lists of moves: {first} and {second}."))
    return Link(number, named or rules, moves or ())


def parse_deal(text: str) -> int:
    """Read `42`, `n° 42`, `#42` or `Partie n° 1 234`."""
    plain = _plain(text).lower().replace("−", "-")
    if not plain:
        raise MalformedError(tr("The deal number is missing."))
    match = re.fullmatch(_LABEL + _NUMBER, plain)
    if match is None:
        raise MalformedError(tr("{text} is not a deal number.").format(text=quoted(text)))
    digits = "".join(str(int(digit)) for digit in match[2] if digit.isdecimal()).lstrip("0")
    if not digits or match[1] == "-":
        raise out_of_range(digits and f"-{digits}", too_large=False)
    if len(digits) > len(str(MAX_DEAL)) or int(digits) > MAX_DEAL:
        raise out_of_range(digits, too_large=True)
    return int(digits)


def _without_prose(text: str) -> str:
    """The addresses in a message, as one query."""
    return "&".join(map(_plain, re.findall(_ADDRESS, re.sub(" ?= ?", "=", text))))


def _plain(text: str) -> str:
    """Text without odd spaces, invisible marks, quotes around it or punctuation after it."""
    text = re.sub("[\u200b-\u200f\u202a-\u202e\u2060\ufeff]", "", text)
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return text.lstrip(_QUOTES + " ").rstrip(_QUOTES + " .,;!?…")


def _moves(text: str) -> tuple[Move, ...]:
    if len(split_moves(text)) > MAX_MOVES:
        raise _too_many_moves()
    return parse_moves(text)


def _too_many_moves() -> MalformedError:
    return MalformedError(
        tr("Too many moves: the limit is {limit}.").format(limit=grouped(MAX_MOVES))
    )


def _too_long() -> MalformedError:
    return MalformedError(tr("This text is too long to be a deal or a link."))
