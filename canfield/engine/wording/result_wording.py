"""A game's result in the player's language."""

from datetime import date

from canfield.engine.record import Help, Summary
from canfield.engine.results.outcome import Outcome
from canfield.engine.results.records import NewRecord, StreakAndRecords
from canfield.engine.wording.dates import day_name
from canfield.engine.wording.names import duration, game_name, move_count, signed
from canfield.language import tr
from canfield.rules import STANDARD, Link
from canfield.rules.rule_words import rules_name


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


def streak_words(achieved: StreakAndRecords, outcome: Outcome | None) -> str:
    if outcome is Outcome.IMPOSSIBLE:
        if achieved.streak:
            return tr("This deal was impossible: your streak stays at %n.", "", achieved.streak)
        return tr("This deal was impossible to win.")
    if achieved.broken_streak:
        return tr("It ends a streak of %n win(s).", "", achieved.broken_streak)
    return tr("Streak: %n win(s).", "", achieved.streak) if achieved.streak else ""


def record_words(achieved: StreakAndRecords, game: Summary) -> str:
    names = {
        NewRecord.STREAK: tr("streak"),
        NewRecord.TIME: tr("time"),
        NewRecord.MOVES: tr("number of moves"),
        NewRecord.CARDS_UP: tr("score") if game.rules.scored else tr("cards up"),
    }
    records = [names[record] for record in achieved.records]
    if not records:
        return ""
    words = tr("New records: {names}!") if len(records) > 1 else tr("New record: {names}!")
    return words.format(names=", ".join(records))


def text_to_share(game: Summary, outcome: Outcome | None) -> str:
    """Its link gives the deal and no move, so that whoever gets it can play unaided."""
    heading = [game_name(game.deal)]
    if game.rules != STANDARD:
        heading.append(rules_name(game.rules))
    if game.daily:
        day = day_name(date.fromisoformat(game.daily))
        heading.append(tr("Deal of the day, {day}").format(day=day))
    said = outcome and not game.rules.scored
    plain_outcome = Outcome.WON if outcome is Outcome.WON_WITH_HELP else outcome
    result = [*([str(plain_outcome)] if said else []), result_figures(game)]
    lines = (f"Canfield — {' · '.join(heading)}", " · ".join(result), Link(game.deal, game.rules))
    return "\n".join(map(str, lines))
