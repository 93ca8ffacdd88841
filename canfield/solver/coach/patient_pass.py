"""Before the stock has been seen, where a hasty move is hard to make up for: only look.

Passes are free, so every move that is passed over can be made later, knowing the whole stock.
"""

from canfield.rules.moves import DRAW, Moves
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen


def patient_moves(seen: Seen) -> Moves:
    """The safe moves, then draws, up to the first that shows a card."""
    position = seen.position
    moves: Moves = ()
    while not seen.shows_unseen_card(position):
        moves += (safe_move(position) or DRAW,)
        position = position.play(moves[-1])
    return moves
