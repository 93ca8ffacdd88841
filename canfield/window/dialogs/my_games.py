"""The list of past games."""

from collections.abc import Callable
from datetime import date, datetime
from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QCheckBox, QComboBox, QHBoxLayout, QWidget

from canfield.engine.history import GameHistory
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import RULE_SETS, Link
from canfield.rules.rule_words import rules_name
from canfield.storage.outcomes import WINS, Filter, Outcome
from canfield.storage.record import Summary
from canfield.window.dialogs.dialog import Dialog, ShareButton, paragraph
from canfield.window.dialogs.tables import row_table
from canfield.wording.dates import day_in_figures, time_of_day
from canfield.wording.names import duration, level_name, signed
from canfield.wording.result_wording import hint_count, outcome_words

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROWS_KEPT = 200
_WIDE_DATE = datetime(2000, 10, 20, 22, 0)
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
        review_text, note = tr("Re&view"), tr("sees hidden cards")
        self.review_button = self.add_button(f"{review_text} ({note})")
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
        self.resize_within_screen(940, 520)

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


class GamesList(QAbstractTableModel):
    """Reads a game only when its row is shown, so that a long history opens at once."""

    def __init__(self, history: GameHistory, parent: QWidget) -> None:
        super().__init__(parent)
        self.ids: list[int] = []
        self._history = history
        self._cells = lru_cache(_ROWS_KEPT)(self._read_cells)
        self._headings = (
            *(tr("Deal"), tr("Variant"), tr("Date"), tr("Result")),
            *(tr("Cards up"), tr("Moves"), tr("Time"), tr("Accuracy")),
        )

    def show_games(self, ids: list[int]) -> None:
        self.beginResetModel()
        self.ids = ids
        self.endResetModel()

    def read_again(self) -> None:
        self._cells.cache_clear()
        if self.ids:
            last = self.index(len(self.ids) - 1, len(self._headings) - 1)
            self.dataChanged.emit(self.index(0, 0), last)

    def widest_texts(self) -> list[list[str]]:
        """What each column must have room for. Measuring the rows would take too long."""
        cells = (
            [tr("Deal of {day}").format(day=day_in_figures(_WIDE_DATE, short_year=True))],
            [rules_name(rules) for rules in RULE_SETS.values()],
            [day_in_figures(_WIDE_DATE), time_of_day(_WIDE_DATE.time())],
            [*map(str, Outcome), tr("Unassisted win")],
            *(["52"], ["0000"], ["0:00:00"], ["100"]),
        )
        return [[heading, *texts] for heading, texts in zip(self._headings, cells, strict=True)]

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.ids)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> object:
        shown = role == Qt.ItemDataRole.DisplayRole and orientation == Qt.Orientation.Horizontal
        return self._headings[section] if shown else None

    def data(self, index: Index, role: int = 0) -> object:
        if role == Qt.ItemDataRole.TextAlignmentRole:
            return Qt.AlignmentFlag.AlignCenter
        if role != Qt.ItemDataRole.DisplayRole:
            return None
        return self._cells(self.ids[index.row()])[index.column()]

    def _read_cells(self, game_id: int) -> tuple[str, ...]:
        game, outcome = self._history.summary(game_id), self._history.outcome(game_id)
        if game is None or outcome is None:
            return ("",) * len(self._headings)
        played_at = datetime.fromtimestamp(game.played_at)
        perfect, accuracy = self._history.merit(game_id)
        result = outcome_words(game, outcome, perfect=perfect)
        details = [tr("Score: {score}").format(score=signed(game.score))] * game.rules.scored
        details += [hint_count(game)] * bool(game.hints)
        return (
            _deal_and_origin(game),
            rules_name(game.rules),
            f"{day_in_figures(played_at)}\n{time_of_day(played_at.time())}",
            f"{result}\n{' · '.join(details)}".strip(),
            str(game.cards_up),
            str(game.move_count),
            duration(game.elapsed_ms),
            "–" if accuracy is None else str(accuracy),
        )


def _deal_and_origin(game: Summary) -> str:
    if not game.daily:
        return f"{game.deal}\n{level_name(game.level)}" if game.level else str(game.deal)
    number = tr("{deal} (late)").format(deal=game.deal) if game.late else game.deal
    day = day_in_figures(date.fromisoformat(game.daily), short_year=True)
    return f"{number}\n" + tr("Deal of {day}").format(day=day)
