import random

import pytest

from canfield.engine.game import Game
from canfield.engine.results.outcome import Outcome
from canfield.engine.taps import tapped_move
from canfield.engine.wording.names import the_card
from canfield.rules import RULE_SETS, Link, Pile, parse_moves
from canfield.rules.moves import DRAW
from canfield.solver.verdict import Difficulty
from canfield.window.actions import Do, UseLanguage
from canfield.window.notices.notice import Topic
from canfield.window.tools.tutorial.lessons import DEAL, Task, steps
from canfield.window.widgets.felt_button import Emphasis
from tests.cases import link
from tests.player import wait_until

LAST = len(steps()) - 1


def start(launch, animation="none", size=(800, 600), **options):
    player = launch(link(1), animation=animation, size=size, **options)
    player.choose(Do.TUTORIAL)
    player.settle()
    return player


def place(player):
    return steps().index(player.tool.step)


def tap_on(player, widget):
    assert widget.isVisible()
    point = widget.mapTo(player.window, widget.rect().center())
    player.swipe(point, point)


def button_for(player):
    toolbar = player.window.area.toolbar.buttons
    buttons = {Task.UNDO: toolbar[Do.UNDO], Task.ASK_FOR_A_HINT: toolbar[Do.HINT]}
    return buttons.get(player.tool.step.task) or player.tool.offers.buttons[0]


def by_clicking(player, step):
    if step.task is not Task.PLAY:
        player.click_on(button_for(player))
    if step.task in (Task.PLAY, Task.ASK_FOR_A_HINT):
        move = player.table.move_highlight.move
        player.click(move.source, move.size)


def by_dragging_a_finger(player, step):
    if step.task is not Task.PLAY:
        tap_on(player, button_for(player))
    if step.task in (Task.PLAY, Task.ASK_FOR_A_HINT):
        move = player.table.move_highlight.move
        player.play(move, finger=True)


def by_keyboard(player, step):
    player.keys(
        *{Task.UNDO: ["Ctrl+Z"], Task.ASK_FOR_A_HINT: ["H", "Return"]}.get(step.task, ["Return"])
    )


def advance(player, to=None, act=by_keyboard):
    for index in range(place(player), place(player) + 1 if to is None else to):
        act(player, player.tool.step)
        player.settle()
        assert place(player) == index + 1


@pytest.mark.parametrize("language", ["source", "french"])
def test_the_steps_make_one_game_and_name_the_cards_that_they_ask_for(language, request):
    if language == "french":
        request.getfixturevalue("french")

    for step, following in zip(steps(), steps()[1:], strict=False):
        undone = step.task is Task.UNDO
        assert following.position == (step.position[:-1] if undone else step.position + step.moves)
        if step.task is Task.PLAY and step.moves != (DRAW,):
            game, (move,) = Game(Link(DEAL, moves=step.position)), step.moves
            assert the_card(game.position.lead_card(move)) in step.instruction
            assert tapped_move(game, move.source, move.size) == move
    assert Link(DEAL, moves=steps()[-1].position).position().won


@pytest.mark.parametrize("language", ["fr", "en"])
@pytest.mark.parametrize("act", [by_clicking, by_dragging_a_finger, by_keyboard])
def test_it_is_played_to_a_win(launch, act, language):
    player = start(launch, language=language)
    name = {"fr": "Tutoriel", "en": "Tutorial"}[language]
    assert player.window.panel.figures.title.text() == name
    assert player.window.windowTitle() == f"Canfield — {name}"
    advance(player, LAST - 1, act)
    player.window.settings.change(animation="normal")
    act(player, player.tool.step)
    assert player.game.position.won
    assert player.table.celebrating


def test_the_players_game_and_statistics_are_left_alone(launch):
    player = launch(
        Link(1, RULE_SETS["chameleon"]), animation="none", sends_safe_cards=True, hint_wins=True
    )
    player.draw()
    own, history = player.game, player.session.history
    player.choose(Do.TUTORIAL)
    before = own.record(player.session.clock.elapsed_ms)
    advance(player, LAST)
    assert own.record(player.session.clock.elapsed_ms) == before
    assert history.attempts(DEAL, player.game.rules) == []
    player.keys("Return")  # with a game under way, going back to it is the main offer
    assert (player.game, player.tool) == (own, None)
    player.check_table()


def test_a_win_from_a_copy_of_its_position_is_one_with_help(launch):
    player = start(launch)
    advance(player, LAST - 1)
    last = player.tool.step.moves[0]
    player.keys("Ctrl+Shift+C", "Ctrl+V")
    player.play(last)
    assert player.session.history.outcome(player.game.id) is Outcome.WON_WITH_HELP


def test_a_newcomer_goes_on_to_an_easy_game(launch):
    player = start(launch)
    advance(player, LAST)
    player.keys("Return")
    wait_until(lambda: player.tool is None)
    assert player.game.origin.level == Difficulty.EASY


def test_the_welcome_offers_it_and_leaves_enter_to_the_cards(launch):
    player = launch(link(1), welcomed=False)
    wait_until(lambda: player.notice(Topic.WELCOME))
    assert not player.view.leaves_enter_to_window()
    player.click_on(player.offers(Topic.WELCOME)["Suivre le tutoriel"])
    assert (place(player), player.notice(Topic.WELCOME)) == (0, None)


def test_a_wrong_move_is_explained_and_the_right_one_shown_again(launch):
    player = start(launch)
    wanted = player.tool.step.moves[0]
    player.keys("Esc")
    assert player.table.move_highlight.move is None
    player.drag(player.point(Pile.RESERVE), player.point(Pile.COLUMN_1))
    assert "en alternant" in player.words
    assert player.table.move_highlight.move == wanted
    player.play(parse_moves("23")[0])
    assert player.words == "Ce coup est permis, mais gardons-le pour plus tard."
    assert player.game.cursor == 0
    player.check_table()
    advance(player)
    assert player.words == ""


def test_undo_and_redo_go_through_the_steps(launch):
    player = start(launch)
    advance(player, LAST)
    visited = []
    while player.game.can_undo:
        player.keys("Ctrl+Z")
        visited.append(place(player))
    assert visited == [13, 12, 11, *range(8, -1, -1)]
    while player.game.can_redo:
        player.keys("Ctrl+Y")
    assert place(player) == LAST


def test_the_keys_go_back_to_the_cards_when_a_focused_button_goes(launch):
    player = start(launch)
    advance(player, 8)
    button_for(player).setFocus()
    player.keys("Ctrl+Z", "Return")
    assert place(player) == 8


def test_the_next_step_waits_for_the_fast_forward(launch):
    player = start(launch, animation="normal")
    advance(player, 8)
    heard = []
    player.window.screen_reader.announced.connect(heard.append)
    player.keys("Return")
    assert (player.tool.instruction.text(), player.hint) == ("", [])
    player.settle()
    assert player.tool.instruction.text() in heard[-1]
    assert player.table.move_highlight.move == DRAW


@pytest.mark.parametrize("keys", [["Esc"], ["Ctrl+N"]])
def test_it_can_be_left_and_leaves_nothing_behind(launch, keys):
    player = start(launch)
    advance(player, 10)
    undo = button_for(player)
    assert undo.emphasis is Emphasis.MAIN
    player.keys(*keys)
    assert (player.tool, player.session.side_game, undo.emphasis) == (None, None, Emphasis.FLAT)
    assert "Partie n°" in player.window.windowTitle()
    player.keys("D")
    assert player.game.cursor == 1
    player.check_table()


def test_no_clumsiness_gets_anyone_stuck(launch):
    player, chance = start(launch, animation="normal"), random.Random(1)
    keys = ["Ctrl+Z", "Ctrl+Y", "Ctrl+R", "D", "H", "A", "M", "G", "Space", "Left", "2", "F"]
    for index in range(LAST):
        player.keys(*chance.choices(keys, k=5))
        player.click(chance.choice(player.game.rules.piles))
        player.choose(chance.choice([UseLanguage("en"), UseLanguage("fr")]))
        player.settle()
        assert player.tool.instruction.text() == player.tool.step.instruction
        advance(player, index + 1, by_clicking)
    assert player.game.position.won


@pytest.mark.parametrize("language", ["fr", "en"])
def test_every_step_fits_the_panel_even_with_a_remark(launch, language):
    player = start(launch, language=language)
    for step in steps():
        player.choose(Do.HINT)
        for size in [(1366, 768), (600, 900), (800, 600)]:
            player.window.resize(*size)
            player.wait_for_layouts()
            assert not player.window.panel.scroller.verticalScrollBar().isVisible(), step.lesson
        player.choose(Do.HINT)  # a resize takes the keyboard's cursor off a group
        if step.task is not Task.LEAVE:
            by_keyboard(player, step)
    assert player.game.position.won
