"""The scene, which moves its cards to match whatever the game says."""

from PySide6.QtCore import QObject, QRectF, QSizeF, QTimer, Signal
from PySide6.QtGui import QTransform
from PySide6.QtWidgets import QGraphicsScene

from canfield.engine.game import Change, Game
from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW, FOUNDATIONS, PILES
from canfield.table.art import Look
from canfield.table.geometry import Geometry, Placement, Spot
from canfield.table.items import highlights
from canfield.table.items.animator import Animator
from canfield.table.items.card_item import pixmap_item
from canfield.table.items.card_layer import CardLayer
from canfield.table.items.celebration import Celebration
from canfield.table.items.highlights import Highlights
from canfield.table.items.markings import Markings
from canfield.table.pictures import CardPictures, felt_picture

_RESIZE_REST_MS = 90
_DEAL_SECONDS_APART = 0.022
_FINISH_SECONDS_APART = 0.07


class TableScene(QGraphicsScene):
    """Shows nothing until it is given a size."""

    won = Signal()
    """The automatic finish has been seen to its end."""
    rearranged = Signal()
    """The piles have moved, which is no time to be holding a card."""

    def __init__(self, game: Game, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.game = game
        self.look = Look()
        self.geometry = Geometry(QSizeF())
        self.animator = Animator(self)
        self.pictures = CardPictures(self.geometry.card, 1, self.look)
        self.cards = CardLayer(self, self.animator, self.pictures)
        self.markings = Markings(self)
        self.hint = Highlights(self, highlights.HINT)
        self.mistake = Highlights(self, highlights.MISTAKE)
        self.celebration = Celebration(self, self.animator, self.cards, self._put_cards)
        self._finishing = False
        self._outlined: tuple[Highlights, Move] | None = None
        self._felt = pixmap_item()
        self._felt.setZValue(-3)
        self.addItem(self._felt)
        self._resize_rest = QTimer(self, singleShot=True, interval=_RESIZE_REST_MS)
        self._resize_rest.timeout.connect(self._paint_felt)
        game.changed.connect(self._on_change)

    @property
    def celebrating(self) -> bool:
        """Whether the automatic finish or the celebration is under way."""
        return self._finishing or self.celebration.running

    def set_geometry(self, geometry: Geometry) -> None:
        first = self.geometry.size.isEmpty()
        self.geometry = geometry
        self.setSceneRect(0, 0, geometry.size.width(), geometry.size.height())
        self.pictures.resize(geometry.card, geometry.pixel_ratio)
        if first:
            self._paint_felt()
            self._on_change(Change.RESUMED if self.game.can_undo else Change.DEALT)
            self.rearranged.emit()
        else:
            self._stretch_felt()
            self._rearrange()
        self.cards.repaint_soon(_RESIZE_REST_MS)

    def set_look(self, look: Look) -> None:
        """Also to be called when the language has changed."""
        restyled, self.look = look != self.look, look
        if restyled:
            self.pictures.restyle(look)
        if not self.geometry.size.isEmpty():
            self._paint_felt()
            self._rearrange()
            self.cards.repaint_soon(0)

    def outline_move(self, move: Move, *, mistake: bool = False) -> None:
        """Outline a legal move's cards and their target, until the position changes."""
        self.clear_outlined_move()
        kind = self.mistake if mistake else self.hint
        self._outlined = kind, move
        source = self.geometry.outline(self.game.position, Spot(move.source, move.size))
        kind.show([source] if move == DRAW else [source, self.target_of(move)], self.geometry)

    def clear_outlined_move(self) -> None:
        if self._outlined:
            self._outlined[0].clear()
            self._outlined = None

    def target_of(self, move: Move) -> QRectF:
        position = self.game.position
        return self.geometry.outline(position, Spot(position.landing(move), 1))

    def end_celebration(self) -> None:
        """Skip what is left of the automatic finish and of the celebration."""
        self.celebration.stop()
        if self._stop_finishing():
            self._put_cards()
            self.won.emit()

    def settle(self) -> None:
        """Jump to the still, crisp picture that the table is heading for."""
        self.animator.finish()
        self.cards.repaint_visible()
        if self._resize_rest.isActive():
            self._paint_felt()

    def _on_change(self, change: Change) -> None:
        if self.geometry.size.isEmpty():
            return
        self.clear_outlined_move()
        self._stop_finishing()
        self.celebration.stop()
        position = self.game.position
        if change is Change.RESUMED:
            self._put_cards()
        elif change is Change.DEALT:
            self._deal(position)
        elif position.won and change is not Change.JUMPED and self.animator.pace:
            before, move = next(self.game.past())
            self._finishing = True
            self._finish(before.stages(move), pause=0.25)
        else:
            self._send_cards(position)

    def _deal(self, position: Position) -> None:
        dealt = [
            card for pile in (Pile.RESERVE, *FOUNDATIONS, *COLUMNS) for card in position.cards(pile)
        ]
        pack = position._replace(stock=(*position.stock, *position.waste, *reversed(dealt)))
        self.cards.put(self._homes(pack, (Pile.STOCK,)))
        delays = {card: turn * _DEAL_SECONDS_APART for turn, card in enumerate(dealt, start=2)}
        self.cards.send(self._homes(position), delays)
        self.markings.show(position, self.geometry, self.look)

    def _finish(self, stages: list[Position], pause: float = _FINISH_SECONDS_APART) -> None:
        self._send_cards(stages[0])
        if stages[1:]:
            self.animator.after(self, pause, lambda: self._finish(stages[1:]))
        else:
            self.animator.after(self, 0.35, self._celebrate)

    def _celebrate(self) -> None:
        self._finishing = False
        self.celebration.start(self.game.position, self.geometry)
        self.won.emit()

    def _stop_finishing(self) -> bool:
        was_finishing, self._finishing = self._finishing, False
        self.animator.stop(self)
        return was_finishing

    def _rearrange(self) -> None:
        self.end_celebration()
        self._put_cards()
        if self._outlined:
            self.outline_move(self._outlined[1], mistake=self._outlined[0] is self.mistake)
        self.rearranged.emit()

    def _put_cards(self) -> None:
        self.cards.put(self._homes(self.game.position))
        self.markings.show(self.game.position, self.geometry, self.look)

    def _send_cards(self, position: Position) -> None:
        self.cards.send(self._homes(position))
        self.markings.show(position, self.geometry, self.look)

    def _homes(self, position: Position, piles: tuple[Pile, ...] = PILES) -> dict[Card, Placement]:
        return {
            card: placement
            for pile in piles
            for card, placement in zip(
                position.cards(pile), self.geometry.placements(position, pile), strict=True
            )
        }

    def _paint_felt(self) -> None:
        self._resize_rest.stop()
        self._felt.setPixmap(felt_picture(self.geometry.size, self.geometry.pixel_ratio, self.look))
        self._felt.resetTransform()

    def _stretch_felt(self) -> None:
        """Painting it anew at each step would make the window's edge drag."""
        old, new = self._felt.pixmap().deviceIndependentSize(), self.geometry.size
        self._felt.setTransform(
            QTransform.fromScale(new.width() / old.width(), new.height() / old.height())
        )
        self._resize_rest.start()
