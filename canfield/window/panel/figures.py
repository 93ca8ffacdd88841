"""The part of the panel that is always there: which game this is, and how it stands."""

from datetime import date

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QWidget

from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import DECK
from canfield.rules.rule_words import rules_name, rules_reminder
from canfield.window.settings import Settings
from canfield.window.widgets.layouts import WrappingRow, column
from canfield.window.widgets.text import Style, Text
from canfield.wording.dates import day_name
from canfield.wording.names import (
    duration,
    game_title,
    level_name,
    passes_left,
    percent,
    signed,
)


class _Figure(QWidget):
    """A value above its caption."""

    def __init__(self, parent: QWidget, caption: str) -> None:
        super().__init__(parent)
        self.value, self._caption = Text(self, Style.FIGURE), Text(self, Style.CAPTION, caption)
        self.value.setAccessibleDescription(caption)
        layout = column(self.value, self._caption, gap=0)
        for text in (self.value, self._caption):
            text.setWordWrap(False)
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        layout.setAlignment(self.value, Qt.AlignmentFlag.AlignHCenter)
        self.setLayout(layout)

    def write(self, value: str) -> None:
        """A label of a fixed size does not have the whole panel laid out again at each move."""
        self.value.say(value)
        least = QSize(self._caption.sizeHint().width(), 0)
        self.value.ensurePolished()
        self.value.setFixedSize(self.value.fontMetrics().size(0, value).expandedTo(least))


class Figures(QWidget):
    def __init__(self, parent: QWidget, session: Session, settings: Settings) -> None:
        super().__init__(parent)
        self._session, self._settings = session, settings
        self.title, self.variant = Text(self, Style.FIGURE), Text(self, Style.DETAIL)
        self.variant.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.details = Text(self, Style.DETAIL)
        self.reminder = Text(self, Style.CAPTION)
        self.cells: dict[str, _Figure] = {}
        """By caption."""
        self._row = WrappingRow()
        heading = WrappingRow(self.title, self.variant)
        self.setLayout(column(heading, self.reminder, self._row, self.details, gap=4))

    def refresh(self) -> None:
        game, values = self._session.game, self._values()
        self.title.say(game_title(game))
        self.variant.say(rules_name(game.rules))
        self.reminder.say("" if self._session.watching else rules_reminder(game.rules))
        self.details.say(" · ".join(self._details()))
        if list(values) != list(self.cells):
            self._make_cells(list(values))
        for caption, value in values.items():
            self.cells[caption].write(value)

    def _values(self) -> dict[str, str]:
        session, preferences = self._session, self._settings.now
        game, position, own = session.game, session.game.position, not session.side_game
        values = {tr("Cards up"): f"{position.cards_up}/{len(DECK)}"}
        if game.rules.scored:
            values[tr("Score")] = signed(position.score)
        if game.rules.scored and own:
            values[tr("Bank")] = signed(session.history.bank(game.rules))
        if preferences.show_odds and own and session.coaching.has_odds:
            odds, unknown = session.coaching.odds, "—" if session.coaching.has_failed else "…"
            values[tr("Odds")] = unknown if odds is None else percent(odds)
        values[tr("Moves")] = str(game.cursor)
        if not preferences.hide_clock and own:
            values[tr("Time")] = duration(session.clock.elapsed_ms)
        return values

    def _details(self) -> list[str]:
        session, details = self._session, []
        origin = session.game.origin
        if origin.daily:
            day = day_name(date.fromisoformat(origin.daily))
            details.append(tr("Winnable deal of {day}").format(day=day))
        if origin.level:
            level = level_name(origin.level).lower()
            details.append(tr("Winnable deal, {level} level").format(level=level))
        details += passes_left(session.game.position)
        if session.game.is_lost:
            details.append(tr("Game lost"))
        if session.is_helped and not session.side_game:
            seen = session.history.had_help(session.game.deal, session.game.rules)
            details.append(tr("Hidden cards seen") if seen else tr("Moves given"))
        return details

    def _make_cells(self, captions: list[str]) -> None:
        for cell in self.cells.values():
            cell.hide()
            cell.deleteLater()
        self.cells = {caption: _Figure(self, caption) for caption in captions}
        for cell in self.cells.values():
            self._row.addWidget(cell)
            cell.show()
