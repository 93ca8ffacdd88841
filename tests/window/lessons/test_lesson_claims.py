"""What the lessons say, checked through the rules, the solver and the review."""

import re
from functools import reduce
from itertools import pairwise

import pytest

from canfield.engine.advice.automatic_moves import safe_moves
from canfield.engine.advice.stock_strip import stock_strip
from canfield.engine.game import Game
from canfield.engine.taps import tapped_move
from canfield.paths import RESOURCES
from canfield.rules import DECK, Link, Pile, Position, parse_moves
from canfield.rules.moves import DRAW
from canfield.rules.plain_moves import stock_cycle
from canfield.solver import solve
from canfield.solver.review.task import review
from canfield.solver.thumb_rules import Rule, next_moves, rule_broken, rules_broken
from canfield.solver.verdict import Verdict
from canfield.window.lessons.course import lesson_for, lesson_named, lessons, next_lesson
from canfield.window.lessons.lesson import Task
from canfield.wording.improvement_wording import rule_title
from canfield.wording.names import the_card

CARD = {str(card): card for card in DECK}
STRATEGY = ["look", "shift", "hold", "join", "nearer", "spare"]
NATURAL, BETTER = 0, 1


def games(name, scene):
    """The game as each step of a scene begins."""
    lesson = lesson_named(name)
    moves, steps = lesson.scenes[scene]
    result = []
    for step in steps:
        result.append(Game(Link(lesson.deal, moves=moves)))
        moves += step.moves
    return result


def positions(name, scene):
    return [game.position for game in games(name, scene)]


def tops(position):
    return {it.waste[-1] for it in stock_cycle(position) if it.waste}


def talon(position):
    return [*position.waste, *reversed(position.stock)]


def group_of(card, game):
    groups = ([it.card for it in group] for group in stock_strip(game.seen))
    return next(group for group in groups if card in group)


def marked(link):
    *_, result = review(link)
    return [move.ply for move in result.moves if move.is_fault]


@pytest.mark.parametrize("language", ["source", "french"])
@pytest.mark.parametrize("name", [lesson.name for lesson in lessons()])
def test_a_step_names_the_card_that_it_asks_for_and_a_tap_plays_it(name, language, request):
    if language == "french":
        request.getfixturevalue("french")
    for index, scene in enumerate(lesson_named(name).scenes):
        assert [it.task is Task.GO_ON for it in scene.steps].index(True) == len(scene.steps) - 1
        played = games(name, index)
        for step, game, after in zip(scene.steps, played, played[1:], strict=False):
            move = step.moves[0]
            if step.task is Task.SEND_SAFE_CARDS:
                assert tuple(safe_moves(game.position)) == step.moves
            elif move != DRAW:
                card = the_card(game.position.lead_card(move))
                assert step.task is Task.ASK_FOR_A_HINT or card in step.instruction
                assert tapped_move(game, move.source, move.size) == move
            elif step.task is Task.DRAW and after.position.stock:
                assert after.position.waste[-1] == step.card
                assert the_card(step.card) in step.instruction
                assert step.card not in game.seen.unseen


def test_the_tutorial_is_one_won_game_in_which_the_review_marks_nothing():
    opening, whole = games("tutorial", 0)[-1], games("tutorial", 1)[-1]
    assert whole.moves[: len(opening.moves)] == opening.moves
    assert whole.position.won
    assert marked(whole.link) == []


def test_the_tutorials_rules_show_on_its_table():
    *before, on_waste, hinted, _ = positions("tutorial", 0)
    assert before[0].base == 5
    assert all(it.cards(Pile.RESERVE)[:-1] == then.reserve for it, then in pairwise(before[:6]))
    assert before[5].columns[3] == (CARD["7H"],)
    (frees,) = parse_moves("4f")
    assert on_waste.refusal(frees)
    assert hinted.frees_reserve(frees)
    gap, filled, _ = positions("tutorial", 1)
    assert (gap.reserve, gap.columns[2], safe_moves(gap)) == ((), (), [])
    assert (filled.columns[2], filled.waste[-1]) == ((CARD["4H"],), CARD["QD"])


@pytest.mark.parametrize("name", STRATEGY)
def test_after_the_natural_move_no_card_can_ever_leave_the_reserve(name):
    start, *_, end = positions(name, NATURAL)
    waiting = [end]
    reached = set(waiting)
    while waiting:
        position = waiting.pop()
        new = set(map(position.play, position.legal_moves())) - reached
        reached |= new
        waiting += new
    assert {it.reserve for it in reached} == {end.reserve}
    assert end.reserve == start.reserve[: -1 if name == "spare" else None]


@pytest.mark.parametrize("name", STRATEGY)
def test_the_natural_move_breaks_the_lessons_rule_and_what_follows_the_retry_breaks_none(name):
    lesson, start = lesson_named(name), games(name, NATURAL)[0]
    broken = rule_broken(start.seen, lesson.steps[0].moves[0])
    assert broken is (Rule.HOLD if name == "join" else lesson.teaches[0])  # its support goes up
    for scene in range(BETTER, len(lesson.scenes)):
        first, *_, last = games(name, scene)
        assert rules_broken(last.link, range(first.cursor + 1, last.cursor + 1)) == ()


@pytest.mark.parametrize("name", STRATEGY)
def test_the_second_try_frees_the_reserve_keeps_the_win_and_is_not_marked(name):
    start, *_, end = games(name, BETTER)
    assert start.position == positions(name, NATURAL)[0]
    assert len(end.position.reserve) == len(start.position.reserve) - 1
    assert solve(end.position).verdict is Verdict.WINNABLE
    assert [ply for ply in marked(end.link) if ply > start.cursor] == []


def test_what_looking_first_says():
    start, _, drawn, end = positions("look", NATURAL)
    assert start == Link(lesson_named("look").deal, moves=(DRAW,)).position()
    assert drawn.stock == ()
    assert end.foundations[0] == (CARD["4S"], CARD["5S"])
    assert end.can_go_up(CARD["6S"])
    assert end.columns[2] == (CARD["6S"], CARD["5D"])
    _, looked, free, _ = games("look", BETTER)
    assert tops(looked.position) == tops(start)
    assert looked.seen.unseen_in_stock == 0
    assert free.position.columns[2] == (CARD["6S"],)


def test_what_shifting_the_groups_says():
    six, ten = CARD["6S"], CARD["TC"]
    start, end = games("shift", NATURAL)
    cards = talon(start.position)
    assert start.position.reserve[-1] == CARD["5D"]
    assert six not in tops(start.position)
    assert group_of(six, start)[0] == group_of(six, end)[0] == six
    assert cards.index(ten) < cards.index(six) < cards.index(CARD["TS"])
    assert {move for it in stock_cycle(end.position) for move in it.legal_moves()} == {DRAW}
    _, _, played, regrouped, *_ = games("shift", BETTER)
    assert played.position.columns[0] == (CARD["JH"], ten)
    (sign,) = (it for group in stock_strip(played.seen) for it in group if it.card == six)
    assert (sign.playable, sign.next_pass) == (True, True)
    assert talon(played.position).index(six) == cards.index(six) - 1
    assert (group_of(six, played)[0], group_of(six, regrouped)[-1]) == (six, six)
    assert cards[8] in tops(start.position) - tops(regrouped.position)


def test_what_holding_a_card_back_says():
    start, _, end = positions("hold", NATURAL)
    assert start.columns[2] == (CARD["JS"],)
    assert end.foundations[0][-1] == CARD["KC"]
    assert end.moves_from(Pile.WASTE) == []
    assert positions("hold", BETTER)[-1].columns[1][-3:] == (CARD["KC"], CARD["QH"], CARD["JS"])


def test_what_joining_columns_says():
    start, joined = positions("join", BETTER)
    assert (start.base, start.columns[0][0], start.columns[3][-1]) == (6, CARD["5H"], CARD["6C"])
    assert any(CARD["6S"] in pile for pile in start.foundations)
    assert joined.columns[3] == start.columns[3] + start.columns[0]
    assert joined.columns[0] == start.reserve[-1:]
    first, (long, uncovered, buried, won) = games("join", BETTER)[-1], games("join", 2)
    assert won.moves[: first.cursor] == first.moves
    run = long.position
    assert (run.reserve, run.stock, run.waste, run.columns[2:]) == ((), (), (), ((), ()))
    assert uncovered.position.columns[1][-1] == CARD["6H"]
    sixes = [card for column in buried.position.columns for card in column if card.rank == 6]
    assert sixes == [CARD["6C"]]
    assert won.position.won


def test_what_getting_nearer_says():
    start, nearer, *_ = games("nearer", BETTER)
    assert start.position.columns[2] == (CARD["4S"], CARD["3H"], CARD["2S"])
    assert start.position.can_go_up(CARD["2S"])
    assert len(reduce(Position.play, next_moves(start.seen), start.position).reserve) == 10
    assert len(start.position.reserve) == 10
    assert len([move for move in next_moves(nearer.seen) if move != DRAW]) == 4
    assert positions("nearer", BETTER)[2].waste[-2:] == (CARD["3S"], CARD["4H"])
    assert positions("nearer", NATURAL)[-1].columns[2][-2:] == (CARD["2S"], CARD["AH"])


def test_what_keeping_cards_to_play_says():
    start, _, lost = positions("spare", NATURAL)
    assert (start.reserve[-1], talon(start)[-1]) == (CARD["AC"], CARD["2H"])
    assert {move for it in stock_cycle(lost) for move in it.legal_moves()} == {DRAW}
    end = positions("spare", BETTER)[-1]
    assert len({it.waste[-1] for it in stock_cycle(end) if it.moves_from(Pile.WASTE)}) > 1


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_strategy_page_has_the_rules_in_order_and_each_has_a_lesson(language, request):
    if language == "fr":
        request.getfixturevalue("french")
    page = (RESOURCES / "docs" / language / "strategy.md").read_text("utf-8")
    assert re.findall(r"## \d\. (.*)", page) == [rule_title(rule) for rule in Rule]
    assert [lesson_for(rule).name for rule in Rule] == [*STRATEGY, "join"]


def test_the_next_lesson_is_the_first_that_is_not_done():
    assert next_lesson({"look", "hold"}).name == "shift"
    assert next_lesson(STRATEGY) is None
