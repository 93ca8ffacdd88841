import pytest

from canfield.cli import main
from canfield.rules import MalformedError
from canfield.solver.puzzles.links import puzzle_in, puzzle_link
from canfield.solver.puzzles.puzzle import catalogue

PUZZLE = catalogue()[1233]


@pytest.mark.parametrize(
    "text",
    [
        puzzle_link(PUZZLE),
        "canfield:///?puzzle=1234",
        "CANFIELD://?PUZZLE=01234/",
        f"canfield://?puzzle={PUZZLE.id}",
        "Essaie (canfield://?puzzle=1234), j’ai mis 3 minutes sur la partie 2.",
        '<a href="canfield://?puzzle=1234">ce défi</a>',
        "https://example.org/?url=canfield%3A%2F%2F%3Fpuzzle%3D1234",
        "Canfield — Défi n° 1234",
        "Canfield — Puzzle no. 1234",
        "Tu as vu le défi n°\u00a01\u202f234 ?",
        " defi 1234\n",
        "puzzle #1234",
    ],
)
def test_a_puzzle_is_named_as_people_write_it(text):
    assert puzzle_in(text) == PUZZLE


@pytest.mark.parametrize(
    "text", ["12", "n° 12", "", "Un défi : partie n° 42", "Défi n° 1 : canfield://?deal=42"]
)
def test_other_texts_are_left_for_deals(text):
    assert puzzle_in(text) is None


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *((f"canfield://?puzzle={it}", "no puzzle") for it in ("", 0, -3, "abc", "9" * 5000)),
        (f"défi {len(catalogue()) + 1}", f"from 1 to {len(catalogue())}"),
        ("canfield://?puzzle=1 canfield://?puzzle=2", "Two different puzzles"),
        ("canfield://?puzzle=1&deal=2", "both a deal and a puzzle"),
    ],
    ids=lambda it: it[:30],
)
def test_a_bad_link_is_explained(text, cause):
    with pytest.raises(MalformedError, match=cause):
        puzzle_in(text)


def test_on_the_command_line_a_puzzle_stands_for_its_position(capsys):
    assert main(["show", puzzle_link(PUZZLE), "--json"]) == 0
    assert main(["show", str(PUZZLE.link), "--json"]) == 0
    first, second = capsys.readouterr().out.splitlines()
    assert first == second
    assert main(["canfield://?puzzle=0"]) == 2
    assert main([puzzle_link(PUZZLE), "--rules", "classic"]) == 2
