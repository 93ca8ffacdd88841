import pytest
from PySide6.QtGui import QAccessible

from canfield.engine.advice.progress import useful_moves
from canfield.rules import RULE_SETS, Pile
from canfield.rules.moves import DRAW
from canfield.window.actions import Do
from canfield.window.notices.notice import Topic
from tests.cases import link
from tests.player import wait_until


def by_keyboard(player, move):
    if move == DRAW:
        player.keys("D")
    else:
        player.keys(move.source.upper(), *["Up"] * (move.size - 1), "Space", move.target.upper())


@pytest.mark.parametrize("rules", RULE_SETS)
def test_each_variant_is_played_by_mouse_finger_and_keyboard_and_resumes(launch, rules):
    player = launch(link(1), size=(700, 520), animation="none")
    player.session.start(link(12, rules=rules))
    ways = (
        player.play,
        lambda it: player.play(it, finger=True),
        lambda it: by_keyboard(player, it),
    )
    for turn in range(24):
        move = useful_moves(player.game)[0]
        ways[turn % 3](move)
        assert player.game.moves[turn:] == [move]
    player.check_table()
    piles = QAccessible.queryAccessibleInterface(player.view).childCount()
    assert piles == 7 + RULE_SETS[rules].column_count
    played = player.game.link
    player.quit()
    assert launch().game.link == played


def test_the_chooser_describes_each_variant_and_keeps_an_untouched_deal_only(launch):
    player = launch(link(1))

    def choose(name):
        player.choose(Do.VARIANT)
        player.dialog.list.setCurrentRow(list(RULE_SETS).index(name))
        text = player.dialog.list.currentItem().text().replace("\u00a0", " ")
        player.click_on(player.dialog.play_button)
        return text

    assert choose("classic").splitlines()[::2] == ["Classique", "71 % des donnes sont gagnables"]
    assert player.game.link == link(1, rules="classic")
    player.draw()
    choose("chameleon")
    assert (player.game.rules.name, player.game.cursor) == ("chameleon", 0)
    assert player.notice(Topic.SET_ASIDE)
    player.check_table()


def test_another_variant_keeps_the_chosen_level_or_says_why_not(launch):
    player = launch(link(1, "s"), new_game_kind="easy")
    player.window.new_games.change_rules(RULE_SETS["storehouse"])
    wait_until(lambda: player.game.rules.name == "storehouse")
    assert player.game.origin.level == "easy"
    player.window.new_games.change_rules(RULE_SETS["casino"])
    assert (player.game.rules.name, "au hasard" in player.words) == ("casino", True)


def test_a_missing_column_takes_no_key(launch):
    player = launch(link(1))
    player.keys("4")
    player.session.start(link(1, rules="chameleon"))
    player.keys("3", "4", "Right")
    assert player.view.keyboard.cursor.pile is Pile.FOUNDATION_1


def test_the_stock_tells_the_passes_left_and_the_next_draw(launch):
    player, labels = launch(link(1, rules="rush"), animation="none"), {}
    while player.game.position.refusal(DRAW) is None:
        labels[player.table.markings.stock_label] = None
        player.draw()
    assert list(labels) == [
        "Passage 1\u00a0sur\u00a03\nPar 3 cartes",
        "Passage 1\u00a0sur\u00a03\nPar 1 carte",
        "Encore 2 passages\nPar 2 cartes",
        "Passage 2\u00a0sur\u00a03\nPar 2 cartes",
        "Encore 1 passage\nPar 1 carte",
        "Dernier passage\nPar 1 carte",
    ]
    assert player.table.markings.stock_label == "Pioche épuisée"
    player.draw()
    assert "dernier passage" in player.words


def test_a_face_up_reserve_shows_every_card_and_only_its_top_one_plays(launch):
    player = launch(link(1, rules="superior"))
    assert all(player.item(Pile.RESERVE, size).shown for size in range(1, 14))
    player.click(Pile.RESERVE, 5)
    assert player.words == "Seule la carte du dessus peut être jouée."


def test_casino_shows_score_and_bank_and_ends_with_what_could_have_been(launch):
    player = launch(link(2, rules="casino"), animation="none")
    assert "Saratoga" in player.notice_words(Topic.WELCOME)
    while moves := useful_moves(player.game):
        player.session.play(moves[0])
    score = str(player.game.position.score).replace("-", "−")
    assert player.figures["Score"].lstrip("+") == player.figures["Banque"].lstrip("+") == score
    wait_until(player.notice)
    player.wait_for_solver()
    assert "monter" not in player.notice_words()
    player.keys("G")
    wait_until(lambda: "monter" in player.notice_words())
