from collections import Counter
from random import Random

import pytest

from canfield.engine.advice.automatic_moves import finishing_moves
from canfield.engine.advice.progress import is_dead_end, useful_moves
from canfield.engine.game import Game
from canfield.rules import RULE_SETS, Link, Pile
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import arrangements, progress_moves
from canfield.rules.seen import Seen
from tests.cases import BURIED_BASE, WIN, link
from tests.solver.small_games import late_position, random_rules


def progress(position):
    return len(position.reserve), len(position.stock + position.waste), position.foundations


def can_progress(start):
    """By trying every move, with no cleverness."""
    seen, waiting = {start}, [start]
    while waiting:
        position = waiting.pop()
        for after in map(position.play, position.legal_moves()):
            if progress(after) != progress(start):
                return True
            if after not in seen:
                seen.add(after)
                waiting.append(after)
    return False


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_useful_moves_never_loop_and_a_dead_end_is_a_true_one(rules):
    dead_ends = 0
    for number in range(1, 7):
        game, reached = Game(Link(number, rules)), set()
        while moves := useful_moves(game):
            assert (game.position, game.turned) not in reached
            reached.add((game.position, game.turned))
            game.play(moves[:1])
        if is_dead_end(game):
            dead_ends += 1
            assert not can_progress(game.position)
    assert dead_ends


def test_with_no_plain_move_left_a_dead_end_is_exactly_where_nothing_leads_to_progress():
    chance, met = Random(1), Counter()
    while min(met["dead"], met["draws"]) < 30 or met["columns"] < 5:
        rules = chance.choice([chance.choice(list(RULE_SETS.values())), random_rules(chance)])
        position = late_position(chance, rules, most_cards=40)
        while move := next(progress_moves(position), None):
            position = position.play(move)
        tables = [table for _, table in arrangements(position, enough=10)]
        if position.won or len(tables) >= 10:  # too many for the plain search
            continue
        game = Game(Link(1, rules))
        game.positions[-1], game.turned = position, 52
        dead = is_dead_end(game)
        assert dead != can_progress(position), position
        by_columns = any(any(progress_moves(table)) for table in tables)
        met["dead" if dead else "columns" if by_columns else "draws"] += 1


def test_a_game_is_not_blocked_until_the_whole_stock_has_been_seen():
    game = Game(link(3))
    while game.position.stock:
        assert not is_dead_end(game)
        game.play([DRAW])
    assert is_dead_end(game)
    game.go_to(0)
    assert is_dead_end(game)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_useful_moves_do_not_depend_on_unseen_cards(rules):
    game, random = Game(Link(8, rules)), Random(1)
    while moves := useful_moves(game):
        true, seen = game.position, Seen.of(game.position, game.turned)
        game.positions[-1] = seen.dealt(random.sample(seen.unseen, len(seen.unseen)))
        assert useful_moves(game) == moves
        game.positions[-1] = true
        game.play(moves[:1])


def test_a_buried_base_card_that_can_be_dug_out_is_no_dead_end():
    game = Game(BURIED_BASE)
    while moves := useful_moves(game):
        game.play(moves[:1])
    assert game.position.won


def test_the_finish_is_only_offered_with_no_card_unseen_and_wins_without_building():
    game, offered = Game(link(WIN.deal)), 0
    for move in WIN.moves:
        if moves := finishing_moves(game):
            offered += 1
            assert not Seen.of(game.position, game.turned).unseen
            assert all(it == DRAW or it.target is Pile.FOUNDATION for it in moves)
            assert WIN._replace(moves=(*game.moves, *moves)).position().won
        game.play([move])
    assert offered > 1
    assert finishing_moves(Game(BURIED_BASE)) is None
