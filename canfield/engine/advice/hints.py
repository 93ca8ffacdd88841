"""A move to suggest, and a true reason for it in a few words."""

from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from canfield.engine.advice.progress import empties_column, frees_reserve, simple_hint
from canfield.engine.wording import move_phrase, the_card
from canfield.language import tr
from canfield.rules import Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW


class Hint(NamedTuple):
    move: Move
    wins: bool
    """Whether the move comes from a proven winning line."""
    words: str


def winning_hint(position: Position, line: Sequence[Move]) -> Hint:
    advice = _draws(position, line) if line[0] == DRAW else _move_and_reason(position, line)
    return Hint(line[0], True, tr("To win, {advice}.").format(advice=advice))


def visible_hint(position: Position) -> Hint | None:
    """The simple hint, whose words name no hidden card."""
    move = simple_hint(position)
    if move is None:
        return None
    advice = _stock_click(position) if move == DRAW else _move_and_reason(position, [move])
    return Hint(move, False, tr("Simple hint: {advice}.").format(advice=advice))


def _stock_click(position: Position) -> str:
    return tr("draw") if position.stock else tr("turn the waste over")


def _draws(position: Position, line: Sequence[Move]) -> str:
    clicks = len(list(takewhile(lambda move: move == DRAW, line)))
    if line[clicks].source is not Pile.WASTE:
        return _stock_click(position)
    reached, draws, turns_over = position, 0, False
    for _ in range(clicks):
        draws, turns_over = (draws + 1, turns_over) if reached.stock else (0, True)
        reached = reached.play(DRAW)
    if not turns_over:
        advice = tr("draw {times} to reach {card}")
    elif position.stock:
        advice = tr("draw to the end: {card} comes on the next pass")
    else:
        advice = tr("turn the waste over, then draw {times} to reach {card}")
    spelled = {1: tr("once"), 2: tr("twice"), 3: tr("three times")}
    times = spelled.get(draws, tr("{count} times").format(count=draws))
    return advice.format(times=times, card=the_card(reached.waste[-1]))


def _move_and_reason(position: Position, line: Sequence[Move]) -> str:
    return tr("play {move} ({reason})").format(
        move=move_phrase(position, line[0]), reason=_reason(position, line)
    )


def _reason(position: Position, line: Sequence[Move]) -> str:
    move = line[0]
    after = position.play(move)
    if after.won:
        return tr("finishes the game")
    if frees_reserve(position, move):
        return tr("frees the reserve")
    if empties_column(position, move):
        return tr("empties a column")
    if move.source in COLUMNS:
        return tr("uncovers {card}").format(card=the_card(after.cards(move.source)[-1]))
    if len(line) > 1 and line[1].target is move.target and move.target in COLUMNS:
        return tr("makes a place for {card}").format(card=the_card(after.lead_card(line[1])))
    if move.target is Pile.FOUNDATION:
        return tr("one card fewer to place")
    return tr("lightens the waste")
