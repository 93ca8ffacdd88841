"""A game's result in the player's language."""

from PySide6.QtCore import QLocale

from canfield.engine.results.records import NewRecord, StreakAndRecords
from canfield.language import tr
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
    if game.won and game.help == Help.SOLVER:
        figures.append(tr("with help"))
    return " · ".join(figures)


def streak_words(achieved: StreakAndRecords) -> str:
    """For a win only: whether a loss ends the streak would tell if its deal could be won."""
    return tr("Streak: %n win(s).", "", achieved.streak) if achieved.streak else ""


def record_words(achieved: StreakAndRecords, game: Summary) -> str:
    most_cards = tr("your best score") if game.rules.scored else tr("your record of cards up")
    names = {
        NewRecord.STREAK: tr("your longest streak"),
        NewRecord.TIME: tr("your fastest win"),
        NewRecord.MOVES: tr("your win in the fewest moves"),
        NewRecord.CARDS_UP: most_cards,
    }
    records = QLocale().createSeparatedList([names[record] for record in achieved.records])
    return tr("That is {records}!").format(records=records) if records else ""
