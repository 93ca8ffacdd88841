from random import Random

import pytest
from hypothesis import given

from canfield.engine.advice.hints import visible_hint, winning_hint
from canfield.engine.advice.progress import is_dead_end, simple_hint
from canfield.rules import RULE_SETS, deal, parse_moves
from tests.cases import BURIED_BASE, link
from tests.rules.strategies import games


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
def test_following_the_simple_hint_never_loops_and_stops_only_at_a_true_dead_end(rules):
    for number in range(1, 16):
        position, seen = deal(number, rules), set()
        while move := simple_hint(position):
            assert position not in seen
            assert not is_dead_end(position)
            seen.add(position)
            position = position.play(move)
        assert position.won or (is_dead_end(position) and not can_progress(position))


@given(games())
def test_a_dead_end_is_never_claimed_wrongly(game):
    position = game.position()
    assert not (is_dead_end(position) and can_progress(position))


def test_a_buried_base_card_that_can_be_dug_out_is_no_dead_end():
    position = BURIED_BASE.position()
    while move := simple_hint(position):
        position = position.play(move)
    assert position.won


def test_the_simple_hint_prefers_the_reserve():
    position = link(10, "4f").position()
    assert str(simple_hint(position)) == "r1"


@given(games())
def test_the_simple_hint_does_not_depend_on_hidden_cards(game):
    position = game.position()
    hidden = [*position.reserve[:-1], *position.stock]
    Random(1).shuffle(hidden)
    buried = len(position.reserve[:-1])
    other = position._replace(
        reserve=(*hidden[:buried], *position.reserve[-1:]), stock=tuple(hidden[buried:])
    )
    assert len({visible_hint(position), visible_hint(other)} - {None}) <= 1


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (link(1), "r3", "jouez l’as de carreau sur le 2 de pique (libère la réserve)"),
        (link(7), "4f", "jouez la dame de trèfle sur sa fondation (libère la réserve)"),
        (link(1), "s,s,w1", "piochez deux fois pour atteindre le 3 de trèfle"),
        (link(1), "s,s,s,s,wf", "piochez 4 fois pour atteindre l’as de trèfle"),
        (
            link(1, ",".join("s" * 12)),
            "s,s,w1",
            "retournez la défausse, puis piochez une fois pour atteindre le valet de pique",
        ),
        (
            link(1, ",".join("s" * 11)),
            "s,s,s,w1",
            "piochez jusqu’au bout\u00a0: le valet de pique sortira au prochain passage",
        ),
        (
            link(617, "21,41,s"),
            "14x2",
            "jouez le roi de cœur sur l’as de trèfle (découvre l’as de pique)",
        ),
        (BURIED_BASE, "14", "jouez le 4 de pique sur le 5 de cœur (vide une colonne)"),
    ],
)
def test_a_winning_hint_gives_a_true_reason(french, game, line, words):
    assert winning_hint(game.position(), parse_moves(line)).words == f"Pour gagner, {words}."
