"""The cards leap from the foundations and bounce off the table, in a shower of confetti."""

from collections.abc import Callable
from math import cos, sin, sqrt
from random import Random

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QTransform
from PySide6.QtWidgets import QGraphicsRectItem, QGraphicsScene

from canfield.rules import Card, Position
from canfield.table.geometry import Geometry
from canfield.table.items.animator import Animator
from canfield.table.items.card_layer import FLYING_Z, HELD_Z, CardLayer

_SECONDS_APART = 0.2
_SECONDS_IN_THE_AIR = 1.8
_BOUNCE = 0.62
_CONFETTI = 28
_CONFETTI_COLOURS = ("#ffd75e", "#fff3c4", "#f2a93b", "#ffffff", "#e4574b")


class Celebration:
    """Ends by itself, or at once with `stop`; either way `on_end` must put the cards back."""

    def __init__(
        self,
        scene: QGraphicsScene,
        animator: Animator,
        cards: CardLayer,
        on_end: Callable[[], None],
    ) -> None:
        self.running = False
        self._scene, self._animator, self._cards, self._on_end = scene, animator, cards, on_end
        self._confetti: list[QGraphicsRectItem] = []
        self._random = Random()

    def start(self, position: Position, geometry: Geometry) -> None:
        self.running = True
        layers = reversed(list(zip(*position.foundations, strict=True)))
        order = [card for layer in layers for card in layer]
        for turn, card in enumerate(order):
            beneath = order[turn + len(position.foundations) :][:1]
            leap = self._leap(card, beneath, FLYING_Z + turn, geometry)
            self._animator.start(card, _SECONDS_IN_THE_AIR, leap, 0.25 + turn * _SECONDS_APART)
        seconds = len(order) * _SECONDS_APART + _SECONDS_IN_THE_AIR + 0.25
        self._animator.start(self, seconds, self._shower(seconds, geometry))

    def stop(self) -> None:
        if self.running:
            self.running = False
            self._animator.stop(self)
            for piece in self._confetti:
                piece.hide()
            self._on_end()

    def _leap(
        self, card: Card, beneath: list[Card], height: float, geometry: Geometry
    ) -> Callable[[float], None]:
        item, home = self._cards.items[card], self._cards.home(card)
        table, size = geometry.size, geometry.card
        leftwards = home.x() > table.width() * self._random.uniform(0.3, 0.6)
        exit_x = -1.2 * size.width() if leftwards else table.width() + 0.2 * size.width()
        floor = table.height() - size.height()
        falls = self._random.uniform(2.2, 4.2)

        def step(progress: float) -> None:
            if item.zValue() != height:
                item.setZValue(height)
                self._cards.reveal(card, *beneath)
            rise = _bouncing(progress * falls) * (floor - home.y())
            item.setPos(QPointF(home.x() + (exit_x - home.x()) * progress, floor - rise))

        return step

    def _shower(self, seconds: float, geometry: Geometry) -> Callable[[float], None]:
        while len(self._confetti) < _CONFETTI:
            piece = QGraphicsRectItem()
            piece.setPen(Qt.PenStyle.NoPen)
            piece.setBrush(QColor(self._random.choice(_CONFETTI_COLOURS)))
            piece.setZValue(HELD_Z)
            self._scene.addItem(piece)
            self._confetti.append(piece)
        unit, table = geometry.card.width(), geometry.size
        traits = [[self._random.random() for _ in range(3)] for _ in self._confetti]

        def step(progress: float) -> None:
            if progress == 1:
                self.stop()
                return
            now = progress * seconds
            for piece, (across, lag, spin) in zip(self._confetti, traits, strict=True):
                fallen = max(0, now * (0.3 + 0.2 * spin) - lag) % 1.2
                sway = 0.25 * unit * sin(3 * now + 9 * spin)
                piece.setPos(across * table.width() + sway, (fallen - 0.1) * table.height())
                flutter = QTransform().rotate(360 * (spin + now * (spin - 0.5)))
                piece.setTransform(flutter.scale(1, cos(8 * now + 9 * lag)))

        for piece in self._confetti:
            piece.setRect(QRectF(-0.05 * unit, -0.03 * unit, 0.1 * unit, 0.06 * unit))
            piece.show()
        return step


def _bouncing(time: float) -> float:
    """The height of a ball dropped from 1, with the time of its first fall as the unit."""
    apex, peak = 0.0, 1.0
    while time > apex + sqrt(peak):
        apex += sqrt(peak) + sqrt(peak * _BOUNCE)
        peak *= _BOUNCE
    return peak - (time - apex) ** 2
