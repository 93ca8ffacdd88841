"""What the charts of the statistics show, from the game that decides each deal."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean

from PySide6.QtCore import QDateTime, QLocale

from canfield.engine.results.statistics import Totals, periods_of
from canfield.language import tr
from canfield.rules import DECK
from canfield.storage.grades import GradedGame
from canfield.storage.outcomes import GameResult, Outcome
from canfield.window.dialogs.chart import ChartData, Series
from canfield.wording.names import percent

_RECENT = 30
_MOST_PERIODS = 12
_LEAST_DEALS_IN_A_PERIOD = 5
_CARDS_PER_BAR = 5
_GREEN, _BLUE = "#2e9e5b", "#4a94d8"
_COLOURS = {
    Outcome.WON: _GREEN,
    Outcome.WON_WITH_HELP: _BLUE,
    Outcome.SHOWN: "#c79a2e",
    Outcome.BLOCKED: "#c8553d",
    Outcome.ABANDONED: "#8d9096",
    Outcome.IMPOSSIBLE: "#8464b5",
}


def accuracy(games: Sequence[GradedGame]) -> ChartData:
    periods = periods_of(games, _MOST_PERIODS, _LEAST_DEALS_IN_A_PERIOD)
    means = [fmean(game.accuracy for game in period) for period in periods]
    labels = [_date_of(period[-1]) for period in periods]
    x_title = tr("Date (about %n game(s) to a point)", "", round(len(games) / len(periods)))
    series = [Series(tr("Accuracy"), _GREEN, means)]
    title = tr("Accuracy over time")
    return ChartData(title, x_title, tr("Accuracy"), labels, series, 100, lines=True)


def results(deals: Sequence[GameResult], *, scored: bool) -> ChartData:
    """Games that are played for the score are hardly ever won, so they show cards up instead."""
    periods = periods_of(deals, _MOST_PERIODS, _LEAST_DEALS_IN_A_PERIOD)
    totals = [Totals.of(period) for period in periods]
    labels = [_date_of(period[-1]) for period in periods]
    x_title = tr("Date (about %n deal(s) to a point)", "", round(len(deals) / len(periods)))
    if scored:
        averages = [it.cards_up / it.played for it in totals]
        series = [Series(tr("Average cards up"), _GREEN, averages)]
        title, top = tr("Average cards up over time"), int(max(averages)) + 1
        return ChartData(title, x_title, tr("Cards up"), labels, series, top, lines=True)
    series = [
        Series(tr("All deals"), _GREEN, [_hundredths(it.win_rate) for it in totals]),
        Series(
            tr("Winnable deals"), _BLUE, [_hundredths(it.win_rate_when_winnable) for it in totals]
        ),
    ]
    chart = ChartData(tr("Win rate over time"), x_title, tr("Win rate"), labels, series, 100)
    return chart._replace(write=lambda value: percent(value / 100), lines=True)


def spread(deals: Sequence[GameResult]) -> ChartData:
    counts, whole = Counter(deal.cards_up for deal in deals), len(DECK)
    firsts = [*range(1, whole - _CARDS_PER_BAR, _CARDS_PER_BAR), whole]
    bars = [range(first, end) for first, end in zip(firsts, [*firsts[1:], whole + 1], strict=True)]
    labels = [f"{bar[0]}–{bar[-1]}" if len(bar) > 1 else str(bar[0]) for bar in bars]
    values = [sum(counts[cards] for cards in bar) for bar in bars]
    series = [Series(tr("Deals"), _GREEN, values)]
    title = tr("How far your games get")
    return ChartData(title, tr("Cards sent up"), tr("Deals"), labels, series, max(1, *values))


def latest(deals: Sequence[GameResult]) -> ChartData:
    recent = deals[-_RECENT:]
    series = [
        Series(
            str(outcome), colour, [it.cards_up if it.outcome is outcome else None for it in recent]
        )
        for outcome, colour in _COLOURS.items()
        if any(deal.outcome is outcome for deal in recent)
    ]
    labels = [str(number + 1) for number in range(len(deals) - len(recent), len(deals))]
    x_title = tr("Deals, in the order played")
    return ChartData(tr("Recent results"), x_title, tr("Cards up"), labels, series, len(DECK))


def _hundredths(share: float | None) -> float | None:
    return None if share is None else 100 * share


def _date_of(deal: GameResult | GradedGame) -> str:
    return QLocale().toString(QDateTime.fromSecsSinceEpoch(int(deal.played_at)), "d MMM yy")
