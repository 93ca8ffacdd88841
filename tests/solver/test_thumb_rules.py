"""The rules of thumb, against a slow search through the real rules."""

import random
from collections import Counter
from functools import reduce
from itertools import islice

import pytest

from canfield.rules import RULE_SETS, Link, Pile, Position, deal, parse_moves
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import covered_base_card, stock_cycle
from canfield.rules.seen import Seen, replay
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.thumb_rules import MOVES_AHEAD, Rule, next_moves, rule_broken, rules_broken
from tests.benchmarks.rules_of_thumb import game, wins

LOOK = (DRAW,) * 12


def card_moves(position):
    """Each with the position that it is played in, after the fewest draws."""
    yield from ((position, it) for it in position.legal_moves() if it != DRAW)
    met = set(position.waste[-1:])
    for drawn in stock_cycle(position):
        if drawn.waste and drawn.waste[-1] not in met:
            met.add(drawn.waste[-1])
            yield from ((drawn, move) for move in drawn.moves_from(Pile.WASTE))


def shortest_way(position, allowed=lambda position, move: True):
    level = {position}
    for length in range(1, MOVES_AHEAD + 1):
        options = [it for before in level for it in card_moves(before) if allowed(*it)]
        if any(before.frees_reserve(move) for before, move in options):
            return length
        level = {before.play(move) for before, move in options}
    return None


def careless_moments(deals):
    """What had been seen before each move of cards of obvious play, after a look at the stock."""
    for number in deals:
        position = reduce(Position.play, LOOK, deal(number))
        for move, after in islice(obvious_play(position), 40):
            if move != DRAW and position.reserve:
                yield Seen.of(position, 34), move
            position = after


def test_the_way_is_the_shortest_of_at_most_four_moves_and_the_claims_about_it_are_true():
    claims = Counter()
    for seen, move in careless_moments(range(1, 25)):
        position, moves = seen.position, next_moves(seen)
        length, played = shortest_way(position), len(moves) - moves.count(DRAW)
        frees = len(reduce(Position.play, moves, position).reserve) < len(position.reserve)
        assert played <= MOVES_AHEAD
        assert (played if frees else None) == length
        rule = rule_broken(seen, move)
        claims[rule] += 1
        if length:
            left = 0 if position.frees_reserve(move) else shortest_way(position.play(move))
            ties = rule in (None, Rule.HOLD, Rule.SPARE)
            assert ties if left == length - 1 else rule not in (None, Rule.SPARE, Rule.NEARER)
            assert rule is not Rule.HOLD or left == length - 1 or move.target is Pile.FOUNDATION
        else:
            assert rule in (None, Rule.NEARER, Rule.HOLD, Rule.SPARE)
        if rule is Rule.JOIN:
            assert shortest_way(position, lambda *it: not covered_base_card(*it)) != length
    assert set(claims) == {None, *Rule} - {Rule.FREE_COLUMN}


@pytest.mark.parametrize("number", range(1, 7))
def test_the_player_looks_first_never_peeks_and_breaks_no_rule(number):
    *moments, _ = game(number)
    assert tuple(move for *_, move in moments[:12]) == LOOK
    chance = random.Random(number)
    for position, turned, _ in moments[12::15]:
        seen = Seen.of(position, turned)
        shuffled = seen.dealt(chance.sample(seen.unseen, len(seen.unseen)))
        moves = next_moves(seen)
        assert next_moves(seen._replace(position=shuffled)) == moves
        drawn = moves.index(next(move for move in moves if move != DRAW))
        ready = reduce(Position.play, moves[:drawn], position)
        assert rule_broken(Seen.of(ready, turned), moves[drawn]) is None


def test_filling_the_last_free_column_for_nothing_breaks_the_last_rule():
    broken = set()
    for position, turned, move in game(208419):
        if move and move.source is Pile.WASTE and position.columns.count(()) == 1:
            gap = position.rules.column_piles[position.columns.index(())]
            if move.target is not gap and position.stock:
                broken.add(rule_broken(Seen.of(position, turned), move._replace(target=gap)))
    assert broken == {Rule.FREE_COLUMN}


def test_only_the_moves_asked_about_count_and_only_under_the_standard_rules():
    link = Link(145574, moves=parse_moves("s w3 s"))
    assert rules_broken(link, [1, 2, 3]) == (Rule.RESERVE,)
    assert rules_broken(link, [1, 3]) == ()
    assert rules_broken(link._replace(rules=RULE_SETS["classic"]), [2]) == ()


def test_a_won_game_replays_and_without_joining_nothing_lies_on_a_base_card():
    moves = [move for *_, move in game(208419) if move]
    assert replay(deal(208419), moves)[-1][0].won
    assert wins(208419)
    without = game(208419, set(Rule) - {Rule.JOIN})
    assert not any(move and covered_base_card(position, move) for position, _, move in without)
