"""The list of past games."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import RULE_SETS, Link
from canfield.rules.rule_words import rules_name
from canfield.storage.outcomes import WINS, Filter, Outcome
from canfield.storage.record import Summary
from canfield.window.dialogs.dialog import Dialog, paragraph
from canfield.window.dialogs.games_list import GamesList
from canfield.window.dialogs.share_button import ShareButton
from canfield.window.dialogs.tables import row_table

_CELL_MARGINS = 24


class MyGames(Dialog):
    def __init__(
        self,
        parent: QWidget,
        session: Session,
        review: Callable[[int], None],
        share: Callable[[int], bool],
    ) -> None:
        super().__init__(parent, tr("My games"))
        self._session, self._review = session, review
        self._model = GamesList(session.history, self)
        self._outcomes = {
            tr("All results"): (),
            tr("Won"): WINS,
            **{str(outcome): (outcome,) for outcome in Outcome if outcome is not Outcome.WON},
        }
        self._rule_sets = {tr("All variants"): None} | {
            rules_name(rules): rules for rules in RULE_SETS.values()
        }
        self.result_filter = self._choice(tr("Result"), list(self._outcomes))
        self.variant_filter = self._choice(tr("Variant"), list(self._rule_sets))
        self.daily_filter = QCheckBox(tr("&Deals of the day"))
        self.count, self.empty = paragraph(), paragraph()
        self.list = row_table(self._model, tr("My games"))
        self._lay_out()
        self.resume_button = self.add_button(tr("&Resume"))
        self.review_button = self.add_button(tr("Re&view"))
        self.replay_button = self.add_button(tr("Re&play"))
        self.share_button = ShareButton(self.buttons, share)
        self.resume_button.clicked.connect(self._resume)
        self.review_button.clicked.connect(self._open_review)
        self.replay_button.clicked.connect(self._replay)
        self.daily_filter.toggled.connect(self._filter)
        self.list.activated.connect(self._resume_or_review)
        self.list.selectionModel().selectionChanged.connect(self._enable_buttons)
        session.examiner.examined.connect(self._model.read_again)
        self._filter()
        self.list.setFocus()
        self.resize_within_screen(880, 520)

    def _choice(self, name: str, texts: list[str]) -> QComboBox:
        choice = QComboBox(maxVisibleItems=len(texts))
        choice.setAccessibleName(name)
        choice.addItems(texts)
        choice.currentIndexChanged.connect(self._filter)
        return choice

    def _lay_out(self) -> None:
        filters = QHBoxLayout()
        for widget in (self.result_filter, self.variant_filter, self.daily_filter):
            filters.addWidget(widget)
        filters.addWidget(self.count, 1)
        self.count.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.empty.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.content.addLayout(filters)
        self.content.addWidget(self.list, 1)
        self.content.addWidget(self.empty, 1)
        self.list.verticalHeader().setDefaultSectionSize(2 * self.fontMetrics().height() + 10)
        for column, texts in enumerate(self._model.widest_texts()):
            widest = max(map(self.fontMetrics().horizontalAdvance, texts))
            self.list.setColumnWidth(column, widest + _CELL_MARGINS)
        self.list.horizontalHeader().setStretchLastSection(True)

    def _filter(self) -> None:
        wanted = Filter(
            self._outcomes[self.result_filter.currentText()],
            self._rule_sets[self.variant_filter.currentText()],
            self.daily_filter.isChecked(),
        )
        ids = self._session.history.matching_ids(wanted)
        self._model.show_games(ids)
        self.count.setText(tr("%n game(s)", "", len(ids)))
        self.empty.setText(
            tr("Each game is kept here from its first move, to be resumed, reviewed or replayed.")
            if wanted == Filter()
            else tr("No game matches these filters.")
        )
        self.empty.setHidden(bool(ids))
        self.list.setHidden(not ids)
        self.list.selectRow(0)
        self._enable_buttons()

    def _chosen(self) -> Summary | None:
        if not self.list.selectionModel().hasSelection():
            return None
        return self._session.history.summary(self._model.ids[self.list.currentIndex().row()])

    def _enable_buttons(self) -> None:
        game = self._chosen()
        self.resume_button.setEnabled(game is not None and not game.won)
        self.review_button.setEnabled(game is not None)
        note = tr("sees every card") if game and game.won else tr("with help")
        self.review_button.setText(f"{tr('Re&view')} ({note})")
        self.replay_button.setEnabled(game is not None)
        self.share_button.offer(game)

    def _resume_or_review(self) -> None:
        (self.resume_button if self.resume_button.isEnabled() else self.review_button).click()

    def _resume(self) -> None:
        if game := self._chosen():
            self.accept()
            self._session.resume(game.id)

    def _open_review(self) -> None:
        if game := self._chosen():
            self.accept()
            self._review(game.id)

    def _replay(self) -> None:
        if game := self._chosen():
            self.accept()
            self._session.start(Link(game.deal, game.rules), game.origin)
