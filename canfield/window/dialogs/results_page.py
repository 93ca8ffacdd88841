"""The first page of the statistics: how the deals ended."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QVBoxLayout, QWidget

from canfield.engine.results.tally import Bank, Statistics, Tally, Totals
from canfield.language import tr
from canfield.rules import DECK, RULE_SETS, RuleSet
from canfield.rules.rule_words import rules_name
from canfield.solver.verdict import Difficulty
from canfield.storage.outcomes import WINS, GameResult, Outcome
from canfield.window.dialogs.chart import BLUE, GREEN, Chart, ChartData, Series
from canfield.window.dialogs.dialog import paragraph
from canfield.window.dialogs.tables import FigureGrid, text_table
from canfield.wording.names import duration, level_name, percent, signed

_NONE = "–"
_RECENT = 30
_COLOURS = {
    Outcome.WON: GREEN,
    Outcome.WON_WITH_HELP: BLUE,
    Outcome.SHOWN: "#c79a2e",
    Outcome.BLOCKED: "#c8553d",
    Outcome.ABANDONED: "#8d9096",
    Outcome.IMPOSSIBLE: "#8464b5",
}


class ResultsPage(QWidget):
    def __init__(self, tally: Tally, rules: RuleSet | None) -> None:
        """Without rules, for all the variants together."""
        super().__init__()
        self._column = QVBoxLayout(self)
        self._column.setContentsMargins(0, 6, 0, 0)
        self._column.setSpacing(8)
        self.figures = FigureGrid(per_row=3)
        self.deals: list[GameResult] = []
        if rules:
            self._show_variant(tally, rules)
        else:
            self._show_all_variants(tally)

    def _show_variant(self, tally: Tally, rules: RuleSet) -> None:
        statistics = tally.statistics(rules)
        self.deals = deals = statistics.deals
        if not deals:
            self._say(tr("No game has ended yet in this variant. Your results will show here."))
            return
        totals = Totals.of(deals)
        if rules.scored:
            self._add_figures(_score_figures(totals, tally.bank(rules)), _bank_words())
        else:
            self._add_figures(_win_figures(totals) | _records(statistics), _win_words(totals))
        self._column.addWidget(Chart(_latest(deals)), 1)
        if levels := _by_level(deals):
            self._say(levels)

    def _show_all_variants(self, tally: Tally) -> None:
        groups = {rules_name(it): tally.statistics(it).deals for it in RULE_SETS.values()}
        self.deals = [deal for group in groups.values() for deal in group]
        if self.deals:
            totals = Totals.of(self.deals)
            self._add_figures(_win_figures(totals), _win_words(totals))
            self._add_table(tr("Variant"), groups)
        else:
            self._say(tr("No game has ended yet. Your results will show here."))

    def _say(self, text: str) -> None:
        label = paragraph(text)
        label.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._column.addWidget(label)

    def _add_figures(self, figures: dict[str, str], words: str) -> None:
        self.figures.show_figures(figures)
        self._column.addWidget(self.figures)
        if words:
            self._say(words)

    def _add_table(self, name: str, groups: dict[str, list[GameResult]]) -> None:
        rows = {group: _win_figures(Totals.of(deals)) for group, deals in groups.items() if deals}
        headings = [name, *next(iter(rows.values()))]
        table = text_table(name, headings, [[it, *rows[it].values()] for it in rows])
        self._column.addWidget(table, 1)


def _win_figures(totals: Totals) -> dict[str, str]:
    return {
        tr("Played", "games"): str(totals.played),
        tr("Won", "games"): str(totals.won),
        tr("Win rate"): percent(totals.won / totals.played),
    }


def _records(statistics: Statistics) -> dict[str, str]:
    streaks, fastest = statistics.streaks, statistics.fastest
    return {
        tr("Current streak"): str(streaks.current),
        tr("Best streak"): str(streaks.best),
        tr("Best time, at first sight"): duration(fastest.elapsed_ms) if fastest else _NONE,
    }


def _win_words(totals: Totals) -> str:
    """Only what there is to say."""
    sentences = []
    if totals.won_with_hints:
        sentences.append(tr("%n win(s) had hints.", "", totals.won_with_hints))
    if totals.won_with_help:
        sentences.append(
            tr("%n win(s) had hidden cards seen or moves given.", "", totals.won_with_help)
        )
    if totals.impossible:
        sentences.append(tr("%n deal(s) could not be won.", "", totals.impossible))
        if rate := totals.win_rate_when_winnable:
            text = tr("You won {rate} of those known to be winnable.")
            sentences.append(text.format(rate=percent(rate)))
    return " ".join(sentences)


def _by_level(deals: Sequence[GameResult]) -> str:
    levelled = [deal for deal in deals if deal.level]
    sentences = []
    for level in Difficulty:
        if wins := [deal.outcome in WINS for deal in levelled if deal.level == level]:
            text = tr("{level}: %n won out of {played}.", "", sum(wins))
            sentences.append(text.format(level=level_name(level), played=len(wins)))
    return "   ".join(sentences)


def _score_figures(totals: Totals, bank: Bank) -> dict[str, str]:
    scores = bank.scores.values()
    return {
        tr("Bank"): signed(sum(scores)),
        tr("Average score"): signed(round(sum(scores) / len(scores))) if scores else _NONE,
        tr("Best score"): signed(max(scores)) if scores else _NONE,
    } | _win_figures(totals)


def _bank_words() -> str:
    return tr(
        "Scores are those of your first game on each deal, "
        "at its best before you looked at any hidden card."
    )


def _latest(deals: Sequence[GameResult]) -> ChartData:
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
