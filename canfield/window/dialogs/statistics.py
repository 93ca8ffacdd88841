"""The statistics of each rule set."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QComboBox, QMessageBox, QTabBar, QVBoxLayout, QWidget

from canfield.engine.session import Session
from canfield.engine.storage.results import Result
from canfield.engine.storage.statistics import Statistics, Totals, streaks_of
from canfield.engine.wording import duration, level_name, percent, signed
from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.position import POINTS_PER_CARD, STAKE
from canfield.rules.rule_words import rules_name
from canfield.solver.verdict import Difficulty
from canfield.window.dialogs import statistics_charts as charts
from canfield.window.dialogs.chart import Chart
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.tables import FigureGrid, text_table

_NONE = "–"


class StatisticsDialog(Dialog):
    """Reads the games of a variant only when they are to be shown."""

    def __init__(self, parent: QWidget, session: Session) -> None:
        super().__init__(parent, tr("Statistics"))
        self._session = session
        self._read: dict[RuleSet, Statistics] = {}
        self.variant = QComboBox(maxVisibleItems=len(RULE_SETS))
        self.variant.setAccessibleName(tr("Variant"))
        self.variant.addItems([rules_name(rules) for rules in RULE_SETS.values()])
        self.variant.setCurrentText(rules_name(session.own_game.rules))
        self.figures = FigureGrid(per_row=5)
        self._pages: dict[str, Callable[[], QWidget]] = {
            tr("Progress"): partial(self._of_deals, self._progress),
            tr("Latest"): partial(self._of_deals, lambda deals: Chart(charts.latest(deals))),
            tr("Cards sent up"): partial(self._of_deals, lambda it: Chart(charts.spread(it))),
            tr("By level"): partial(self._of_deals, _by_level),
            tr("By variant"): self._by_variant,
        }
        self.tabs = QTabBar(drawBase=False)
        for name in self._pages:
            self.tabs.addTab(name)
        self.page = QWidget()
        self._page_place = QVBoxLayout()
        self._note = paragraph()
        self.content.addWidget(self.variant, 0, Qt.AlignmentFlag.AlignLeft)
        self.content.addWidget(self.figures)
        self.content.addWidget(self.tabs)
        self.content.addLayout(self._page_place, 1)
        self.content.addWidget(self._note)
        self.content.setSpacing(6)
        self.reset_button = self.add_button(tr("&Reset…"))
        self.reset_button.clicked.connect(self._ask_to_reset)
        self.variant.currentIndexChanged.connect(self._refresh)
        self.tabs.currentChanged.connect(self._show_page)
        self.setTabOrder(self.variant, self.tabs)
        self._refresh()
        self.variant.setFocus()
        self.resize_within_screen(740, 640)

    @property
    def _rules(self) -> RuleSet:
        return list(RULE_SETS.values())[self.variant.currentIndex()]

    def _statistics(self, rules: RuleSet) -> Statistics:
        if rules not in self._read:
            self._read[rules] = Statistics(self._session.history.counted_results(rules))
        return self._read[rules]

    def _refresh(self) -> None:
        scored, statistics = self._rules.scored, self._statistics(self._rules)
        self.figures.show_figures(_scores(statistics) if scored else _wins(statistics))
        self._note.setText(
            tr("The bank adds up every game. The best score is that of a game without help.")
            if scored
            else tr(
                "A deal counts once. Streaks and records are for wins without help. "
                "Neither a win with help nor an impossible deal breaks a streak."
            )
        )
        shown_first = (self._rules, *RULE_SETS.values())
        self.reset_button.setEnabled(any(self._statistics(rules).deals for rules in shown_first))
        self._show_page()

    def _show_page(self) -> None:
        self._page_place.removeWidget(self.page)
        self.page.hide()
        self.page.deleteLater()
        self.page = self._pages[self.tabs.tabText(self.tabs.currentIndex())]()
        self._page_place.addWidget(self.page)
        self.setTabOrder(self.tabs, self.page)

    def _of_deals(self, make: Callable[[Sequence[Result]], QWidget]) -> QWidget:
        if deals := self._statistics(self._rules).deals:
            return make(deals)
        empty = paragraph(tr("No game has ended yet in this variant. Your results will show here."))
        empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        return empty

    def _progress(self, deals: Sequence[Result]) -> QWidget:
        return Chart(charts.progress(deals, scored=self._rules.scored))

    def _by_variant(self) -> QWidget:
        deals = {rules_name(rules): self._statistics(rules).deals for rules in RULE_SETS.values()}
        return _comparison(tr("Variant"), deals)

    def _ask_to_reset(self) -> None:
        question = QMessageBox(
            QMessageBox.Icon.Question,
            tr("Statistics"),
            tr("Reset the statistics of all rule sets?"),
            QMessageBox.StandardButton.Cancel,
            self,
        )
        question.setInformativeText(tr("The games themselves stay in My games."))
        reset = question.addButton(tr("Reset"), QMessageBox.ButtonRole.DestructiveRole)
        reset.clicked.connect(self._reset)
        question.setDefaultButton(QMessageBox.StandardButton.Cancel)
        question.open()

    def _reset(self) -> None:
        self._session.reset_statistics()
        self._read.clear()
        self._refresh()


def _wins(statistics: Statistics) -> dict[str, str]:
    deals, fastest, shortest = statistics.deals, statistics.fastest, statistics.shortest
    totals, streaks = Totals.of(deals), streaks_of(deals)
    return {
        tr("Played", "games"): str(totals.played),
        tr("Won", "games"): str(totals.won),
        tr("Of which with help"): str(totals.won_with_help),
        tr("Win rate"): _rate(totals.win_rate),
        tr("On winnable deals"): _rate(totals.win_rate_when_winnable),
        tr("Impossible deals"): str(totals.impossible),
        tr("Current streak"): str(streaks.current),
        tr("Best streak"): str(streaks.best),
        tr("Best time"): duration(fastest.elapsed_ms) if fastest else _NONE,
        tr("Fewest moves"): str(shortest.length) if shortest else _NONE,
    }


def _scores(statistics: Statistics) -> dict[str, str]:
    def score(cards_up: float | None) -> str:
        return _NONE if cards_up is None else signed(round(POINTS_PER_CARD * cards_up - STAKE))

    totals, best = Totals.of(statistics.deals), statistics.most_cards_up
    return {
        tr("Played", "games"): str(totals.played),
        tr("Won", "games"): str(totals.won),
        tr("Bank"): signed(statistics.bank),
        tr("Average score"): score(totals.average_cards_up),
        tr("Best score"): score(best.cards_up if best else None),
    }


def _by_level(deals: Sequence[Result]) -> QWidget:
    levels = {level_name(level): level for level in Difficulty} | {tr("Other deals"): None}
    groups = {name: [it for it in deals if it.level == level] for name, level in levels.items()}
    return _comparison(tr("Level"), groups)


def _comparison(subject: str, groups: dict[str, list[Result]]) -> QWidget:
    headings = (
        *(subject, tr("Played", "games"), tr("Won", "games")),
        *(tr("Win rate", "short"), tr("If winnable"), tr("Average cards up")),
    )
    rows = [_row(name, Totals.of(deals)) for name, deals in groups.items()]
    return text_table(subject, headings, rows)


def _row(name: str, totals: Totals) -> tuple[str, ...]:
    rates = map(_rate, (totals.win_rate, totals.win_rate_when_winnable))
    cards_up = _NONE if totals.average_cards_up is None else str(round(totals.average_cards_up))
    return name, str(totals.played), str(totals.won), *rates, cards_up


def _rate(share: float | None) -> str:
    return _NONE if share is None else percent(share)
