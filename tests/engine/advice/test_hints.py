from canfield.engine.advice.automatic_moves import finishing_moves, safe_moves
from canfield.engine.advice.hints import Hint, choose_hint
from canfield.engine.game import Game
from canfield.rules import parse_moves
from canfield.rules.moves import DRAW
from canfield.wording.hint_wording import hint_sentences
from tests.cases import BEFORE_THE_KING, BLOCKED, WIN, link

ON_THE_WAY = [Game(WIN._replace(moves=WIN.moves[:ply])) for ply in range(len(WIN.moves))]


def test_the_coachs_plan_comes_first_then_each_useful_move_in_turn():
    game, plan, hints = Game(link(1)), parse_moves("s,s"), []
    for _ in range(4):
        hints.append(choose_hint(game, plan, hints[-1].plan[0] if hints else None))
    assert hints[0] == hints[3] == Hint(plan)
    assert {(str(it.plan[0]), it.is_alternative) for it in hints[1:3]} == {
        ("r3", True),
        ("32", True),
    }


def test_what_cannot_go_wrong_comes_before_the_coach():
    safe = next(it for it in ON_THE_WAY if safe_moves(it.position) and not finishing_moves(it))
    assert choose_hint(safe, (DRAW,), None).plan == (safe_moves(safe.position)[0],)
    won = next(filter(finishing_moves, ON_THE_WAY))
    assert list(choose_hint(won, (DRAW,), None).plan) == finishing_moves(won)


def test_the_only_useful_move_says_so_and_a_dead_end_has_none():
    assert choose_hint(Game(link(3)), (), DRAW) == Hint((DRAW,), has_no_alternative=True)
    assert choose_hint(Game(BLOCKED), (), None) is None


def test_a_draw_names_the_card_that_it_draws_towards():
    game = Game(link(1, "s," * 12))
    assert str(choose_hint(game, parse_moves("s,s,w1"), None).card) == "JS"


def test_a_draw_names_the_card_that_sending_one_up_would_lose(french):
    game = Game(link(444881, BEFORE_THE_KING))
    hint = choose_hint(game, parse_moves("s," * 8 + "w2,s,s,s,wf,13x2,1f,31x3"), None)
    assert (str(hint.card), str(hint.held_back), hint.needs_waiting) == ("QC", "wf", True)
    assert hint_sentences(game, hint).endswith("et vous manqueriez la dame de trèfle.")
