"""Writes the steps that the search finds as the moves that a player makes."""

from canfield.rules import Move
from canfield.solver.search.bitset.card_sets import UNIT, NumberedPosition, children
from canfield.solver.search.bitset.set_view import UP
from canfield.solver.search.real_columns import RealColumns


def write_out(numbered: NumberedPosition, steps: bytes, expected: bytes = b"") -> list[Move]:
    """The moves for a list of steps, without regard to the automatic finish.

    Steps that stop short of the win need the `expected` ones, which send the other cards up.
    """
    guests = [children(3 * unit) & numbered.buildable for unit in UNIT]
    going_up = (step - UP for step in steps + expected if step >= UP)
    columns = RealColumns(numbered.columns, numbered.reserve, guests, going_up)
    talon, waste_size = list(numbered.talon), numbered.waste_size
    for step in steps:
        card, clicks = step % UP, 0
        if card in talon:
            while waste_size != talon.index(card) + 1:
                drawn = min(waste_size + numbered.cards_per_draw, len(talon))
                waste_size = 0 if waste_size == len(talon) else drawn
                clicks += 1
            talon.remove(card)
            waste_size -= 1
        columns.play(card, clicks, goes_up=step >= UP)
    return columns.moves
