import pytest

from canfield.engine.advice.automatic_moves import finishing_moves, safe_moves
from canfield.engine.advice.hints import choose_hint
from canfield.engine.advice.plans import Plan, make_plan
from canfield.engine.game import Game
from canfield.rules import parse_moves
from canfield.rules.moves import DRAW
from canfield.solver import advise
from tests.cases import BLOCKED, LOST, WIN, link

ON_THE_WAY = [Game(WIN._replace(moves=WIN.moves[:ply])) for ply in range(len(WIN.moves))]


def plan_for(game):
    return make_plan(game.positions[0], game.link.moves, game.turned)


def test_the_coachs_plan_comes_first_then_each_useful_move_in_turn():
    game, plan, hints = Game(link(1)), Plan(parse_moves("s,s")), []
    for _ in range(4):
        hints.append(choose_hint(game, plan, hints[-1].plan[0] if hints else None))
    assert hints[0] == hints[3]
    assert (hints[0].plan, hints[0].is_alternative) == (plan.moves, False)
    assert {(str(it.plan[0]), it.is_alternative) for it in hints[1:3]} == {
        ("r3", True),
        ("32", True),
    }


def test_what_cannot_go_wrong_comes_before_the_coach():
    safe = next(it for it in ON_THE_WAY if safe_moves(it.position) and not finishing_moves(it))
    assert plan_for(safe).moves[0] == safe_moves(safe.position)[0]


def test_a_plain_finish_is_hinted_unless_another_win_draws_less():
    savings = set()
    for game in filter(finishing_moves, ON_THE_WAY):
        moves, finish = plan_for(game).moves, finishing_moves(game)
        assert game.link._replace(moves=(*game.moves, *moves)).position().won
        savings.add(finish.count(DRAW) - moves.count(DRAW))
    assert min(savings) == 0 < max(savings)


def test_a_plan_that_takes_in_the_safe_cards_still_wins():
    game = next(it for it in ON_THE_WAY if not it.seen.unseen)
    moves = plan_for(game).moves
    assert moves != advise(game.positions[0], game.moves).moves
    assert game.link._replace(moves=(*game.moves, *moves)).position().won


def test_the_only_useful_move_says_so_and_a_dead_end_has_none():
    assert choose_hint(Game(link(3)), Plan(()), DRAW).has_no_alternative
    assert choose_hint(Game(BLOCKED), Plan(()), None) is None


def test_a_lost_games_plan_sends_the_last_cards_up():
    game = Game(LOST)
    plan, before = plan_for(game), game.position.cards_up
    game.play(plan.moves)
    assert (plan.is_lost, game.position.cards_up - before) == (True, 3)
    assert plan_for(game) == Plan((), is_lost=True)


@pytest.mark.parametrize("moves", [LOST.moves[:20], LOST.moves], ids=["open", "lost"])
def test_the_order_of_the_unseen_cards_changes_no_plan(moves):
    start = LOST.positions()[0]
    other = start._replace(reserve=start.reserve[:8][::-1] + start.reserve[8:])
    assert make_plan(start, moves, 0) == make_plan(other, moves, 0)
