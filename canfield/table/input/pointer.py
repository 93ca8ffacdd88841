"""Clicks, taps and drags, by mouse or finger."""

from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF, QRectF

from canfield.rules import Pile
from canfield.rules.moves import COLUMNS, FOUNDATIONS
from canfield.table.geometry import Spot, distance
from canfield.table.input.card_mover import CardMover
from canfield.table.scene import TableScene

FINGER_WOBBLE = 22
_THIN = 28  # pixels: a finger cannot be sure to hit a card of which less shows
_BACK_HOME = 0.33  # in card widths: a card this near its place was put back, whatever it grazes


class _Grip(NamedTuple):
    spot: Spot
    pressed_at: QPointF
    wobble: float
    """How far the pointer may stray in what is still a tap."""
    may_tap: bool
    dragging: bool = False


class Pointer:
    def __init__(self, scene: TableScene, mover: CardMover) -> None:
        self._scene, self._mover = scene, mover
        self._grip: _Grip | None = None
        self._last_click_played = False

    def press(self, point: QPointF, wobble: float, *, second_click: bool) -> None:
        self._grip = None
        self._mover.put_back()
        # The second half of a double-click must not play the card that the first one uncovered.
        echo, self._last_click_played = second_click and self._last_click_played, False
        reach = wobble if wobble >= FINGER_WOBBLE else 0
        spot, seen = self._spot_at(point, reach), self._scene.strip.place_at(point, reach)
        if self._scene.celebrating:
            if not echo:
                self._scene.skip_ahead()
        elif spot is None and seen is not None:
            self._last_click_played = echo or self._mover.draw_to(seen)
        elif spot is None and second_click and not echo:
            self._mover.safe_cards_wanted.emit()
        elif spot and spot.pile is Pile.STOCK:
            self._mover.draw()
        elif spot and self._mover.pick_up(spot):
            self._grip = _Grip(spot, point, wobble, may_tap=not echo)

    def press_other_button(self, *, right: bool) -> None:
        carrying, self._grip = self._grip is not None, None
        self._mover.put_back()
        if right and not carrying:
            self._mover.safe_cards_wanted.emit()

    def release(self, point: QPointF) -> None:
        self.move(point)
        grip, self._grip = self._grip, None
        if grip is None:
            return
        if grip.dragging:
            self._drop(self._mover.home() + point - grip.pressed_at)
        elif grip.may_tap:
            self._last_click_played = self._mover.tap()
        else:
            self._mover.put_back()

    def cancel(self) -> None:
        if self._grip:
            self._grip = None
            self._mover.put_back()

    def move(self, point: QPointF) -> None:
        grip = self._grip
        if grip is None or self._mover.held is not grip.spot:  # an undo, say, took the cards away
            self._grip = None
            return
        if not grip.dragging and QLineF(grip.pressed_at, point).length() > grip.wobble:
            self._grip = grip._replace(dragging=True)
            self._mover.light_targets()
        self._mover.carry_to(self._mover.home() + point - grip.pressed_at)

    def _spot_at(self, point: QPointF, reach: float) -> Spot | None:
        """In a crowded column, the nearest card within `reach` pixels that has somewhere to go."""
        geometry, position = self._scene.geometry, self._scene.game.position
        spot = geometry.spot_at(position, point)
        if not (reach and spot and spot.pile in COLUMNS):
            return spot
        if geometry.grip(position, spot).height() >= _THIN:
            return spot
        covered = (Spot(spot.pile, it + 1) for it in range(1, len(position.cards(spot.pile))))
        away = {it: distance(point, geometry.grip(position, it)) for it in covered}
        near = [it for it in away if away[it] <= reach and position.moves_from(*it)]
        return min(near, key=away.__getitem__, default=spot)

    def _drop(self, corner: QPointF) -> None:
        geometry, position = self._scene.geometry, self._scene.game.position
        card = QRectF(corner, geometry.card)
        targets = {move.target for move in self._mover.moves}
        legal = targets.union(FOUNDATIONS) if Pile.FOUNDATION in targets else targets
        overlaps = {pile: card & geometry.extent(position, pile) for pile in position.rules.piles}
        touched = [pile for pile, overlap in overlaps.items() if not overlap.isEmpty()]
        if not touched or QLineF(corner, self._mover.home()).length() < _BACK_HOME * card.width():
            self._mover.put_back()
            return
        # With no legal pile in reach, the nearest one gives the reason for the refusal.
        self._mover.put_on(
            max(
                touched,
                key=lambda pile: (pile in legal, overlaps[pile].width() * overlaps[pile].height()),
            )
        )
