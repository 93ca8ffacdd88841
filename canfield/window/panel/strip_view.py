"""The strip of the stock: the cards already seen, and a quick way to draw to one of them."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from canfield.engine.advice.stock_strip import StripCard, stock_strip, strip_without_waste_card
from canfield.engine.session import Session
from canfield.language import tr
from canfield.rules import Card, Pile
from canfield.rules.moves import DRAW
from canfield.table.geometry import Spot
from canfield.table.items.highlights import MISTAKE, POINTED, TARGET
from canfield.table.view import TableView
from canfield.window.notices.board import NoticeBoard
from canfield.window.panel.card_groups import CardGroups
from canfield.window.widgets.layouts import column
from canfield.window.widgets.legend import Legend
from canfield.window.widgets.text import Style, Text
from canfield.window.widgets.theme import Theme
from canfield.wording.strip_wording import out_of_reach_words


class StripView(QWidget):
    def __init__(
        self, parent: QWidget, session: Session, board: NoticeBoard, view: TableView
    ) -> None:
        super().__init__(parent)
        self._session, self._board, self._view = session, board, view
        self.title = Text(self, Style.DETAIL)
        self.cards = CardGroups(self)
        self.legend = Legend(self)
        self.setLayout(column(self.title, self.cards, self.legend, gap=2))
        self.pointed_card: Card | None = None
        self._shown_for: object = None
        self.cards.chosen.connect(self._draw_to)
        view.mover.held_changed.connect(self.refresh)
        view.keyboard.cursor_shown_or_hidden.connect(self.refresh)

    @property
    def previews(self) -> bool:
        """Whether the waste's card is held or selected, and playing it could shift the groups."""
        held, position = self._view.mover.held, self._session.game.position
        on_waste = (held.pile if held else self._view.keyboard.selected) is Pile.WASTE
        regroups = position.redeals_left is None and position.draw_size > 1
        return on_waste and regroups and bool(position.waste)

    def refresh(self) -> None:
        seen, look = self._session.game.seen, self._view.table_scene.look
        pointed, previews = self.pointed_card, self.previews
        if self.isHidden() or self._shown_for == (seen, look, pointed, previews):
            return
        self._shown_for = seen, look, pointed, previews
        groups = strip_without_waste_card(seen) if previews else stock_strip(seen)
        outlines = {pointed: POINTED.colour} if pointed else {}
        self.cards.show_groups(groups, look, outlines)
        self.setAccessibleName(tr("Cards already seen"))
        self.title.say(tr("Without this card") if previews else tr("Cards already seen"))
        self.legend.explain(
            ("■", TARGET.colour, tr("playable")),
            ("■", MISTAKE.colour, tr("out of reach"))
            if previews
            else ("❙", Theme.of(self).gold.name(), tr("end of the waste")),
        )

    def _draw_to(self, shown: StripCard) -> None:
        position, view = self._session.game.position, self._view
        if self._session.watching:
            return
        if self.previews:  # its clicks are those of a position that is not on the table
            cards = (card for group in stock_strip(self._session.game.seen) for card in group)
            nowhere = shown._replace(clicks=None)
            shown = next((it for it in cards if shown.card and it.card == shown.card), nowhere)
        if shown.clicks is None:
            limited = position.redeals_left is not None
            self._board.say(out_of_reach_words(shown, passes_are_limited=limited))
            return
        by_keyboard = self.isAncestorOf(self.window().focusWidget())
        view.mover.put_back()
        view.keyboard.hide()
        if shown.clicks:
            self._session.play(*[DRAW] * shown.clicks)
        if by_keyboard:
            view.setFocus(Qt.FocusReason.OtherFocusReason)
            view.keyboard.point_at(Spot(Pile.WASTE, 1))
