"""Links: a deal and its moves, written as an address and read back from any text."""

import re
from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from canfield.language import tr
from canfield.rules.deals import deal
from canfield.rules.errors import IllegalMoveError, MalformedError, grouped, quoted
from canfield.rules.moves import Move, format_moves, parse_moves, split_moves
from canfield.rules.position import Position
from canfield.rules.rule_sets import STANDARD, RuleSet, is_variant
from canfield.rules.written_deals import is_title, parse_deal, parse_variant, phrase_fields

MAX_MOVES = 100_000
MAX_LINK_LENGTH = 2_000_000  # room for MAX_MOVES moves, however they are escaped
_TOO_MANY_MOVES = rf"(?i)moves=(?:[\dswrfx]{{1,5}}(?:[,+\s]|%2c)++){{{MAX_MOVES + 1}}}+"

Value = TypeVar("Value")


class Link(NamedTuple):
    """A deal and the moves played on it; `str` gives the `canfield://` address."""

    deal: int
    rules: RuleSet = STANDARD
    moves: tuple[Move, ...] = ()

    def __str__(self) -> str:
        """Raises MalformedError rather than give an address that would not open this game."""
        if not is_variant(self.rules):
            raise MalformedError(tr("No link can name these rules: they are not a known variant."))
        if len(self.moves) > MAX_MOVES:
            message = tr("This game has too many moves for a link: the limit is {limit}.")
            raise MalformedError(message.format(limit=grouped(MAX_MOVES)))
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
    """Read a deal number or any address with `deal=N`, even in a message. Raises MalformedError.

    A bare number is played under `rules`. An address or a window's title means the same game to
    everyone, so one that names no rules is `standard`.
    """
    fields, is_bare_number = read_fields(text)
    return link_from_fields(fields, rules if is_bare_number else STANDARD)


def read_fields(text: str) -> tuple[list[tuple[str, str]], bool]:
    """The (name, value) pairs that a text gives, and whether it is neither address nor title."""
    if len(text) > MAX_LINK_LENGTH:
        raise _too_many_moves() if "moves=" in text.lower() else _too_long()
    if len(text) > MAX_MOVES and re.search(_TOO_MANY_MOVES, text):  # without reading each one
        raise _too_many_moves()
    if text.isdecimal():
        return [("deal", text)], True
    from canfield.rules.addresses import address_fields  # its patterns would slow every launch

    if fields := address_fields(text):
        return fields, False
    if fields := phrase_fields(text):
        return fields, not is_title(text)
    return [] if "=" in text else [("deal", text)], True


def link_from_fields(fields: Iterable[tuple[str, str]], rules: RuleSet = STANDARD) -> Link:
    """Make one link of fields that may come from several places, as long as they agree."""
    fields = list(dict.fromkeys(fields))

    def one(name: str, parse: Callable[[str], Value], conflict: Callable[[], str]) -> Value | None:
        found = {parse(value): value for key, value in fields if key == name}
        if len(found) > 1:
            first, second, *_ = map(quoted, found.values())
            raise MalformedError(conflict().format(first=first, second=second))
        return next(iter(found), None)

    number = one("deal", parse_deal, lambda: tr("Two different deals: {first} and {second}."))
    if number is None:
        raise MalformedError(tr("This link names no deal: “deal=” is missing."))
    named = one("rules", parse_variant, lambda: tr("Two different rules: {first} and {second}."))
    moves = one("moves", _moves, lambda: tr("Two different lists of moves: {first} and {second}."))
    return Link(number, named or rules, moves or ())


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
