"""The figures and the tables of the statistics."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from canfield.engine.results.statistics import Statistics, Totals
from canfield.language import tr
from canfield.rules.position import casino_score
from canfield.solver.verdict import Difficulty
from canfield.storage.outcomes import GameResult
from canfield.window.dialogs.tables import text_table
from canfield.wording.names import duration, level_name, percent, signed

_NONE = "–"


def total_figures(deals: Sequence[GameResult]) -> dict[str, str]:
    totals = Totals.of(deals)
    return {
        tr("Played", "games"): str(totals.played),
        tr("Won", "games"): str(totals.won),
        tr("Of which with help"): str(totals.won_with_help),
        tr("Win rate"): _rate(totals.win_rate),
        tr("On winnable deals"): _rate(totals.win_rate_when_winnable),
        tr("Impossible deals"): str(totals.impossible),
    }


def win_figures(statistics: Statistics) -> dict[str, str]:
    streaks, fastest, shortest = statistics.streaks, statistics.fastest, statistics.shortest
    return total_figures(statistics.deals) | {
        tr("Current streak"): str(streaks.current),
        tr("Best streak"): str(streaks.best),
        tr("Best time"): duration(fastest.elapsed_ms) if fastest else _NONE,
        tr("Fewest moves"): str(shortest.length) if shortest else _NONE,
    }


def score_figures(statistics: Statistics, bank: int) -> dict[str, str]:
    totals, best = Totals.of(statistics.deals), statistics.most_cards_up
    total = casino_score(totals.cards_up, totals.played)
    return {
        tr("Played", "games"): str(totals.played),
        tr("Won", "games"): str(totals.won),
        tr("Bank"): signed(bank),
        tr("Average score"): signed(round(total / totals.played)) if totals.played else _NONE,
        tr("Best score"): signed(casino_score(best.banked_cards)) if best else _NONE,
    }


def by_level(deals: Sequence[GameResult]) -> QWidget:
    levels = {level_name(level): level for level in Difficulty} | {tr("Other deals"): None}
    groups = {name: [it for it in deals if it.level == level] for name, level in levels.items()}
    return comparison(tr("Level"), groups)


def comparison(subject: str, groups: dict[str, list[GameResult]]) -> QWidget:
    headings = (
        *(subject, tr("Played", "games"), tr("Won", "games")),
        *(tr("Win rate", "short"), tr("If winnable"), tr("Avg. cards up")),
    )
    rows = [_row(name, Totals.of(deals)) for name, deals in groups.items()]
    return text_table(subject, headings, rows)


def _row(name: str, totals: Totals) -> tuple[str, ...]:
    rates = map(_rate, (totals.win_rate, totals.win_rate_when_winnable))
    cards_up = _NONE if totals.average_cards_up is None else str(round(totals.average_cards_up))
    return name, str(totals.played), str(totals.won), *rates, cards_up


def _rate(share: float | None) -> str:
    return _NONE if share is None else percent(share)
