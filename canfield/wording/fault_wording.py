"""Trying a fault again, in the player's language."""

from datetime import date

from canfield.engine.faults import Retry
from canfield.language import tr
from canfield.solver.review.report import Attempt, Finding
from canfield.wording.dates import day_name
from canfield.wording.review_wording import MoveWords, odds_change, played_sentence


def retry_words(game: Retry) -> MoveWords:
    """What is asked, or what the coach makes of the try."""
    attempt = game.attempt
    if attempt is None:
        origin = tr("Game no. {deal}, move {ply}").format(deal=game.deal, ply=game.first_ply + 1)
        return MoveWords(tr("Find better"), origin, *_question(game))
    comeback = _comeback(game.due_on) if game.was_counted else ""
    if attempt.finding is Finding.AS_GOOD:
        kept = tr("From the cards seen, this move keeps your chances.")
        return MoveWords(tr("Well found!"), "", kept, comeback)
    if attempt.finding is Finding.UNCLEAR:
        return MoveWords(tr("Hard to say"), "", tr("The coach could not judge this move."))
    figure = odds_change(attempt.odds_before, attempt.odds_after)
    return MoveWords(tr("Not this one"), figure, _miss(game, attempt), comeback)


def nothing_due(next_day: date | None) -> str:
    if next_day is None:
        return tr("No mistake of yours is waiting. Those that a review finds are kept here.")
    if (next_day - date.today()).days == 1:
        return tr("No more mistakes to try today. The next comes back tomorrow.")
    text = tr("No more mistakes to try today. The next comes back on {day}.")
    return text.format(day=day_name(next_day))


def _question(game: Retry) -> tuple[str, ...]:
    if game.awaits_coach:
        return (tr("The coach is thinking…"),)
    if game.cursor > game.first_ply:
        return (tr("Go on: the coach will answer once you have played a card."),)
    played = game.fault.played
    task = tr("What would you play here?")
    return (played_sentence(game.position, played), task) if played else (task,)


def _miss(game: Retry, attempt: Attempt) -> str:
    if game.moves[game.first_ply : attempt.ply] == [game.fault.played]:
        return tr("That is the move that you played in the game.")
    return tr("This move lowers your chances too.")


def _comeback(day: date | None) -> str:
    if day is None:
        return tr("Found twice running: this position leaves “My mistakes”.")
    if (day - date.today()).days <= 1:
        return tr("This position comes back tomorrow in “My mistakes”.")
    return tr("This position comes back in a week in “My mistakes”.")
