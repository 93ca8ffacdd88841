"""The statistics of each variant and of all together, and their reset."""

from functools import partial
from itertools import pairwise

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDialogButtonBox,
    QHBoxLayout,
    QStackedWidget,
    QTabBar,
    QWidget,
)

from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.rules.rule_words import rules_name
from canfield.storage import progress
from canfield.storage.outcomes import Selection, variant_with_results
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.progress_page import Practice, ProgressPage
from canfield.window.dialogs.results_page import ResultsPage

_VARIANTS: list[RuleSet | None] = [*RULE_SETS.values(), None]
"""None stands for all of them together."""


class StatisticsDialog(Dialog):
    results: ResultsPage

    refresh_ms = 1500
    """Old games are examined several a second, and the pages should not flicker."""

    def __init__(self, parent: QWidget, session: Session, practice: Practice) -> None:
        super().__init__(parent, tr("Statistics"))
        self._session, self._history, self._practice = session, session.history, practice
        self.tabs = QTabBar(drawBase=False, expanding=False)
        self.tabs.addTab(tr("Results"))
        self.tabs.addTab(tr("Progress"))
        self.variant = QComboBox(maxVisibleItems=len(_VARIANTS))
        self.variant.setAccessibleName(tr("Variant"))
        self.variant.addItems([rules_name(it) if it else tr("All variants") for it in _VARIANTS])
        self._pages = QStackedWidget()
        top = QHBoxLayout()
        top.addWidget(self.tabs, 1)
        top.addWidget(self.variant)
        self.content.addLayout(top)
        self.content.addWidget(self._pages, 1)
        self.reset_button = self.add_button(tr("&Reset…"))
        self._progress: ProgressPage | None = None
        self._soon = QTimer(self, singleShot=True)

        self._choose_what_has_something_to_show()
        self._show_pages()
        self.reset_button.clicked.connect(self._ask_to_reset)
        self.variant.currentIndexChanged.connect(self._show_pages)
        self.tabs.currentChanged.connect(self._show_tab)
        self._soon.timeout.connect(self._show_pages)
        session.examiner.examined.connect(self._refresh_soon)
        session.history.reloaded.connect(self._refresh_soon)
        self.tabs.setFocus()
        self.resize_within_screen(740, 640)

    @property
    def progress(self) -> ProgressPage:
        """Only made when it is first wanted."""
        if not self._progress:
            deals = self.results.deals
            self._progress = ProgressPage(self._history, self._rules, deals, self._practice)
            self._progress.leaving.connect(self.accept)
            self._pages.addWidget(self._progress)
        return self._progress

    @property
    def _rules(self) -> RuleSet | None:
        return _VARIANTS[self.variant.currentIndex()]

    def _choose_what_has_something_to_show(self) -> None:
        rules = self._variant_with_results()
        self.variant.setCurrentIndex(_VARIANTS.index(rules or self._session.own_game.rules))
        self.tabs.setCurrentIndex(int(not rules and self._has_puzzles()))

    def _variant_with_results(self) -> RuleSet | None:
        on_table = self._session.own_game.rules
        return self._history.storage.read(partial(variant_with_results, preferred=on_table))

    def _has_puzzles(self) -> bool:
        return bool(self._history.storage.read(progress.attempts))

    def _refresh_soon(self) -> None:
        if not self._soon.isActive():
            # A refresh of a long history is felt, so it comes less often.
            self._soon.start(self.refresh_ms + len(self.results.deals) // 5)

    def _show_pages(self) -> None:
        stops, focused = self._tab_stops(), self.focusWidget()
        while page := self._pages.widget(0):
            self._pages.removeWidget(page)
            page.deleteLater()
        self.results = ResultsPage(self._history.tally(Selection(self._rules)), self._rules)
        self._progress = None
        self._pages.addWidget(self.results)
        self._show_tab()
        if focused in stops:
            self._tab_stops()[: stops.index(focused) + 1][-1].setFocus()
        self.reset_button.setEnabled(bool(self._variant_with_results()) or self._has_puzzles())

    def _show_tab(self) -> None:
        self._pages.setCurrentWidget(self.progress if self.tabs.currentIndex() else self.results)
        for before, after in pairwise(self._tab_stops()):
            self.setTabOrder(before, after)

    def _tab_stops(self) -> list[QWidget]:
        page = self._pages.currentWidget()
        inside = page.findChildren(QWidget) if page else []
        by_tab = [it for it in inside if it.focusPolicy() & Qt.FocusPolicy.TabFocus]
        return [self.tabs, self.variant, *by_tab]

    def _ask_to_reset(self) -> None:
        question = ResetQuestion(self, bool(self._variant_with_results()), self._has_puzzles())
        question.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        question.accepted.connect(lambda: self._reset(question))
        question.open()

    def _reset(self, question: "ResetQuestion") -> None:
        if question.games.isChecked():
            self._session.reset_statistics()
        if question.puzzles.isChecked():
            self._history.reset_puzzles()
        self._show_pages()


class ResetQuestion(Dialog):
    """Only offers what there is to clear."""

    def __init__(self, parent: QWidget, has_games: bool, has_puzzles: bool) -> None:
        super().__init__(parent, tr("Statistics"), QDialogButtonBox.StandardButton.Cancel)
        self.content.addWidget(paragraph(tr("What do you want to clear? This cannot be undone.")))
        self.games = QCheckBox(tr("The &statistics of all variants"))
        self.puzzles = QCheckBox(tr("The &puzzle rating"))
        (self.games if has_games else self.puzzles).setChecked(True)
        if has_games:
            words = tr(
                "Games played and won, streaks, best times, the casino bank and your accuracy "
                "over time. My games and the calendar are kept, and a game in progress still "
                "counts."
            )
            self._add_choice(self.games, words)
        if has_puzzles:
            words = tr("Your rating, and which puzzles you have solved or missed.")
            self._add_choice(self.puzzles, words)
        self.clear_button = self.add_button(tr("Clear"))
        self.clear_button.clicked.connect(self.accept)
        self.buttons.button(QDialogButtonBox.StandardButton.Cancel).setDefault(True)
        self.setMinimumWidth(26 * self.fontMetrics().height())

    def _add_choice(self, box: QCheckBox, words: str) -> None:
        details = paragraph(words)
        details.setContentsMargins(24, 0, 0, 6)
        box.setAccessibleDescription(words)
        box.toggled.connect(self._enable_button)
        self.content.addWidget(box)
        self.content.addWidget(details)

    def _enable_button(self) -> None:
        self.clear_button.setEnabled(self.games.isChecked() or self.puzzles.isChecked())
