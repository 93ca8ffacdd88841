from contextlib import suppress
from random import Random

import pytest
from hypothesis import given

from canfield.rules import (
    MAX_MOVES,
    RULE_SETS,
    CanfieldError,
    IllegalMoveError,
    Link,
    MalformedError,
    Position,
    RuleSet,
    format_moves,
    parse_link,
    parse_moves,
)
from tests.cases import link
from tests.rules.strategies import games


@given(games())
def test_moves_and_links_round_trip(game):
    assert parse_moves(format_moves(game.moves)) == game.moves
    assert parse_link(str(game)) == game


@pytest.mark.parametrize(
    "text",
    [
        *(
            "1234",
            " 1234\r\n",
            "\ufeff1234",
            "001234",
            "+1234",
            "\uff11\uff12\uff13\uff14",
            "1234.",
            "« 1234 »",
        ),
        *("n° 1234", "N°1234", "nº 1234", "no 1234", "No. 1234", "#1234", "# 1234", "№ 1234"),
        *(f"Partie n°{space}1{space}234" for space in " \u00a0\u202f\u2009\t"),
        *("1,234", "1.234", "1’234", "PARTIE N° 1234", "donne 1234", "Donne : 1234"),
        *("Canfield — Partie n° 1234", "Canfield — Game no. 1234", "Partie numéro 1234"),
        *("deal=1234", "?deal=1234", "?DEAL=1234", "? deal = 1234", "?deal=1%20234"),
        *("canfield://?deal=1234", "CANFIELD:///?Deal=1234", "canfield://?deal=1234/"),
        *("la donne 1234", "Donne : n° 1234", "Partie n° : 1234", "?deal=1234 !"),
        *("<canfield://?deal=1234>", "`canfield://?deal=1234`", "[ici](canfield://?deal=1234)"),
        *(
            "canfield://?deal=1234 !",
            "canfield://?deal=1234, bonne chance",
            "?deal=1 234",
        ),
        "Salut,\r\ncanfield://?deal=1234\r\n\r\n-- \r\nhttps://example.org/?page=2",
        "Essaie celle-ci : canfield://?deal=1234.",
        "https://example.org/jeu/canfield.html?utm_source=a&deal=1234&x=#table",
        "https://example.org/?a=1&amp;deal=1234",
        "https://example.org/#/play?deal=1234",
        "?deal=1234&deal=01234&rules=Standard&moves=",
    ],
)
def test_what_people_bring_is_accepted(text):
    assert parse_link(text) == Link(1234)


@pytest.mark.parametrize("moves", ["r3,32x2", "R3,32X2", "r3%2C32x2", "r3, 32x2,", "r3+32x2"])
def test_rules_and_moves_come_with_a_link(moves):
    query = f"?rules=CLASSIC&deal=1&moves={moves}"
    for text in (query, f"Regarde canfield://{query} et dis-moi"):
        assert parse_link(text) == link(1, "r3,32x2", "classic")


def test_a_link_that_a_mail_program_has_wrapped_keeps_its_moves():
    assert parse_link("(canfield://?deal=1&moves=s,\r\nr3,s). Bonne chance") == link(1, "s,r3,s")


def test_a_bare_number_takes_the_rules_in_use_and_an_address_does_not():
    classic = RULE_SETS["classic"]
    assert parse_link("42", classic) == link(42, rules="classic")
    assert parse_link("?deal=42", classic) == link(42)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "missing"),
        ("?deal=", "missing"),
        ("0", "zero"),
        ("-5", "negative"),
        ("−5", "negative"),
        ("2147483648", "too large"),
        pytest.param("9" * 9000, "too large", id="9000 digits"),
        ("abc", "“abc” is not a deal number"),
        ("4.5", "not a deal number"),
        ("42 43", "not a deal number"),
        ("1e3", "not a deal number"),
        ("4²", "not a deal number"),
        ("https://example.org/?ideal=42", "names no deal"),
        ("?deal=1&deal=2", "Two different deals: “1” and “2”"),
        ("?deal=1 canfield://?deal=2", "Two different deals"),
        ("canfield://?deal=1 ou bien canfield://?deal=2", "Two different deals"),
        ("Partie n° 1 (Vegas)", "Unknown rules “Vegas”"),
        ("?deal=1&rules=vegas", "Unknown rules “vegas”"),
        ("?deal=1&rules=classic&rules=standard", "Two different rules"),
        ("?deal=1&moves=s,s,zz", "Move 3 of the list, “zz”"),
        pytest.param("x" * 3_000_000, "too long", id="a book"),
    ],
)
def test_bad_input_is_refused_with_its_cause(text, cause):
    with pytest.raises(MalformedError, match=cause):
        parse_link(text)


def test_an_illegal_move_is_named_with_its_place():
    with pytest.raises(IllegalMoveError, match=r"Move 3 of the list, “12”, is illegal\. Columns"):
        parse_link("?deal=1&moves=s,s,12,s").position()


def test_the_limit_on_moves():
    assert len(parse_link("?deal=1&moves=" + "s," * MAX_MOVES).moves) == MAX_MOVES
    for count in (MAX_MOVES + 1, 20 * MAX_MOVES):
        with pytest.raises(MalformedError, match="the limit is 100,000"):
            parse_link("?deal=1&moves=" + "s," * count)


@pytest.mark.parametrize(
    ("game", "cause"),
    [
        (Link(1, RuleSet("standard", 2)), "not a known variant"),
        (Link(1, RuleSet("classic")), "not a known variant"),
        (Link(1, RuleSet("draw-two", 2)), "not a known variant"),
        (Link(1, moves=parse_moves("s") * (MAX_MOVES + 1)), "too many moves"),
    ],
)
def test_no_address_is_written_that_would_not_open_the_same_game(game, cause):
    with pytest.raises(MalformedError, match=cause):
        str(game)


PIECES = (
    *("deal=", "&moves=", "&rules=", "?", "#", "%", "%ff", "%00", "canfield://", "[", "classic"),
    *("\n", "(", ")", "partie ", "&#", ";", "0.0.0.", "234", " coups", "\u017f", "\u0130"),
    *("s,", "r3,", "12x", "x", "f", "w", "0", "1", "42", "-", " ", ",", "n°", "\ud800", "{}", "٣"),
)


def fuzzed_piece(chance):
    """Half the time any character at all: of ASCII, of the usual scripts, or of all Unicode."""
    if chance.random() < 0.5:
        return chance.choice(PIECES)
    return chr(chance.randrange(chance.choice([0x80, 0x3000, 0x110000])))


def test_fuzzed_text_gives_a_position_or_our_own_error():
    chance = Random(1)
    for _ in range(2_000):
        text = "".join(fuzzed_piece(chance) for _ in range(chance.randint(0, 12)))
        for attempt in (text, f"?deal=1&moves={text}"):
            with suppress(CanfieldError):
                assert isinstance(parse_link(attempt).position(), Position), text
        with suppress(MalformedError):
            moves = parse_moves(text)
            assert parse_moves(format_moves(moves)) == moves, text
