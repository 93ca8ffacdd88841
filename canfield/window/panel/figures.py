"""The part of the panel that is always there: which game this is, and how it stands."""

from datetime import date

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from canfield.engine.session import Session
from canfield.engine.wording.dates import day_name
from canfield.engine.wording.names import (
    duration,
    game_title,
    level_name,
    percent,
    rank_name,
    sentence,
    signed,
)
from canfield.language import tr
from canfield.rules import DECK
from canfield.rules.rule_words import rules_name
from canfield.solver import Verdict
from canfield.window.panel.section import Section, paragraph, place_paragraph
from canfield.window.settings import Settings
from canfield.window.widgets.theme import Theme

_EMS_FOR_ONE_ROW = 33
_HEADING_EMS = 12


class Figures(Section):
    def __init__(self, parent: QWidget, session: Session, settings: Settings) -> None:
        super().__init__(parent)
        self._session, self._settings = session, settings
        self.title, self.variant = QLabel(self), QLabel(self)
        self.details = paragraph(self)
        self.cells: dict[str, tuple[QLabel, QLabel]] = {}
        """The value and the caption of each figure, by caption."""

    def refresh(self) -> bool:
        """Catch up with the game, and say whether that calls for a new layout."""
        game, values = self._session.game, self._values()
        texts = game_title(game), rules_name(game.rules), " · ".join(self._details())
        labels = self.title, self.variant, self.details
        reshaped = list(values) != list(self.cells) or texts != tuple(it.text() for it in labels)
        if list(values) != list(self.cells):
            self._make_cells(list(values))
        for label, text in zip(labels, texts, strict=True):
            label.setText(text)
        for caption, value in values.items():
            self.cells[caption][0].setText(value)
        return reshaped

    def arrange(self, theme: Theme, width: int) -> int:
        theme.write(self.title, 1.2, theme.ink, bold=True)
        theme.write(self.variant, 0.85, theme.gold)
        theme.write(self.details, 0.85, theme.gold)
        title, variant = self.title.sizeHint(), self.variant.sizeHint()
        self.title.setGeometry(0, 0, title.width(), title.height())
        one_row = width >= theme.pixels(_EMS_FOR_ONE_ROW + 3 * max(0, len(self.cells) - 4))
        if one_row or title.width() + variant.width() + theme.em > width:
            self.variant.setGeometry(0, title.height(), variant.width(), variant.height())
        else:
            self.variant.setGeometry(width - variant.width(), 0, variant.width(), title.height())
        heading_end = self.variant.geometry().bottom() + 1
        if one_row:
            left = max(theme.pixels(_HEADING_EMS), title.width() + theme.pixels(1))
            bottom = max(heading_end, self._arrange_cells(theme, left, 0, width))
        else:
            bottom = self._arrange_cells(theme, 0, heading_end + theme.pixels(0.3), width)
        gap = theme.pixels(0.3) if self.details.text() else 0
        return place_paragraph(self.details, 0, bottom + gap, width)

    def _values(self) -> dict[str, str]:
        session, preferences = self._session, self._settings.now
        game, position, own = session.game, session.game.position, not session.side_game
        values = {
            tr("Base rank"): sentence(rank_name(position.base)),
            tr("Cards up"): f"{position.cards_up}/{len(DECK)}",
        }
        if game.rules.scored or preferences.show_score:
            values[tr("Score")] = signed(position.score)
        if game.rules.scored and own:
            values[tr("Bank")] = signed(session.history.bank(game.rules))
        if preferences.show_odds and own and session.analysis.has_odds:
            odds = session.analysis.odds
            values[tr("Odds")] = "…" if odds is None else percent(odds)
        if not preferences.hide_moves:
            values[tr("Moves")] = str(game.cursor)
        if not preferences.hide_clock and own:
            values[tr("Time")] = duration(session.clock.elapsed_ms)
        return values

    def _details(self) -> list[str]:
        session, details = self._session, []
        origin = session.game.origin
        if origin.daily:
            day = day_name(date.fromisoformat(origin.daily))
            details.append(tr("Deal of the day, {day}").format(day=day))
        if origin.level:
            details.append(tr("Level: {level}").format(level=level_name(origin.level).lower()))
        if session.is_helped and not session.side_game:
            details.append(tr("With help"))
        if self._settings.now.show_verdict and not session.side_game:
            verdicts = {
                Verdict.WINNABLE: tr("Winnable: yes"),
                Verdict.LOST: tr("Winnable: no"),
                Verdict.UNKNOWN: tr("Winnable: not known"),
                None: tr("Winnable: …"),
            }
            details.append(verdicts[session.solver_help.verdict_on_show])
        return details

    def _make_cells(self, captions: list[str]) -> None:
        for cell in self.cells.values():
            for label in cell:
                label.hide()
                label.deleteLater()
        self.cells = {caption: (QLabel(self), QLabel(caption, self)) for caption in captions}
        for value, caption in self.cells.values():
            value.setAccessibleDescription(caption.text())
            for label in (value, caption):
                label.setAlignment(Qt.AlignmentFlag.AlignCenter)
                label.show()

    def _arrange_cells(self, theme: Theme, left: float, top: int, right: int) -> int:
        theme = theme.scaled(min(1, (right - left) / theme.pixels(4.9 * len(self.cells))))
        widths = []
        for value, caption in self.cells.values():
            theme.write(value, 1.15, theme.ink, bold=True)
            theme.write(caption, 0.72, theme.faint_ink)
            widest_value = value.fontMetrics().horizontalAdvance("100 %")
            widths.append(max(widest_value, caption.sizeHint().width()))
        spare = (right - left - sum(widths)) / len(widths)
        for (value, caption), width in zip(self.cells.values(), widths, strict=True):
            upper, lower = value.fontMetrics().height(), caption.fontMetrics().height()
            value.setGeometry(round(left), top, round(width + spare), upper)
            caption.setGeometry(round(left), top + upper, round(width + spare), lower)
            left += width + spare
        return top + upper + lower
