import pytest

from canfield.engine.game import Game
from canfield.rules import RULE_SETS, Link, parse_moves
from canfield.rules.seen import Seen
from canfield.solver import advise
from canfield.wording.hint_wording import hint_words, winning_hint_words
from canfield.wording.names import card_name
from tests.cases import BURIED_BASE, link

NEXT_RESERVE_CARD = "vous verrez la carte suivante de la réserve"


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (link(1), "r3", f"posez l’as de carreau sur le 2 de pique : {NEXT_RESERVE_CARD}"),
        (link(7), "4f", f"posez la dame de trèfle sur sa fondation : {NEXT_RESERVE_CARD}"),
        (link(1), "s,s,w1", "piochez deux fois pour atteindre le 3 de trèfle"),
        (link(1), "s,s,s,s,wf", "piochez 4 fois pour atteindre l’as de trèfle"),
        (
            link(1, "s," * 12),
            "s,s,w1",
            "retournez la défausse, puis piochez une fois pour atteindre le valet de pique",
        ),
        (
            link(1, "s," * 11),
            "s,s,s,w1",
            "piochez jusqu’au bout : le valet de pique sortira au prochain passage",
        ),
        (
            link(617, "21,41,s"),
            "14x2",
            "posez le roi de cœur et sa suite sur l’as de trèfle : cela découvre l’as de pique",
        ),
        (BURIED_BASE, "14", "posez le 4 de pique sur le 5 de cœur : cela libère une colonne"),
        (
            link(1, rules="superior"),
            "32,r2",
            "posez le 2 de pique sur le 3 de cœur : l’as de carreau de la réserve pourra suivre",
        ),
    ],
)
def test_a_hint_gives_a_true_reason(french, game, line, words):
    said = winning_hint_words(game.position(), parse_moves(line))
    assert said.replace("\u00a0", " ") == f"Pour gagner, {words}."


@pytest.mark.parametrize("rules", RULE_SETS.values(), ids=RULE_SETS)
def test_the_coachs_words_never_name_an_unseen_card(rules):
    game = Game(Link(2, rules))
    while plan := advise(game.positions[0], game.moves).moves:
        for done in range(len(plan)):
            words, unseen = (
                hint_words(game, plan[done:]),
                Seen.of(game.position, game.turned).unseen,
            )
            assert [card for card in unseen if f" {card_name(card)}" in words] == []
            game.play([plan[done]])
