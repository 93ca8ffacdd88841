"""What interfaces.md promises to programs. A change here needs its step in the changelog.

What needs a process of its own is pinned elsewhere: exit statuses 1, 130 and 141, `--jobs`,
`--screenshot` and the commands that load no Qt in `tests/cli`, and the one window for each data
folder in `tests/window/launch`.
"""

import copy
import json
import pickle
import subprocess
import sys
from datetime import UTC, datetime
from inspect import signature

import pytest

import canfield.rules
import canfield.solver
from canfield.cli import main
from canfield.cli.arguments import parse_arguments
from canfield.paths import PACKAGE
from canfield.rules import (
    DECK,
    MAX_DEAL,
    MAX_MOVES,
    RULE_SETS,
    STANDARD,
    Building,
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
from canfield.solver import Advice, Solution, Verdict, advise, solve
from canfield.solver.review.report import Mark
from canfield.storage.outcomes import Outcome
from tests.cases import DATA, WIN
from tests.stored import write_version_1

RULE_NAMES = (
    *("standard", "classic", "draw-one", "whole-columns", "superior"),
    *("rush", "rainbow", "storehouse", "chameleon", "casino"),
)
DEFAULT_RULES = {
    "cards_per_draw": 3,
    "builds_on_base": True,
    "building": "alternate-colours",
    "whole_columns": False,
    "passes": None,
    "draw_shrinks": False,
    "reserve_size": 13,
    "reserve_face_up": False,
    "refills": True,
    "column_count": 4,
    "base_rank": None,
    "scored": False,
}


def json_lines(capsys, *words):
    assert main([*words, "--json"]) == 0
    return [json.loads(line) for line in capsys.readouterr().out.splitlines()]


def test_the_names_stay():
    assert set(canfield.rules.__all__) >= {
        *("Card", "Suit", "DECK", "RuleSet", "RULE_SETS", "STANDARD", "deal", "MAX_DEAL"),
        *("Position", "Pile", "Move", "parse_moves", "format_moves", "Link", "parse_link"),
        *("MAX_MOVES", "CanfieldError", "MalformedError", "IllegalMoveError"),
    }
    assert set(canfield.solver.__all__) >= {"solve", "Solution", "Verdict"}
    assert (MAX_DEAL, MAX_MOVES) == (2147483647, 100_000)


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_a_rule_set_is_a_tuple_of_all_its_fields(rules):
    assert RuleSet._make(rules) == RuleSet(*rules) == RuleSet(**rules._asdict()) == rules
    assert type(rules._replace(name="mine")) is RuleSet
    assert RuleSet("classic", 3, False)[:3] == RULE_SETS["classic"][:3] == ("classic", 3, False)


def test_a_position_is_unpacked_and_built_by_position():
    position = deal(1)
    rules, base, reserve, foundations, columns, stock, waste, _redeals = position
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
        ("review", "ply move verdict odds mark better cause"),
    ],
)
def test_json_keys(capsys, command, keys):
    words = command, "--deal", "1", "--rules", "classic", "--moves", "s"
    (french,), (english,) = (json_lines(capsys, *words, "--lang", code) for code in ("fr", "en"))
    assert set(french) >= set(keys.split())
    assert french | {"cpu_ms": 0} == english | {"cpu_ms": 0}


def test_puzzles_keep_their_keys_and_words(capsys):
    puzzles = json_lines(capsys, "puzzles")
    keys = {"id", "deal", "rules", "moves", "goal", "solution", "theme", "rating"}
    assert all(set(puzzle) >= keys for puzzle in puzzles)
    assert {puzzle["goal"] for puzzle in puzzles} == {"reserve", "win"}
    assert {puzzle["theme"] for puzzle in puzzles} >= {"look", "shift", "hold", "split"}


def test_the_names_that_2_0_added_stay():
    assert "Building" in canfield.rules.__all__
    assert set(canfield.solver.__all__) >= {"advise", "Advice"}
    assert tuple(RULE_SETS)[:10] == RULE_NAMES
    assert all(RULE_SETS[name].name == name for name in RULE_NAMES)
    assert {it.name: it.value for it in Building}.items() >= {
        ("ALTERNATE_COLOURS", "alternate-colours"),
        ("SAME_SUIT", "same-suit"),
        ("ANY_SUIT", "any-suit"),
    }
    assert {it.name: it.value for it in Suit} == {
        name: name[0] for name in ("CLUBS", "DIAMONDS", "HEARTS", "SPADES")
    }
    assert {it.name: it.value for it in Pile}.items() >= {
        *(("STOCK", "s"), ("WASTE", "w"), ("RESERVE", "r"), ("FOUNDATION", "f")),
        *((f"COLUMN_{number}", number) for number in "1234"),
        *((f"FOUNDATION_{number}", f"f{number}") for number in "1234"),
    }


@pytest.mark.parametrize(
    ("function", "required", "optional", "keyword_only"),
    [
        (deal, "number", {"rules": STANDARD}, {}),
        (parse_link, "text", {"rules": STANDARD}, {}),
        (parse_moves, "text", {}, {}),
        (format_moves, "moves", {}, {}),
        (solve, "position", {}, dict.fromkeys(["max_positions", "max_seconds", "interrupted"])),
        (advise, "start", {"moves": ()}, {}),
        (Position.cards, "self pile", {}, {}),
        (Position.legal_moves, "self", {}, {}),
        (Position.play, "self move", {}, {}),
        (Card, "rank suit", {}, {}),
        (Move, "source target", {"size": 1}, {}),
        (Link, "deal", {"rules": STANDARD, "moves": ()}, {}),
        (Solution, "verdict moves positions cpu_ms", {}, {}),
        (Advice, "moves odds", {}, {}),
        (Position, "rules base reserve foundations columns stock waste", {"redeals": 0}, {}),
        (RuleSet, "name", DEFAULT_RULES, {}),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_signatures_only_gain_optional_parameters(function, required, optional, keyword_only):
    parameters = signature(function).parameters.values()
    in_order = [it.name for it in parameters if it.kind is it.POSITIONAL_OR_KEYWORD]
    names = [*required.split(), *optional]
    assert in_order[: len(names)] == names
    assert [it.name for it in parameters if it.default is it.empty] == required.split()
    assert {it.name: it.default for it in parameters}.items() >= (optional | keyword_only).items()
    assert not set(keyword_only) & set(in_order)
    if isinstance(function, type):  # one more field would break unpacking
        assert list(function._fields) == names


def test_redeals_count_under_limited_passes_only():
    twice_round = parse_moves("s," * 14)
    free, rush = (Link(1, RULE_SETS[it], twice_round).position() for it in ("standard", "rush"))
    assert (free.redeals, free.redeals_left, rush.redeals, rush.redeals_left) == (0, None, 1, 1)
    assert rush._asdict()["redeals"] == 1
    assert len({rush, rush._replace(redeals=0), pickle.loads(pickle.dumps(rush))}) == 2
    assert Position._make(rush) == rush


@pytest.mark.parametrize(
    ("name", "differences"),
    [
        ("whole-columns", {"builds_on_base": False, "whole_columns": True}),
        ("superior", {"reserve_face_up": True, "refills": False}),
        ("rush", {"passes": 3, "draw_shrinks": True}),
        ("rainbow", {"cards_per_draw": 1, "passes": 1, "building": "any-suit"}),
        ("storehouse", {"cards_per_draw": 1, "passes": 3, "building": "same-suit", "base_rank": 2}),
        (
            "chameleon",
            {"cards_per_draw": 1, "passes": 1, "building": "any-suit"}
            | {"reserve_size": 12, "column_count": 3},
        ),
        ("casino", {"cards_per_draw": 1, "passes": 1, "scored": True}),
    ],
)
def test_a_variant_keeps_its_rules_and_its_link(name, differences):
    assert RULE_SETS[name] == RuleSet(name, **differences)
    link, address = Link(42, RULE_SETS[name]), f"canfield://?deal=42&rules={name}"
    assert (str(link), parse_link(address)) == (address, link)


@pytest.mark.parametrize("number", [1, 42, MAX_DEAL])
@pytest.mark.parametrize("name", RULE_NAMES)
def test_a_deal_number_keeps_its_cards(name, number):
    deck = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
    state, cards = number, []
    while deck:
        state = (state * 214013 + 2531011) % 2**31
        index = (state >> 16) % len(deck)
        cards.append(deck[index])
        deck[index] = deck[-1]
        deck.pop()
    if name == "storehouse":
        twos, others = ([it for it in cards if (it[0] == "2") == two] for two in (True, False))
        cards = others[:13] + twos + others[13:]
    position = deal(number, RULE_SETS[name])
    piles = position.reserve, *position.foundations, *position.columns, position.stock[::-1]
    assert [str(card) for pile in piles for card in pile] == cards
    sizes = (12, 3) if name == "chameleon" else (13, 4)
    assert (len(position.reserve), len(position.columns)) == sizes


def test_advice():
    moves, odds = advise(deal(3), iter(parse_moves("s,s")))
    assert (format_moves(moves), 0 < odds < 1) == ("s", True)
    assert advise(deal(3, RULE_SETS["casino"])).odds is None
    with pytest.raises(IllegalMoveError):
        advise(deal(1), parse_moves("12"))


def test_neither_package_imports_qt():
    code = """import sys, canfield.rules, canfield.solver
canfield.solver.advise(canfield.rules.deal(1))
sys.exit("PySide6" in sys.modules)"""
    assert subprocess.run([sys.executable, "-c", code], cwd=PACKAGE.parent).returncode == 0


@pytest.mark.parametrize(
    ("text", "opens"),
    [
        *((text, "42&rules=rush") for text in ("42", "#42")),
        ("Essaie la partie n° 1 234 !", "1234&rules=rush"),
        ("Partie n° 42 en Classique", "42&rules=classic"),
        ("Partie n° 42 en Classic", "42&rules=classic"),
        ("Canfield — Partie n° 42", "42"),
        ("canfield://42", "42"),
        ("https://example.org/?page=2&deal=42", "42"),
        ('<a href="canfield://?deal=42&amp;rules=classic">ici</a>', "42&rules=classic"),
        ("Regarde [ici](canfield://?deal=42&moves=s,w1) !", "42&moves=s,w1"),
        ("canfield://?deal=42 120 coups", "42"),
        ("canfield://?deal=42\n120", "42"),
        ("canfield://?deal=42&rules=cla\nssic&moves=s,\nw1", "42&rules=classic&moves=s,w1"),
    ],
)
def test_each_way_to_name_a_deal_while_playing_rush(text, opens):
    assert str(parse_link(text, RULE_SETS["rush"])) == f"canfield://?deal={opens}"


@pytest.mark.parametrize("text", ["canfield://?deal=42 120", "canfield://?deal=42 ou ?deal=120"])
def test_a_text_with_two_readings_is_refused_and_both_are_named(text):
    with pytest.raises(MalformedError, match=r"42.*120"):
        parse_link(text)


def test_the_limits_of_a_link():
    longest = "canfield://?deal=1".ljust(2_000_000)
    assert parse_link(longest) == Link(1)
    with pytest.raises(MalformedError):
        parse_link(longest + " ")
    assert str(Link(1, moves=parse_moves("s") * MAX_MOVES)).endswith(",s")
    for link in Link(1, moves=parse_moves("s") * (MAX_MOVES + 1)), Link(1, RuleSet("mine")):
        with pytest.raises(MalformedError):
            str(link)


@pytest.mark.parametrize(
    ("command", "flags"),
    [
        ("", "--deal --rules --moves --handle-link --screenshot"),
        ("show", "--rules --moves --json"),
        ("solve", "--rules --moves --time-limit --jobs --json"),
        ("review", "--rules --moves --json"),
        ("games", "--json"),
        ("puzzles", "--json"),
    ],
)
def test_each_command_keeps_its_flags(capsys, command, flags):
    for flag in flags.split():
        words = [*command.split(), "--lang", "en", flag, *([] if flag == "--json" else ["1"])]
        assert parse_arguments(words)[0] == (command or "play")  # or raises MalformedError
    for flag, expected in ("--help", flags.split()), ("--version", [canfield.__version__]):
        with pytest.raises(SystemExit) as stop:
            main([*command.split(), "--lang", "fr", flag])
        assert not stop.value.code
        assert set(capsys.readouterr().out.split()) >= set(expected)


@pytest.mark.parametrize(
    "words", ["show 0", "solve 1 --jobs 61", "solve 1 --time-limit 0", "review 1 --moves 12"]
)
def test_bad_input_exits_2_with_one_line(capsys, words):
    assert main(words.split()) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)


def test_only_limited_passes_show_the_redeals_left(capsys):
    (free,), (rush,) = (
        json_lines(capsys, "show", "1", "--rules", it) for it in ("classic", "rush")
    )
    assert ("redeals_left" in free, rush["redeals_left"]) == (False, 2)
    assert rush["legal"] == ["32", "r3", "s"]


def test_the_words_of_marks_and_results_in_json():
    assert {mark.value for mark in Mark} >= {"inaccuracy", "mistake", "blunder"}
    assert {outcome.value for outcome in Outcome} >= {
        *("won", "won_with_help", "shown", "blocked", "abandoned", "impossible", "in_progress")
    }


def test_solve_takes_a_range(capsys):
    lines = json_lines(capsys, "solve", "2-3", "--time-limit", "5", "--jobs", "1")
    assert [line["deal"] for line in lines] == [2, 3]
    assert (lines[1]["verdict"], lines[1]["moves"]) == ("lost", None)


def test_the_first_export_format_is_still_imported(capsys, tmp_path):
    assert main(["import", str(DATA / "version-3.canfield"), "--lang", "en"]) == 0
    assert main(["export", str(tmp_path / "again"), "--lang", "en"]) == 0
    assert capsys.readouterr().out == "4 new games.\n4 games exported.\n"
    assert [game["deal"] for game in json_lines(capsys, "games")] == [1, 3, 10, WIN.deal]
    header = json.loads((tmp_path / "again").read_text().splitlines()[0])
    assert (header["format"], header["version"] >= 3) == ("canfield-export", True)


def test_games_reads_the_folder_that_the_environment_names(capsys, tmp_path, monkeypatch):
    monkeypatch.setenv("CANFIELD_DATA_DIR", str(tmp_path))
    write_version_1(tmp_path, 2, WIN.moves[:3])
    newest, oldest = json_lines(capsys, "games")
    assert set(newest) >= {"cards_up", "elapsed_ms"}
    assert newest.items() >= {
        *{"deal": WIN.deal, "rules": "standard", "daily": None}.items(),
        *{"moves": format_moves(WIN.moves[:3]), "redo": ""}.items(),
        *{"won": False, "outcome": "abandoned", "result": "abandoned"}.items(),
    }
    dates = [datetime.fromisoformat(game["date"]) for game in (newest, oldest)]
    assert dates == [datetime.fromtimestamp(1.7e9 + number, UTC) for number in (2, 1)]


def test_canfield_silent_keeps_the_sound_library_unloaded(monkeypatch):
    code = """import sys
from PySide6.QtCore import QCoreApplication, QTimer
from canfield.window.output.sound import Sounds
application, sounds = QCoreApplication([]), Sounds()
sounds.load()
QTimer.singleShot(200, application.quit)
application.exec()
sys.exit("PySide6.QtMultimedia" in sys.modules)"""
    monkeypatch.setenv("CANFIELD_SILENT", "1")
    assert subprocess.run([sys.executable, "-c", code], cwd=PACKAGE.parent).returncode == 0
