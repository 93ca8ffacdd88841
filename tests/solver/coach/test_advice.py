import pickle
import random

import pytest

from canfield.rules import RULE_SETS, STANDARD, IllegalMoveError, Pile, RuleSet, deal, parse_moves
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import is_progress, reserve_moves
from canfield.rules.seen import Seen, replay
from canfield.solver import advise, solve
from canfield.solver.advice import advice_task, natural_winning_line
from canfield.solver.coaches import has_odds, weights_file
from tests.cases import WIN
from tests.solver.coach.players import careless_game, coached_game

OWN_RULES = RuleSet("standard", 2, column_count=3, reserve_size=5)
every_rule_set = pytest.mark.parametrize(
    "rules", [*RULE_SETS.values(), OWN_RULES], ids=[*RULE_SETS, "own"]
)


def reached(start, moves):
    return replay(start, moves)[-1][0]


@every_rule_set
def test_the_order_of_the_unseen_cards_changes_nothing(rules):
    luck = random.Random(1)
    for number, length in enumerate((0, 7, 25, 60), start=1):
        start = deal(number, rules)
        moves = careless_game(start, number, length)
        seen = Seen.after(start, moves)
        twin = seen._replace(position=start).dealt(luck.sample(seen.unseen, len(seen.unseen)))
        assert twin != start or len(seen.unseen) < 5
        advice = advise(start, moves)
        assert advise(twin, moves) == advice == pickle.loads(pickle.dumps(advice))
        assert (advice.odds is not None) == has_odds(rules)


@every_rule_set
def test_advice_stops_at_the_first_unseen_card_and_is_kept_to(rules):
    start, played = deal(5, rules), []
    while advised := advise(start, played).moves:
        seen = Seen.after(start, played)
        for done, move in enumerate(advised[:12]):
            assert advise(start, [*played, *advised[:done]]).moves == advised[done:]
            position = reached(start, [*played, *advised[:done], move])
            assert not seen.shows_unseen_card(position) or done == len(advised) - 1
        played += advised
    assert played


@every_rule_set
def test_a_player_who_strays_is_never_sent_round_in_circles(rules):
    luck, start, played = random.Random(2), deal(9, rules), []
    position, since_straying = start, set()
    while advised := advise(start, played).moves:
        move = advised[0]
        if len(played) < 90 and luck.random() < 0.15:
            idle = [move for move in position.legal_moves() if not is_progress(position, move)]
            move, since_straying = luck.choice(idle or [move]), set()
        played.append(move)
        position = position.play(move)
        assert position not in since_straying or len(since_straying) < 40
        since_straying.add(position)
        assert len(played) < 400


def test_plain_moves_come_before_a_look_at_the_stock():
    for start in map(deal, range(1, 31)):
        base_cards = [column for column in start.columns if column[0].rank == start.base]
        if reserve_moves(start) or base_cards:
            assert advise(start, []).moves[0] != DRAW


@pytest.mark.parametrize(
    "name", [name for name, rules in RULE_SETS.items() if rules.passes and not has_odds(rules)]
)
def test_a_limited_pass_is_not_spent_while_a_card_can_be_played(name):
    start = deal(3, RULE_SETS[name])
    moves = coached_game(start)
    for (position, turned), move in zip(replay(start, moves), moves, strict=False):
        if move == DRAW and Seen.of(position, turned).unseen:
            assert not any(is_progress(position, other) for other in position.legal_moves())


def test_once_nothing_can_help_there_is_no_advice():
    assert coached_game(deal(3)) == [DRAW] * 12
    assert advise(deal(3), [DRAW] * 12) == advise(deal(3), [DRAW] * 500) == ((), 0.0)
    for seed in range(3):
        moves = coached_game(deal(22), careless_game(deal(22), seed, 60))
        assert not advise(deal(22), [*moves, *[DRAW] * (not reached(deal(22), moves).won)]).moves


def test_a_won_game_needs_no_advice_and_an_illegal_one_gets_none():
    assert advise(deal(WIN.deal), WIN.moves) == ((), 1.0)
    assert advise(deal(WIN.deal), WIN.moves[:-1]).odds == 1.0
    with pytest.raises(IllegalMoveError):
        advise(deal(1), parse_moves("12"))


def test_cards_turned_before_an_undo_are_used():
    assert advise(deal(3), []).moves == (DRAW,)
    assert advice_task(deal(3), [], 34) == ((), 0.0)


def test_the_coach_wins_at_least_half_of_its_games():
    games = [reached(start, coached_game(start)) for start in map(deal, range(1, 41))]
    assert sum(position.won for position in games) >= 20


def test_winning_hints_prefer_the_coach_and_end_in_the_win():
    preferred = 0
    for start in deal(1), deal(4, RULE_SETS["classic"]):
        position, played, line = start, [], solve(start).moves
        while not position.won:
            before, line = line, natural_winning_line(start, played, line)
            preferred += line != before
            assert line == before or reached(position, line).won
            position = position.play(line[0])
            played.append(line[0])
            line = line[1:]
            assert len(played) < 300
    assert preferred


def test_a_winning_hint_does_not_take_a_losing_move_from_the_coach():
    start = deal(96)
    (first,) = advise(start, []).moves
    assert first.source is not Pile.STOCK
    assert solve(start.play(first)).moves is None
    assert natural_winning_line(start, [], solve(start).moves)[0] != first


@pytest.mark.parametrize("name", ["standard", "rush"])
def test_rules_that_differ_from_a_variants_get_none_of_its_odds(name):
    moves, odds = advise(deal(1, RULE_SETS[name]._replace(passes=2)))
    assert moves
    assert odds is None


def test_the_weights_stay_small():
    files = weights_file(STANDARD).parent.iterdir()
    assert sum(file.stat().st_size for file in files) < 500_000
