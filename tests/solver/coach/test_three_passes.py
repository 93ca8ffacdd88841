"""The game that the coach of `rush` searches, and is trained on, agrees with `Position`."""

from functools import reduce
from random import Random

from canfield.rules import Position, deal
from canfield.rules.moves import DRAW
from canfield.rules.rule_sets import RUSH
from canfield.rules.seen import Seen, count_turned
from canfield.solver import advise
from canfield.solver.coach.features import NUMBER_COUNT, NUMBER_RANGE, SET_COUNT
from canfield.solver.coach.history import SeenHistory
from canfield.solver.coach.three_passes.features import describe
from canfield.solver.coach.three_passes.planning import moves_along, node_of, start_of
from canfield.solver.coach.three_passes.steps import CLICKS, next_draw_shows, successors
from canfield.solver.review.judging import weigh
from tests.solver.coach.players import careless_game, coached_game


def random_walk(position, luck):
    """Each position on the way, as it is seen, with the steps that are open there."""
    turned = 0
    while not position.won:
        turned = count_turned(position, turned)
        seen = Seen.of(position, turned)
        node, known = start_of(seen)
        steps = successors(node, known)
        yield seen, node, known, steps
        cards = [step for step in steps if step[0] != CLICKS]
        if cards and luck.random() < 0.9:
            steps = cards
        elif next_draw_shows(node, known):
            position = position.play(DRAW)
            continue
        if not steps:
            return
        moves = moves_along(position, [(CLICKS, node), luck.choice(steps)])
        position = reduce(Position.play, moves, position)


def starts():
    """Some with a short reserve, so that play goes on without one."""
    for number in range(1, 13):
        start = deal(number, RUSH)
        yield start
        yield start._replace(reserve=start.reserve[:2], waste=start.reserve[2:5])


def test_each_step_is_made_by_legal_moves_and_leads_to_its_node():
    luck = Random(1)
    for start in starts():
        for seen, node, known, steps in random_walk(start, luck):
            for step, after in steps:
                moves = moves_along(seen.position, [(CLICKS, node), (step, after)])
                end = reduce(Position.play, moves, seen.position)
                assert node_of(end) == after or end.won
                assert len(end.stock) >= seen.unseen_in_stock
            sets, numbers = describe(node, known)
            assert (len(sets), len(numbers)) == (SET_COUNT, NUMBER_COUNT)
            assert all(0 <= number < NUMBER_RANGE for number in numbers)


def can_move_the_reserve(start):
    """By trying every legal move."""
    stack, met = [start], {start}
    while stack:
        position = stack.pop()
        if len(position.reserve) < len(start.reserve):
            return True
        new = {position.play(move) for move in position.legal_moves()} - met
        met |= new
        stack += new
    return False


def test_it_gives_up_only_when_no_move_frees_the_reserve():
    proofs = 0
    for start in (deal(number, RUSH) for number in range(1, 7)):
        moves = coached_game(start)
        seen = Seen.after(start, moves)
        if seen.unseen:
            assert advise(start, moves).odds == 0
            assert not can_move_the_reserve(seen.position)
            proofs += 1
    assert proofs


def test_its_own_game_gives_nothing_away_and_careless_ones_do():
    def cost(number, moves):
        history = SeenHistory(deal(number, RUSH), moves)
        return sum(weigh(history, ply).cost for ply in range(1, len(moves) + 1))

    assert cost(2, coached_game(deal(2, RUSH))) == 0
    assert any(cost(n, careless_game(deal(n, RUSH), n, 25)) for n in range(1, 4))
