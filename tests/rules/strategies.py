from random import Random

from hypothesis import strategies as st

from canfield.rules import MAX_DEAL, RULE_SETS, Link
from tests.cases import BURIED_BASE, LONG_COLUMN, WIN


@st.composite
def games(draw):
    """Random play from a fresh deal, or from late in a game that random play would not reach."""
    fresh = st.builds(
        Link, st.integers(1, MAX_DEAL), st.sampled_from(list(RULE_SETS.values())), st.just(())
    )
    late = st.sampled_from([BURIED_BASE, LONG_COLUMN, WIN._replace(moves=WIN.moves[:-30])])
    game, random = draw(fresh | late), Random(draw(st.integers(0, 10**6)))
    position, moves = game.position(), []
    for _ in range(draw(st.integers(0, 120))):
        if legal := list(position.legal_moves()):
            moves.append(random.choice(legal))
            position = position.play(moves[-1])
    return game._replace(moves=(*game.moves, *moves))
