import pytest

from canfield.engine.advice.hints import choose_hint
from canfield.engine.game import Game
from canfield.rules import parse_moves
from canfield.wording.hint_wording import hint_sentences, hint_words, winning_hint_words
from tests.cases import BEFORE_THE_KING, BURIED_BASE, LOST, link
from tests.engine.advice.hinted_games import hinted_plans

NEXT_RESERVE_CARD = "vous verrez la carte suivante de la réserve"


def before(ply):
    return LOST._replace(moves=LOST.moves[:ply])


@pytest.mark.parametrize(
    ("game", "line", "words"),
    [
        (link(1), "r3", f"posez l’as de carreau sur le 2 de pique : {NEXT_RESERVE_CARD}"),
        (
            link(7),
            "4f",
            "montez la dame de trèfle : cela libère une colonne pour l’as de cœur de la réserve",
        ),
        (before(1), "s,w1", "piochez une fois pour atteindre le 9 de trèfle"),
        (before(30), "s,s,s,s,wf", "piochez 4 fois pour atteindre le 3 de trèfle"),
        (
            before(13),
            "s,s,w1",
            "retournez la défausse, puis piochez une fois pour atteindre le 9 de trèfle",
        ),
        (
            before(26),
            "s,s,s,w1",
            "piochez jusqu’au bout : le 9 de trèfle sortira au prochain passage",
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
            "posez le 2 de pique sur le 3 de cœur : l’as de carreau de la réserve pourra s’y poser",
        ),
    ],
)
def test_a_hint_gives_a_true_reason(french, game, line, words):
    said = winning_hint_words(game.position(), parse_moves(line))
    assert said.replace("\u00a0", " ") == f"Pour gagner, {words}."


def hints_of(number):
    game, said = Game(link(number)), []
    for plan in hinted_plans(game.link):
        if hint := choose_hint(game, plan, None):
            said.append(hint_sentences(game, hint).replace("\u00a0", " "))
            game.play(plan.moves[:1])
    return said


def test_a_card_waits_for_the_stock_to_be_seen_and_the_hints_then_keep_to_one_aim(french):
    said = hints_of(806858)
    assert (
        said[12] == "Piochez : mieux vaut voir la suite de la pioche avant de jouer le 2 de trèfle."
    )
    assert said[13] == (
        "Retournez la défausse, puis piochez 11 fois pour atteindre le 2 de trèfle. "
        "Le but est de libérer une colonne pour le 6 de pique de la réserve, "
        "en passant par le 7 de trèfle et le 6 de cœur."
    )
    assert all("une colonne pour le 6 de pique de la réserve" in it for it in said[13:55])
    assert said[55] == "Vous pouvez encore monter 3 cartes. Montez le 3 de cœur."


def test_a_hint_explains_a_join_round_the_corner_and_how_it_comes_apart(french):
    said = " ".join(hints_of(381989))
    assert (
        "Posez le 4 de cœur et sa suite sur le 5 de pique : réunir deux colonnes par-dessus "
        "le rang de base en libère une pour le 8 de pique de la réserve."
    ) in said
    assert "la suite se défait au rang de base, et le 5 de pique pourra commencer" in said


def test_a_draw_names_the_card_that_sending_one_up_would_lose(french):
    plan = parse_moves("s," * 8 + "w2,s,s,s,wf,13x2,1f,31x3")
    assert "et vous manqueriez la dame de trèfle." in hint_words(
        Game(link(444881, BEFORE_THE_KING)), plan
    )
