"""Programs written against a release keep working. Add to this file; change nothing in it."""

import copy
import json
import pickle

import pytest

import canfield.rules
import canfield.solver
from canfield.cli import main
from canfield.rules import (
    DECK,
    MAX_DEAL,
    MAX_MOVES,
    RULE_SETS,
    STANDARD,
    CanfieldError,
    Card,
    IllegalMoveError,
    Link,
    MalformedError,
    Move,
    Pile,
    Position,
    RuleSet,
    Suit,
    deal,
    format_moves,
    parse_link,
    parse_moves,
)
from canfield.solver import Solution, Verdict, solve


def test_the_names_stay():
    assert set(canfield.rules.__all__) >= {
        *("Card", "Suit", "DECK", "RuleSet", "RULE_SETS", "STANDARD", "deal", "MAX_DEAL"),
        *("Position", "Pile", "Move", "parse_moves", "format_moves", "Link", "parse_link"),
        *("MAX_MOVES", "CanfieldError", "MalformedError", "IllegalMoveError"),
    }
    assert set(canfield.solver.__all__) >= {"solve", "Solution", "Verdict"}
    assert (MAX_DEAL, MAX_MOVES) == (2147483647, 100_000)


def test_a_rule_set_is_unpacked_and_built_by_position():
    name, cards_per_draw, builds_on_base = RULE_SETS["classic"]
    assert (name, cards_per_draw, builds_on_base) == ("classic", 3, False)
    assert RuleSet("classic", 3, False) == RULE_SETS["classic"] == ("classic", 3, False)
    assert RuleSet("standard") == STANDARD
    assert RuleSet._make(["draw-one", 1, True]) == RULE_SETS["draw-one"]
    assert STANDARD._replace(name="draw-one", cards_per_draw=1) == RULE_SETS["draw-one"]
    assert STANDARD._asdict() == {"name": "standard", "cards_per_draw": 3, "builds_on_base": True}
    assert RuleSet._fields == ("name", "cards_per_draw", "builds_on_base")
    assert list(RULE_SETS)[:3] == ["standard", "classic", "draw-one"]


def test_a_position_is_unpacked_and_built_by_position():
    position = deal(1)
    rules, base, reserve, foundations, columns, stock, waste = position
    assert (rules, base, len(reserve), len(stock), waste) == (STANDARD, 12, 13, 34, ())
    assert [len(pile) for pile in (*foundations, *columns)] == [1, 0, 0, 0, 1, 1, 1, 1]
    assert Position(rules, base, reserve, foundations, columns, stock, waste) == position
    assert Position(**position._asdict()) == Position._make(position) == tuple(position)
    assert position._replace(waste=stock, stock=()).cards(Pile.WASTE) == stock
    match position:
        case Position(_, 12, matched):
            assert matched == reserve
        case _:
            pytest.fail("a position no longer matches by position")


@pytest.mark.parametrize("value", [STANDARD, deal(1), Link(1), Move(Pile.WASTE, Pile.COLUMN_1)])
def test_values_are_hashed_copied_and_pickled(value):
    assert {value, copy.deepcopy(value), pickle.loads(pickle.dumps(value))} == {value}
    assert hash(value) == hash(tuple(value))
    with pytest.raises(AttributeError):
        setattr(value, value._fields[0], None)


def test_cards_moves_and_links():
    assert (DECK[0], str(DECK[-1]), len(DECK)) == (Card(1, Suit.CLUBS), "KS", 52)
    source, target, size = parse_moves("13x2")[0]
    assert (source, target, size) == (Pile.COLUMN_1, Pile.COLUMN_3, 2)
    number, rules, moves = link = parse_link("canfield://?deal=1&rules=classic&moves=r3,s")
    assert (number, rules.name, format_moves(moves)) == (1, "classic", "r3,s")
    assert str(link) == "canfield://?deal=1&rules=classic&moves=r3,s"
    assert link.positions()[-1] == link.position() == deal(1, rules).play(moves[0]).play(moves[1])
    assert format_moves(deal(1).legal_moves()) == "r3,32,s"
    assert [str(card) for card in deal(1).reserve[:5]] == ["JD", "2D", "9H", "JC", "5D"]


def test_errors():
    with pytest.raises(MalformedError):
        deal(0)
    with pytest.raises(IllegalMoveError):
        deal(1).play(*parse_moves("12"))
    assert MalformedError.__mro__[1:3] == IllegalMoveError.__mro__[1:3]
    assert issubclass(MalformedError, CanfieldError)
    assert issubclass(CanfieldError, ValueError)


def test_solving_under_a_programs_own_rules():
    position = deal(1, RuleSet("draw-two", 2))
    solution = solve(position, max_positions=100_000, max_seconds=60, interrupted=lambda: False)
    verdict, moves, positions, cpu_ms = solution
    assert solution == Solution(verdict, moves, positions, cpu_ms)
    assert verdict is Verdict.WINNABLE
    assert Link(1, position.rules, moves).position().won
    assert list(Verdict) == ["winnable", "lost", "unknown"]


@pytest.mark.parametrize(
    ("command", "keys"),
    [
        ("show", "deal rules base reserve foundations columns stock waste won legal"),
        ("solve", "deal rules verdict moves positions cpu_ms"),
    ],
)
def test_json_keys(capsys, command, keys):
    assert main([command, "1", "--rules", "classic", "--moves", "s", "--json"]) == 0
    assert list(json.loads(capsys.readouterr().out)) == keys.split()
