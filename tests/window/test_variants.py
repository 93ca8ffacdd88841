from itertools import combinations

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAccessible, QFont
from PySide6.QtWidgets import QApplication

from canfield.engine.advice.progress import useful_moves
from canfield.rules import RULE_SETS, Pile
from canfield.rules.moves import DRAW
from canfield.rules.rule_words import rules_name
from canfield.solver.dealing.available_levels import catalogued_deals
from canfield.solver.dealing.measurements import coach_win_rate, difficulty_stars
from canfield.storage.record import Origin
from canfield.table.art import Look
from canfield.window.actions import Command
from canfield.window.dialogs.variant_pictures import variant_picture
from canfield.window.notices.board import Topic
from tests.cases import link
from tests.player import wait_until


def by_keyboard(player, move):
    if move == DRAW:
        player.keys("D")
    else:
        player.keys(move.source.upper(), *["Up"] * (move.size - 1), "Space", move.target.upper())


def reminder(player):
    text = player.window.panel.figures.reminder
    assert text.isVisible()
    return text.text()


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
    assert piles == 7 + RULE_SETS[rules].column_count + 1  # and the seen cards
    played = player.game.link
    player.quit()
    assert launch().game.link == played


def test_the_chooser_describes_each_variant_and_keeps_an_untouched_deal_only(launch):
    player = launch(link(1))

    def choose(name):
        player.choose(Command.VARIANT)
        rows = player.dialog.list
        assert rows.count() == 4
        if name not in ("standard", "draw-one", "classic", "casino"):
            player.click_on(player.dialog.others_button)
            assert rows.count() == len(RULE_SETS)
        rows.setCurrentItem(rows.findItems(rules_name(RULE_SETS[name]), Qt.MatchStartsWith)[0])
        text = player.dialog.list.currentItem().text().replace("\u00a0", " ")
        player.click_on(player.dialog.play_button)
        return text

    stars = difficulty_stars(RULE_SETS["classic"])
    assert choose("classic").splitlines()[::2] == ["Classique", f"Difficulté : {stars} sur 5"]
    assert player.game.link == link(1, rules="classic")
    player.draw()
    assert "La chance compte davantage" in choose("chameleon")
    assert (player.game.rules.name, player.game.cursor) == ("chameleon", 0)
    assert player.notice(Topic.SET_ASIDE)
    player.check_table()


def test_stars_grow_as_the_coach_wins_less():
    easiest_first = sorted(RULE_SETS.values(), key=coach_win_rate, reverse=True)
    stars = list(map(difficulty_stars, easiest_first))
    assert stars == sorted(stars)
    assert (stars[0], stars[-1]) == (1, 5)


def test_no_two_pictures_look_alike(qapp):
    def tones(rules):
        image = variant_picture(rules, Look(), 50, 1).toImage()
        return [image.pixelColor(x, y).lightness() for x in range(50) for y in range(22)]

    pictures = {name: tones(rules) for name, rules in RULE_SETS.items()}
    for one, other in combinations(pictures, 2):
        unlike = sum(abs(a - b) > 40 for a, b in zip(pictures[one], pictures[other], strict=True))
        assert unlike > 0.05 * 50 * 22, (one, other)


def test_the_choosers_rows_grow_with_the_font_and_to_hold_their_words(launch):
    player, usual = launch(link(1)), QApplication.font()

    def row_height(width):
        player.choose(Command.VARIANT)
        rows = player.dialog.list
        player.dialog.resize(width, 600)
        wait_until(lambda: rows.visualItemRect(rows.item(0)).width() == rows.viewport().width())
        height = rows.visualItemRect(rows.item(0)).height()
        player.dialog.reject()
        return height

    wide, narrow = row_height(760), row_height(420)
    QApplication.setFont(QFont(usual.family(), 20))
    try:
        assert wide < narrow < row_height(760)
    finally:
        QApplication.setFont(usual)


def test_the_panel_keeps_saying_how_a_variant_differs(launch):
    player = launch(link(1), animation="none")
    assert not player.window.panel.figures.reminder.isVisible()
    said = set()
    for rules in list(RULE_SETS)[1:]:
        player.session.start(link(1, "s", rules))
        player.session.play(DRAW)
        said.add(reminder(player))
    assert len(said) == len(RULE_SETS) - 1


def kinds_in_the_menu(player):
    """Whether each is ticked."""
    menu = player.window.menu_actions.kinds_menu()
    menu.aboutToShow.emit()
    return {it.iconText(): it.isChecked() for it in menu.actions() if it.isVisible()}


def test_casino_has_its_own_kind_of_game_and_offers_only_its_level(launch):
    player = launch(link(1, "s"), new_game_kind="easy", animation="none")
    player.window.new_games.change_rules(RULE_SETS["casino"])
    assert (player.game.rules.name, player.game.origin, player.words) == ("casino", Origin(), "")
    assert kinds_in_the_menu(player) == {"Gagnable, difficile": False, "Au hasard": True}
    player.choose(Command.HARD_GAME)
    player.keys("Ctrl+N")
    assert player.game.origin.level == "hard"
    assert kinds_in_the_menu(player) == {"Gagnable, difficile": True, "Au hasard": False}
    player.window.new_games.change_rules(RULE_SETS["chameleon"])
    assert player.game.origin.level == "easy"
    assert kinds_in_the_menu(player)["Gagnable, facile"]


@pytest.mark.parametrize("rules", ["chameleon", "casino", "storehouse"])
def test_a_rare_deal_comes_at_once_and_is_on_record_as_winnable(launch, rules):
    player = launch(link(1, rules=rules), animation="none")
    player.choose(Command.HARD_GAME)
    assert player.game.deal in catalogued_deals("hard", RULE_SETS[rules])
    assert "Donne gagnable, niveau difficile" in player.window.panel.figures.details.text()
    assert player.session.history.was_announced_winnable(player.game)


def test_a_deal_met_before_is_on_record_as_winnable_once_it_is_announced(launch):
    player = launch(link(1, "s"), animation="none")
    player.session.start(link(2))
    player.session.take_up(1, player.game.rules, Origin(level="hard"))
    assert player.game.cursor == 1
    assert player.session.history.was_announced_winnable(player.game)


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
    assert reminder(player) == "Vous misez 52 points, et chaque carte montée en rapporte 5."
    assert (player.figures["Score"], player.words, player.window.board.notices) == ("−47", "", {})
    while moves := useful_moves(player.game):
        player.session.play(moves[0])
    score = str(player.game.position.score).replace("-", "−")
    assert player.figures["Score"].lstrip("+") == player.figures["Banque"].lstrip("+") == score
    wait_until(player.notice)
    player.wait_for_solver()
    assert "monter" not in player.notice_words()
    player.keys("G")
    wait_until(lambda: "monter" in player.notice_words())
