"""The table of My games."""

from datetime import date, datetime
from functools import lru_cache

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QWidget

from canfield.engine.history import GameHistory
from canfield.language import tr
from canfield.rules import RULE_SETS
from canfield.rules.rule_words import rules_name
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Summary
from canfield.wording.dates import day_in_figures, time_of_day
from canfield.wording.names import duration, level_name, signed

Index = QModelIndex | QPersistentModelIndex
_ROOT = QModelIndex()
_ROWS_KEPT = 200
_WIDE_DATE = datetime(2000, 10, 20, 22, 0)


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
            [*map(str, Outcome), tr("Perfect win")],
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
        game = self._history.summary(game_id)
        if game is None:
            return ("",) * len(self._headings)
        played_at = datetime.fromtimestamp(game.played_at)
        perfect, accuracy = self._history.merit(game_id)
        result = [tr("Perfect win") if perfect else str(self._history.outcome(game_id))]
        if game.rules.scored:
            result.append(tr("Score: {score}").format(score=signed(game.score)))
        return (
            _deal_and_origin(game),
            rules_name(game.rules),
            f"{day_in_figures(played_at)}\n{time_of_day(played_at.time())}",
            "\n".join(result),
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
    return f"{number}\n{tr('Deal of {day}').format(day=day)}"
