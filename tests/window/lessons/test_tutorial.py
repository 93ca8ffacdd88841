import random

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from canfield.rules import RULE_SETS, Link, Pile, parse_moves
from canfield.rules.moves import DRAW
from canfield.storage import progress
from canfield.storage.outcomes import Outcome
from canfield.window.actions import Command, UseLanguage
from canfield.window.lessons.course import lesson_named, lessons
from canfield.window.lessons.lesson import Task
from canfield.window.notices.board import Topic
from canfield.window.widgets.buttons import Emphasis
from tests.cases import link
from tests.player import wait, wait_until


def start(launch, name="tutorial", animation="none", size=(800, 600), **options):
    player = launch(link(1), animation=animation, size=size, **options)
    player.open_lesson(name)
    player.settle()
    return player


def done(player):
    return player.session.history.storage.read(progress.lessons_done)


def hint_button(player):
    return player.window.area.toolbar.buttons[Command.HINT]


def button_for(player):
    asks = player.game.step.task is Task.ASK_FOR_A_HINT
    return hint_button(player) if asks else player.tool.offers.buttons[0]


def right_click(player):
    QTest.mouseClick(player.view.viewport(), Qt.MouseButton.RightButton, pos=QPoint(3, 3))


def by_clicking(player, step):
    before = player.game.steps_done
    if step.task is Task.SEND_SAFE_CARDS:
        right_click(player)
        return
    if step.task in (Task.ASK_FOR_A_HINT, Task.GO_ON):
        player.click_on(button_for(player))
    if step.moves:
        move = player.table.move_highlight.move
        player.click(move.source, move.size)
    if player.game.steps_done == before:  # more draws are to come
        player.click_on(button_for(player))


def by_finger(player, step):
    if step.task is not Task.PLAY:
        player.wait_for_layouts()
        button = button_for(player)
        point = button.mapTo(player.window, button.rect().center())
        wait(QApplication.doubleClickInterval())  # or it is the second half of the last tap
        player.swipe(point, point)
    if step.task in (Task.PLAY, Task.ASK_FOR_A_HINT):
        player.play(player.table.move_highlight.move, finger=True)


def by_keyboard(player, step):
    player.keys(*["H"] if step.task is Task.ASK_FOR_A_HINT else [], "Return")


def advance(player, to=None, act=by_keyboard):
    last = len(player.game.lesson.steps) - 1
    for index in range(player.game.steps_done, last if to is None else to):
        act(player, player.game.step)
        player.settle()
        assert player.game.steps_done == index + 1


def test_a_newcomer_is_led_through_them_all_to_the_deal_of_the_day(launch):
    player = start(launch)
    assert player.window.windowTitle() == "Canfield — Tutoriel"
    names = [lesson.name for lesson in lessons()]
    for count, name in enumerate(names, start=1):
        assert (player.game.name, len(done(player))) == (name, count - 1)
        advance(player)
        assert done(player) == set(names[:count])
        if lesson_named(name).theme:
            player.keys("Return")
            assert player.game.puzzle.theme is lesson_named(name).theme
            player.session.play(*player.game.puzzle.solution_moves)
        player.keys("Return")
    wait_until(lambda: player.tool is None)
    assert player.game.origin.daily


def test_a_finger_is_enough(launch):
    player = start(launch, "hold")
    advance(player, act=by_finger)
    assert done(player) == {"hold"}


def test_the_tutorials_win_is_celebrated(launch):
    player = start(launch)
    advance(player, 11)
    player.window.settings.change(animation="normal")
    right_click(player)
    wait_until(lambda: player.table.celebrating)
    assert list(player.tool_offers()) == ["Leçon suivante", "Jouer une partie"]
    player.click_on(player.tool_offers()["Jouer une partie"])
    assert (player.game, player.tool) == (player.session.own_game, None)


@pytest.mark.parametrize("name", ["tutorial", "shift"])
def test_the_players_game_and_statistics_are_left_alone(launch, name):
    player = launch(Link(1, RULE_SETS["chameleon"]), animation="none", sends_safe_cards=True)
    player.draw()
    own, history = player.game, player.session.history
    player.open_lesson(name)
    before = own.record(player.session.clock.elapsed_ms)
    advance(player)
    assert own.record(player.session.clock.elapsed_ms) == before
    assert history.attempts(player.game.deal, player.game.rules) == []
    assert not history.had_help(player.game.deal)
    player.click_on(player.tool_offers()["Revenir à ma partie"])
    assert (player.game, player.tool) == (own, None)
    player.check_table()


def test_a_win_from_a_copy_of_its_position_is_one_with_help(launch):
    player = start(launch)
    advance(player, 11)
    player.keys("Ctrl+Shift+C", "Ctrl+V", "A")
    assert player.session.history.outcome(player.game.id) is Outcome.WON_WITH_HELP


def test_the_welcome_offers_it_and_leaves_enter_to_the_cards(launch):
    player = launch(link(1), welcomed=False)
    wait_until(lambda: player.notice(Topic.WELCOME))
    assert not player.view.leaves_enter_to_window()
    player.click_on(player.offers(Topic.WELCOME)["Suivre le tutoriel"])
    assert (player.game.name, player.notice(Topic.WELCOME)) == ("tutorial", None)


def test_the_right_click_waits_for_its_step_where_cards_may_also_go_up_one_by_one(launch):
    player = start(launch)
    advance(player, 1)
    right_click(player)
    player.keys("A")
    assert player.game.steps_done == 1
    advance(player, 11)
    player.keys("D")
    assert player.words == "Ce coup est permis, mais la leçon en attend un autre."
    player.click(Pile.WASTE)
    player.click(Pile.COLUMN_1)
    assert (player.game.steps_done, player.game.position.columns[0][-1].rank) == (11, 1)
    right_click(player)
    assert player.game.is_finished


def test_a_wrong_move_is_explained_and_the_right_one_shown_again(launch):
    player = start(launch)
    wanted = player.game.step.moves[0]
    player.drag(player.point(Pile.RESERVE), player.point(Pile.COLUMN_1))
    assert "en alternant" in player.words
    assert player.table.move_highlight.move == wanted
    player.play(parse_moves("23")[0])
    assert player.words == "Ce coup est permis, mais la leçon en attend un autre."
    assert player.game.cursor == 0
    player.check_table()
    advance(player, 1)
    assert player.words == ""


def test_the_card_that_explains_the_loss_is_outlined(launch):
    player = start(launch, "look")
    advance(player, 3)
    assert player.table.pointed.rects
    assert player.table.strip.title == "Cartes déjà vues"
    player.keys("D")
    assert "Réessayer" in player.words
    assert player.table.pointed.rects


def test_the_strip_draws_to_a_card_and_drawing_too_far_is_made_good(launch):
    player = start(launch, "shift", size=(1000, 700))
    advance(player, 2)
    assert list(map(str, player.table.pointed_cards)) == ["TC"]
    player.click_seen("5H")
    assert player.game.steps_done == 2
    advance(player, 4)
    player.click_seen("6S")  # past the end of the stock, where a step would have stopped
    assert player.game.step.instruction == "Jouez le 6 de pique."


def test_undo_goes_back_through_every_step_and_no_further(launch):
    player = start(launch, "hold")
    first = player.game.position
    advance(player)
    visited = []
    for _ in range(8):
        player.keys("Ctrl+Z")
        visited.append(player.game.steps_done)
    assert visited == [5, 4, 3, 2, 1, 0, 0, 0]
    assert player.game.position == first
    player.keys("Ctrl+Y")
    assert player.game.steps_done == 1


def test_the_keys_go_back_to_the_cards_when_a_focused_button_goes(launch):
    player = start(launch)
    advance(player, 9)
    button_for(player).setFocus()
    player.keys("Ctrl+Z", "H", "Return")
    assert player.game.steps_done == 9


def test_several_draws_are_seen_to_their_end_and_a_step_is_announced_once(launch):
    player, heard = start(launch, "look", animation="normal"), []
    player.window.screen_reader.announced.connect(heard.append)
    advance(player, 1)
    instruction = player.game.step.instruction
    assert player.table.move_highlight.move == DRAW
    player.keys("D", "Return")
    assert player.table.animator.moves(player.table)
    player.settle()
    assert player.table.move_highlight.move == player.game.step.moves[0]
    assert sum(instruction in words for words in heard) == 1


@pytest.mark.parametrize("keys", [["Esc"], ["Ctrl+N"]])
def test_it_can_be_left_and_leaves_nothing_behind(launch, keys):
    player = start(launch)
    advance(player, 8)
    hint = hint_button(player)
    assert hint.emphasis is Emphasis.MAIN
    player.keys(*keys)
    assert (player.tool, player.session.side_game, hint.emphasis) == (None, None, Emphasis.FLAT)
    assert "Partie n°" in player.window.windowTitle()
    assert done(player) == set()
    player.keys("D")
    assert player.game.cursor == 1
    player.check_table()


@pytest.mark.parametrize("name", ["tutorial", "join"])
def test_no_clumsiness_gets_anyone_stuck(launch, name):
    player, chance = start(launch, name, animation="normal"), random.Random(1)
    keys = ["Ctrl+Z", "Ctrl+Y", "Ctrl+R", "D", "H", "A", "M", "G", "Space", "Left", "2", "F"]
    for index in range(len(player.game.lesson.steps) - 1):
        player.keys(*chance.choices(keys, k=5))
        player.click(chance.choice(player.game.rules.piles))
        player.choose(chance.choice([UseLanguage("en"), UseLanguage("fr")]))
        player.settle()
        assert player.tool.explanation.text() == player.game.step.explanation
        advance(player, index + 1, by_clicking)
    assert player.game.is_finished


@pytest.mark.parametrize(("language", "size"), [("en", (600, 900)), ("fr", (800, 600))])
def test_every_step_fits_the_panel(launch, language, size):
    player = start(launch, language=language, size=size)
    for lesson in lessons():
        player.open_lesson(lesson.name)
        for step in player.game.lesson.steps:
            if lesson.name == "tutorial":  # with a remark too
                player.choose(Command.HINT)
            player.wait_for_layouts()
            assert not player.window.panel.scroller.verticalScrollBar().isVisible(), step
            if not player.game.is_finished:
                by_keyboard(player, step)
