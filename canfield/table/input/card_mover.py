"""What pointer and keyboard both do to cards."""

from collections.abc import Callable

from PySide6.QtCore import QObject, QPointF, Signal

from canfield.engine.taps import tapped_move
from canfield.language import tr
from canfield.rules import Card, Move, Pile
from canfield.rules.moves import DRAW, FOUNDATIONS
from canfield.table.geometry import Spot
from canfield.table.items import highlights
from canfield.table.items.highlights import Highlights
from canfield.table.scene import Cue, TableScene
from canfield.wording.names import sentence, the_card
from canfield.wording.strip_wording import out_of_reach_words


class CardMover(QObject):
    move_chosen = Signal(object)
    """A legal move. The cards go back unless it is played."""
    draws_chosen = Signal(int)
    """That many, which one Undo takes back."""
    carrying_changed = Signal()
    safe_cards_wanted = Signal()
    refused = Signal(str)
    """Why a card did not move."""

    def __init__(self, scene: TableScene) -> None:
        super().__init__(scene)
        self.held: Spot | None = None
        self.carrying = False
        """Whether the held cards are on their way somewhere, and not merely being tapped."""
        self.targets = Highlights(scene, highlights.TARGET)
        self.hinted_move: Callable[[], Move | None] = lambda: None
        self._scene = scene
        scene.rearranged.connect(self.put_back)

    @property
    def moves(self) -> list[Move]:
        """The legal moves of the cards held."""
        return self._scene.game.position.moves_from(*self.held) if self.held else []

    def draw(self) -> None:
        self.put_back()
        if refusal := self._scene.game.position.refusal(DRAW):
            self._explain(str(refusal))
        else:
            self._choose(DRAW)

    def draw_to(self, place: int) -> bool:
        """Draw until a card of the strip is on top of the waste, or else say why it never is."""
        self.put_back()
        self._scene.preview_without_waste_card(False)
        shown = self._scene.strip.cards[place]
        if shown.clicks is None:
            limited = self._scene.game.position.redeals_left is not None
            self._explain(out_of_reach_words(shown, passes_are_limited=limited))
        elif shown.clicks:
            self.draws_chosen.emit(shown.clicks)
        return shown.clicks is not None

    def pick_up(self, spot: Spot) -> bool:
        """Lift a spot's cards, or shake them and say why they cannot be lifted."""
        self.put_back()
        self._scene.skip_ahead()
        if not spot.size:
            return False
        if refusal := self._scene.game.position.refusal_to_lift(*spot):
            self._refuse(spot, str(refusal))
            return False
        self.held = spot
        self.carry_to(self.home() - QPointF(0, 0.025 * self._scene.geometry.card.width()))
        return True

    def home(self) -> QPointF:
        """Where the corner of the first held card was."""
        assert self.held
        return self._scene.geometry.grip(self._scene.game.position, self.held).topLeft()

    def carry_to(self, corner: QPointF) -> None:
        assert self.held
        self._scene.cards.hold(self._cards(self.held), corner, self._scene.geometry)

    def light_targets(self) -> None:
        self.carrying = True
        self.carrying_changed.emit()
        geometry, position = self._scene.geometry, self._scene.game.position
        assert self.held
        pile, size = self.held
        if geometry.placements(position, pile)[-size].small:  # it would be lost under a finger
            self._scene.cards.lay_out_held(geometry.places(pile, size))
        self.targets.show([geometry.target_of(position, move) for move in self.moves], geometry)
        self._scene.cued.emit(Cue.LIFT, 0)

    def put_on(self, pile: Pile) -> None:
        """Play the held cards on a pile, or else let them glide back and say why."""
        assert self.held
        move = Move(
            self.held.pile, Pile.FOUNDATION if pile in FOUNDATIONS else pile, self.held.size
        )
        refusal = self._scene.game.position.refusal(move)
        if refusal is None:
            self._choose(move)
            return
        self.put_back()
        if pile is not move.source:
            self._explain(str(refusal))

    def tap(self) -> bool:
        """Play the held cards where a tap sends them, or else shake them."""
        assert self.held
        if move := tapped_move(self._scene.game, *self.held, self.hinted_move()):
            self._choose(move)
            return True
        card = the_card(self._cards(self.held)[0])
        self._refuse(self.held, sentence(tr("{card} has nowhere to go.").format(card=card)))
        return False

    def put_back(self) -> None:
        if self.held:
            self.held, self.carrying = None, False
            self.targets.clear()
            self._scene.cards.release()
            self.carrying_changed.emit()

    def _choose(self, move: Move) -> None:
        self.move_chosen.emit(move)
        self.put_back()

    def _cards(self, spot: Spot) -> tuple[Card, ...]:
        return self._scene.game.position.cards(spot.pile)[-spot.size :]

    def _refuse(self, spot: Spot, reason: str) -> None:
        self.put_back()
        self._scene.cards.shake(self._cards(spot))
        self._explain(reason)

    def _explain(self, reason: str) -> None:
        self._scene.cued.emit(Cue.REFUSAL, 0)
        self.refused.emit(reason)
