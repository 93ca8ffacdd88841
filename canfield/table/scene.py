"""The scene, which moves its cards to match whatever the game says."""

from collections.abc import Iterator
from enum import StrEnum, auto
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QObject, QSizeF, QTimer, Signal
from PySide6.QtWidgets import QGraphicsScene

from canfield.engine.advice.stock_strip import stock_strip, strip_without_waste_card
from canfield.engine.game import Change, Game
from canfield.language import tr
from canfield.rules import DECK, Card, Move, Pile, Position
from canfield.rules.moves import DRAW, FOUNDATIONS
from canfield.table.art import Look
from canfield.table.geometry import CardPlace, Geometry
from canfield.table.items.animator import Animator
from canfield.table.items.card_layer import LONGEST_FLIGHT_SECONDS, CardLayer
from canfield.table.items.celebration import Celebration
from canfield.table.items.felt import Felt, Markings
from canfield.table.items.highlights import POINTED, Highlights, MoveHighlight
from canfield.table.items.strip import Strip
from canfield.table.pictures import CardPictures, Face

RESIZE_REST_MS = 150

_DEAL_SECONDS_APART = 0.022
_SECONDS_AFTER_OWN_MOVE = 0.2
_SECONDS_BETWEEN_STAGES = 0.07
_LONGEST_BATCH_SECONDS = 3
_SECONDS_BEFORE_CELEBRATING = 0.35
_SECONDS_BETWEEN_DRAWS = 0.045
_LAST_CARD = "the last card of a win"


class Cue(StrEnum):
    """The moments on the table that can be heard."""

    DRAW = auto()
    TURN_OVER = auto()
    LIFT = auto()
    LAND = auto()
    FOUNDATION = auto()
    REFUSAL = auto()
    DEAL = auto()
    WIN = auto()


class _Stage(NamedTuple):
    before: Position
    after: Position


class TableScene(QGraphicsScene):
    """Shows nothing until it is given a game and a size."""

    rearranged = Signal()
    """The piles have moved, which is no time to be holding a card."""
    cued = Signal(object, int)
    """Something has just happened to the cards; for a foundation, how many it now holds."""

    win_landed = Signal()
    """The last card of a won game has reached its foundation."""

    game: Game
    """The game last shown, which the table only reads."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.look = Look()
        self.geometry = Geometry(QSizeF())
        self.animator = Animator(self)
        self.pictures = CardPictures(self.geometry.card, 1, self.look)
        self.cards = CardLayer(self, self.animator, self.pictures)
        self.felt = Felt(self)
        self.markings = Markings(self)
        self.move_highlight = MoveHighlight(self)
        self.mistake_highlight = MoveHighlight(self)
        """For a review, which shows the move played beside the better one."""
        self.pointed = Highlights(self, POINTED)
        self.pointed_cards: tuple[Card, ...] = ()
        self.strip = Strip(self)
        self._strip_is_wanted = self._previews = False
        self.celebration = Celebration(self, self.animator, self.cards, self._put_cards)
        self._first_change = Change.RESUMED
        self._stretched = False
        """Whether the markings and the strip wait for a resize to rest."""
        self._painting: Iterator[None] = iter(())
        self._painter = QTimer(self, singleShot=True)
        self._painter.timeout.connect(self._paint_further)
        self._wins = False
        self.shows_a_win = False
        """Whether every card is at rest on the foundations, or celebrating."""

    @property
    def celebrating(self) -> bool:
        """Whether the automatic finish or the celebration is under way."""
        return (self._wins and self.animator.moves(self)) or self.celebration.running

    def set_geometry(self, geometry: Geometry) -> None:
        """All follows at once, but is only painted again once the resize rests."""
        first = self.geometry.size.isEmpty()
        dealing = self.animator.moves(Change.DEALT)
        self._use(geometry)
        self._stretched = True
        self.felt.stretch(geometry)
        if first or dealing:  # a window is often resized once more as it appears
            self.show_game(self.game, Change.DEALT if dealing else self._first_change)
            self.rearranged.emit()
        else:
            self._rearrange()

    def set_look(self, look: Look) -> None:
        if look == self.look:
            return
        self.look = look
        self.pictures.restyle(look)
        if not self.geometry.size.isEmpty():
            self._rearrange()
            self.paint_now()
            self._paint_soon(0)

    def show_game(self, game: Game, change: Change) -> None:
        self.game = game
        if self.geometry.size.isEmpty():
            self._first_change = Change.DEALT if change is Change.DEALT else Change.RESUMED
            return
        self.move_highlight.clear()
        self.mistake_highlight.clear()
        self.animator.stop(self)
        self.animator.stop(Change.DEALT)
        if other_rules := game.rules != self.geometry.rules:
            self._use(self.geometry.under(game.rules))
            self.pictures.paint_shadows()
        self._previews = False
        self.point_at()
        self.celebration.stop()
        self.animator.stop(_LAST_CARD)
        self._wins = self.shows_a_win = False
        if change is Change.DEALT:
            self._deal(game.position)
        elif change is Change.RESUMED or other_rules:
            self._put_cards()
        elif change in (Change.PLAYED, Change.REDONE):
            self._wins = game.position.won and game.played
            stages = _stages(game)
            apart = min(_SECONDS_BETWEEN_STAGES, _LONGEST_BATCH_SECONDS / len(stages))
            if all(move == DRAW for _, move in game.last_batch()):
                self._play_stages(stages, _SECONDS_BETWEEN_DRAWS, _SECONDS_BETWEEN_DRAWS)
            else:
                self._play_stages(stages, _SECONDS_AFTER_OWN_MOVE, apart)
        else:
            self._send_cards(game.position)
        if other_rules:
            self.rearranged.emit()

    def highlight_move(self, move: Move, *, mistake: bool = False) -> None:
        """Outline a legal move's cards and their target, until the position changes."""
        self.point_at()
        self.move_highlight.show(self.game.position, move, self.geometry, mistake=mistake)

    def compare_moves(self, right: Move | None, wrong: Move | None = None) -> None:
        """Draw one move in yellow and another in red, in place of any that were drawn."""
        self.move_highlight.clear()
        self.mistake_highlight.clear()
        if wrong:
            self.mistake_highlight.show(self.game.position, wrong, self.geometry, mistake=True)
        if right:
            self.highlight_move(right)

    def point_at(self, *cards: Card | None) -> None:
        """Outline the cards that are spoken of, until the position or the move on show changes.

        A seen card of the stock or the waste is outlined in the strip, which shows if need be.
        """
        self.pointed_cards = tuple(filter(None, cards))
        self._show_strip_and_pointed()

    def want_strip(self, wanted: bool) -> None:
        if wanted != self._strip_is_wanted:
            self._strip_is_wanted = wanted
            self._show_strip_and_pointed()

    def preview_without_waste_card(self, previews: bool) -> None:
        """Only where playing that card could change what comes on top."""
        position = self.game.position
        regroups = position.redeals_left is None and position.draw_size > 1
        if (previews := previews and regroups and bool(position.waste)) != self._previews:
            self._previews = previews
            self._show_strip_and_pointed()

    def skip_ahead(self) -> None:
        """Skip what is left of a batch of moves, of the finish and of the celebration."""
        self.celebration.stop()
        if self.animator.moves(self):
            self.animator.stop(self)
            self._send_cards(self.game.position)

    def settle(self) -> None:
        """Jump to the still, crisp picture that the table is heading for."""
        self.animator.finish()
        self.paint_now()

    def paint_now(self) -> None:
        """All that shows, without waiting for a resize to rest."""
        for _ in self._steps_to_crisp():
            pass

    def _use(self, geometry: Geometry) -> None:
        self.geometry = geometry
        self.setSceneRect(0, 0, geometry.size.width(), geometry.size.height())
        self.pictures.resize(geometry.card, geometry.pixel_ratio)
        self._paint_soon(RESIZE_REST_MS)

    def _paint_soon(self, delay_ms: int) -> None:
        """One step at a time, between the other events; the cards not on show come last."""
        sides = [*map(Face, DECK), *self.pictures.outdated]
        self._painting = chain(self._steps_to_crisp(), self.cards.painting_steps(sides))
        self._painter.start(delay_ms)

    def _paint_further(self) -> None:
        for _ in self._painting:
            self._painter.start(1)
            return

    def _steps_to_crisp(self) -> Iterator[None]:
        self._stretched = self.pictures.on_hold = False
        self._show_markings(self.game.position)
        yield
        self._show_strip_and_pointed()
        yield
        self.cards.paint_shadows()
        yield
        yield from self.cards.painting_steps(self.cards.visible_sides())
        yield from self.felt.painting_steps(self.geometry, self.look)

    def _show_markings(self, position: Position) -> None:
        if self._stretched:
            self.markings.stretch(self.geometry)
        else:
            self.markings.show(position, self.geometry, self.look)

    def _show_strip_and_pointed(self) -> None:
        if self.geometry.size.isEmpty():
            return
        position, seen = self.game.position, self.game.seen
        parts = {it: self.geometry.visible_part(position, it) for it in self.pointed_cards}
        in_strip = {*position.stock, *position.waste}.difference(seen.unseen)
        needed = any(part is None and card in in_strip for card, part in parts.items())
        groups, title = [], tr("Without this card") if self._previews else tr("Cards already seen")
        if self._strip_is_wanted or needed:
            groups = strip_without_waste_card(seen) if self._previews else stock_strip(seen)
        self.strip.show(groups, title, self.geometry, self.look, stretch=self._stretched)
        areas = [*filter(None, parts.values()), *self.strip.areas_of(parts)]
        self.pointed.show(areas, self.geometry)
        self.move_highlight.pass_under(areas, self.geometry)
        self.mistake_highlight.pass_under(areas, self.geometry)

    def _deal(self, position: Position) -> None:
        piles = (Pile.RESERVE, *FOUNDATIONS, *position.rules.column_piles)
        dealt = [card for pile in piles for card in position.cards(pile)]
        pack = position._replace(stock=(*position.stock, *position.waste, *reversed(dealt)))
        self.cards.put(self._homes(pack, (Pile.STOCK,)))
        delays = {card: turn * _DEAL_SECONDS_APART for turn, card in enumerate(dealt, start=2)}
        self.cards.send(self._homes(position), delays)
        self._show_markings(position)
        self.animator.after(Change.DEALT, max(delays.values()), lambda: None)
        self.cued.emit(Cue.DEAL, 0)
        if position.won:
            seconds = max(delays.values()) + LONGEST_FLIGHT_SECONDS
            self.animator.after(_LAST_CARD, seconds, self._note_win)

    def _play_stages(self, stages: list[_Stage], pause: float, apart: float) -> None:
        stages = stages if self.animator.pace else stages[-1:]
        self._cue(stages[0], self._send_cards(stages[0].after))
        if stages[1:]:
            self.animator.after(self, pause, lambda: self._play_stages(stages[1:], apart, apart))
        elif self._wins:
            self.animator.after(self, _SECONDS_BEFORE_CELEBRATING, self._celebrate)

    def _cue(self, stage: _Stage, flight_seconds: float) -> None:
        before, after = stage
        if len(after.stock) != len(before.stock):
            self.cued.emit(Cue.DRAW if before.stock else Cue.TURN_OVER, 0)
            return
        piles = zip(before.foundations, after.foundations, strict=True)
        height = max((len(new) for old, new in piles if new != old), default=0)
        cue = Cue.FOUNDATION if height else Cue.LAND
        self.animator.after(stage, flight_seconds, lambda: self.cued.emit(cue, height))

    def _celebrate(self) -> None:
        self.cued.emit(Cue.WIN, 0)
        if self.animator.pace:
            self.celebration.start(self.game.position, self.geometry)

    def _rearrange(self) -> None:
        self.skip_ahead()
        self._put_cards()
        self.move_highlight.refresh(self.geometry)
        self.mistake_highlight.refresh(self.geometry)
        self._show_strip_and_pointed()
        self.rearranged.emit()

    def _put_cards(self) -> None:
        self.cards.put(self._homes(self.game.position))
        self._show_markings(self.game.position)
        self._note_win()

    def _note_win(self) -> None:
        if self.game.position.won and not self.shows_a_win:
            self.shows_a_win = True
            self.win_landed.emit()

    def _send_cards(self, position: Position) -> float:
        """Returns the seconds until they arrive."""
        self._show_markings(position)
        seconds = self.cards.send(self._homes(position))
        if position.won:
            self.animator.after(_LAST_CARD, LONGEST_FLIGHT_SECONDS, self._note_win)
        return seconds

    def _homes(self, position: Position, piles: tuple[Pile, ...] = ()) -> dict[Card, CardPlace]:
        return {
            card: placement
            for pile in piles or position.rules.piles
            for card, placement in zip(
                position.cards(pile), self.geometry.placements(position, pile), strict=True
            )
        }


def _stages(game: Game) -> list[_Stage]:
    """Each step of the last batch of moves, the automatic finish included."""
    stages: list[_Stage] = []
    for before, move in game.last_batch():
        for after in before.stages(move):
            stages.append(_Stage(before, after))
            before = after
    return stages
