"""A game's result as a message for a friend. It names no card, no move and no verdict."""

from collections.abc import Iterator, Sequence
from datetime import date
from itertools import pairwise

from canfield.language import tr
from canfield.rules import STANDARD, Link, Position
from canfield.rules.rule_words import rules_name
from canfield.storage.grades import CoachGame, Merit
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help, Record, Summary
from canfield.wording.dates import day_name
from canfield.wording.names import game_name, move_count
from canfield.wording.result_wording import help_words, result_figures

_SQUARES = 10
_RESERVE_FREED, _CARDS_UP, _NEITHER = "🟩", "🟨", "⬜"


def text_to_share(record: Record, merit: Merit, coach: CoachGame | None) -> str:
    """The link comes last, where no messenger can run it into other words.

    Raises IllegalMoveError.
    """
    game = record.summary
    lines = [_heading(game)]
    if game.played and not (game.won and game.help == Help.SHOWN):  # the result is the player's
        positions = record.link.positions()[: game.move_count + 1]
        lines += [_strip(positions), _result(game, merit), " · ".join(_marks(merit, coach))]
    lines.append(tr("To play it, copy this message and paste it into Canfield."))
    return "\n".join([*filter(None, lines), str(Link(game.deal, game.rules))])


def _heading(game: Summary) -> str:
    words = [game_name(game.deal)]
    if game.rules != STANDARD:
        words.append(rules_name(game.rules))
    if game.daily:
        day = day_name(date.fromisoformat(game.daily))
        words.append(tr("Deal of the day, {day}").format(day=day))
    return f"Canfield — {' · '.join(words)}"


def _strip(positions: Sequence[Position]) -> str:
    """A square for each equal part of the game."""
    moves = len(positions) - 1
    ends = sorted({moves * part // _SQUARES for part in range(_SQUARES + 1)})
    return "".join(_square(positions[start], positions[end]) for start, end in pairwise(ends))


def _square(before: Position, after: Position) -> str:
    if len(after.reserve) < len(before.reserve):
        return _RESERVE_FREED
    return _CARDS_UP if after.cards_up > before.cards_up else _NEITHER


def _result(game: Summary, merit: Merit) -> str:
    """Neither "impossible" nor "solution shown": each would give the deal's verdict away."""
    words = [result_figures(game)]
    if merit.perfect:
        words.insert(0, tr("Unassisted win"))
    elif not game.rules.scored:
        lost = Outcome.BLOCKED if game.blocked else Outcome.ABANDONED
        words.insert(0, str(Outcome.WON if game.won else lost))
    if game.help and not game.won:  # a win's figures say so
        words.append(help_words(game))
    return " · ".join(words)


def _marks(merit: Merit, coach: CoachGame | None) -> Iterator[str]:
    if merit.accuracy is not None:
        yield tr("Accuracy: {accuracy} out of 100").format(accuracy=merit.accuracy)
    if coach and coach.won:
        yield tr("The coach won in {moves}").format(moves=move_count(coach.length))
    elif coach:
        yield tr("The coach did not win")
