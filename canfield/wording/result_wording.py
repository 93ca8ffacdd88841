"""A game's result in the player's language."""

from PySide6.QtCore import QLocale

from canfield.engine.results.tally import NewRecord, StreakAndRecords
from canfield.language import tr
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help, Summary
from canfield.wording.names import duration, move_count, signed


def result_figures(game: Summary, *, with_score: bool = True) -> str:
    figures = [
        tr("%n card(s) up", "", game.cards_up),
        duration(game.elapsed_ms),
        move_count(game.move_count),
    ]
    if game.rules.scored and with_score:
        figures.insert(0, tr("Score: {score}").format(score=signed(game.score)))
    if game.hints:
        figures.append(hint_count(game))
    if game.won and game.help == Help.SOLVER:
        figures.append(help_words(game))
    return " · ".join(figures)


def hint_count(game: Summary) -> str:
    return tr("%n hint(s)", "", game.hints)


def help_words(game: Summary) -> str:
    """For a game that had help."""
    return tr("moves given") if game.began_with_given_moves else tr("hidden cards seen")


def outcome_words(game: Summary, outcome: Outcome, *, perfect: bool) -> str:
    if perfect:
        return tr("Unassisted win")
    if outcome is Outcome.WON_WITH_HELP:
        return f"{Outcome.WON}, {help_words(game)}"
    return str(outcome)


def streak_words(achieved: StreakAndRecords) -> str:
    """For a win only: whether a loss ends the streak would tell if its deal could be won."""
    return tr("Streak: %n win(s).", "", achieved.streak) if achieved.streak else ""


def record_words(achieved: StreakAndRecords) -> str:
    names = {
        NewRecord.STREAK: tr("your longest streak"),
        NewRecord.TIME: tr("your fastest win"),
        NewRecord.SCORE: tr("your best score"),
    }
    records = QLocale().createSeparatedList([names[record] for record in achieved.records])
    return tr("That is {records}!").format(records=records) if records else ""
