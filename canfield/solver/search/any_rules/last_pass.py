"""Shows, in the last pass, that the waste can never be emptied.

Its cards leave from the top, each at some moment. The columns must have room at that moment for
what the waste holds up, both with that card in it and without, and no card can leave later than
the one under it. If no such moments are left, the game is lost.

There is no room if those cards make more runs than there are columns, or if, while columns are
refilled, some cannot descend from a card dealt to a column or to the reserve (see `column_room`).
"""

from canfield.solver.search.any_rules.column_room import ColumnRoom
from canfield.solver.search.any_rules.game import AnyRulesGame, Node
from canfield.solver.search.any_rules.moments import Moments
from canfield.solver.search.bitset.card_sets import BIT, set_of


class LastPass:
    def __init__(self, game: AnyRulesGame) -> None:
        position, self._numbering = game.position, game.numbering
        self._moments = Moments(len(position.reserve), len(position.stock))
        self._room = ColumnRoom(position, game.numbering, self._moments)
        self.known: dict[tuple[bytes, int], int] = {}
        """By waste and wanted cards: the moments at which such a game may still be won."""

    def is_lost(self, node: Node) -> bool:
        _, _, wanted, left, talon, (size, waste, _), _, _, _ = node
        known, moments, rest_of_suits = self.known, self._moments, self._numbering.rest_of_suits
        depth = waste
        while depth and (talon[:depth], wanted) not in known:
            depth -= 1
        hopeful = known[talon[:depth], wanted] if depth else moments.all
        if depth < waste:
            to_come, in_waste = moments.since(left, size - waste), set_of(talon[:depth])
            others, held_up = rest_of_suits(wanted) ^ in_waste, rest_of_suits(in_waste)
            while depth < waste and hopeful & to_come:
                bit = BIT[talon[depth]]
                others, held_up, depth = others ^ bit, held_up | rest_of_suits(bit), depth + 1
                room = self._room.moments(others, held_up & others)
                hopeful = known[talon[:depth], wanted] = moments.until(hopeful & room) & room
        return not hopeful & moments.one(left, size - waste)
