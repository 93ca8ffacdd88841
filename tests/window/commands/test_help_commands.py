import pytest

from canfield.engine.game import Change
from canfield.rules import Pile, parse_moves
from canfield.solver import Verdict, solve
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Help, Origin
from canfield.window.actions import Command
from canfield.window.notices.board import Topic
from tests.cases import WIN, link
from tests.player import wait, wait_until
from tests.stored import summaries

LOSING = link(7, "4f,s,s")


def playing(launch, game, **preferences):
    """A player who has made these moves by hand."""
    player = launch(game._replace(moves=()), **preferences)
    for move in game.moves:
        player.session.play(move)
    return player


def watch_the_solution(player):
    player.choose(Command.SHOW_SOLUTION)
    wait_until(lambda: player.tool)
    return player.tool


def test_the_winning_move_is_outlined_and_counts_as_help(launch):
    player = launch(link(1))
    player.ask("Shift+H")
    move = player.table.move_highlight.move
    assert player.hint[0] == player.outline(move.source, move.size)
    assert player.words.startswith("Pour gagner, ")
    assert player.game.help is Help.SOLVER
    player.play(move)
    assert (player.hint, player.words) == ([], "")
    assert solve(player.game.position).verdict is Verdict.WINNABLE


def says_help(player, do):
    in_menu = player.window.menu_actions[do].text().endswith("(voit les cartes cachées)")
    if button := player.window.area.toolbar.buttons.get(do):
        assert button.note.endswith("cartes cachées") == in_menu
    return in_menu


def test_each_control_that_looks_at_hidden_cards_says_so_every_time_and_asks_nothing(launch):
    player = playing(launch, link(1, "s"))
    peeking = {
        Command.CAN_I_WIN,
        Command.WINNING_HINT,
        Command.BACK_TO_WINNABLE,
        Command.SHOW_SOLUTION,
        Command.REVIEW,
    }
    for _ in range(2):
        assert {
            do for do, _ in player.window.menu_actions.items() if says_help(player, do)
        } == peeking
        player.keys("G")
        wait_until(player.notice)
        assert [button.note for button in player.offers().values()] == [
            "voit les cartes cachées"
        ] * 2
    assert player.window.panel.figures.details.text() == "Cartes cachées vues"


def test_the_question_that_is_free_does_not_say_that_it_costs(launch):
    player = launch(link(3))
    player.session.start(link(1), Origin(level="easy"))
    assert not says_help(player, Command.CAN_I_WIN)
    player.draw()
    assert says_help(player, Command.CAN_I_WIN)


@pytest.mark.parametrize("key", ["G", "H", "Shift+H", "Ctrl+B"])
def test_a_question_goes_with_its_position_and_is_then_no_help(launch, key):
    player = playing(launch, link(75, "s,s,wf"))
    player.wait_for_solver()
    player.session.play(*parse_moves("2f"))
    player.keys_at_once(key, "Ctrl+Z")
    player.wait_for_solver()
    wait(50)
    assert (player.game.cursor, player.hint, player.words) == (3, [], "")
    assert (player.notice(), player.game.help) == (None, Help.NONE)


def test_without_the_solver_the_game_says_so_and_still_shows_a_plain_move(launch):
    player = launch(link(1))
    for worker in player.session.jobs.workers:
        worker.stop()
        worker.process.setProgram("no-such-program")
    player.session.start(link(7))
    for keys in (["H"], ["G"], ["Shift+H"], ["D", "Ctrl+B"], []):
        player.window.board.hide(Topic.POSITION)
        player.keys(*keys) if keys else player.choose(Command.DAILY_DEAL)
        wait_until(player.notice)
        assert player.notice_words().startswith("La recherche n’a pas pu se faire")
        assert keys != ["H"] or player.hint[0] == player.outline(Pile.COLUMN_4)
    assert (player.game.cursor, player.game.help) == (1, Help.NONE)


@pytest.mark.parametrize(("game", "answer"), [(link(7), "Oui"), (LOSING, "Non")])
def test_can_i_still_win(launch, game, answer):
    player = playing(launch, game)
    player.wait_for_solver()
    assert player.game.help is Help.NONE
    player.keys("G")
    wait_until(player.notice)
    assert player.notice_words().startswith(answer)
    assert player.game.help is Help.SOLVER


def test_a_lost_position_is_put_down_to_the_deal_once_that_is_known(launch):
    player = playing(launch, link(3, "s"))
    player.keys_at_once("G")
    wait_until(lambda: "perdue d’avance" in player.notice_words(), seconds=20)


def test_going_back_outlines_the_losing_move_and_can_be_redone(launch):
    player = playing(launch, LOSING)
    player.keys("Ctrl+B")
    wait_until(lambda: player.game.cursor == 0)
    assert player.table.move_highlight.mistake.rects[0] == player.outline(Pile.COLUMN_4)
    assert "la dame de trèfle sur sa fondation" in player.words
    assert player.game.help is Help.SOLVER
    player.keys(*["Ctrl+Y"] * 3)
    assert player.game.link == LOSING


def test_going_back_says_when_the_deal_could_never_be_won(launch):
    player = launch(link(3, "s"))
    player.keys("Ctrl+B")
    wait_until(lambda: "perdue d’avance" in player.notice_words())
    assert player.game.cursor == 1


@pytest.mark.parametrize("level", [Command.MEDIUM_GAME, Command.HARD_GAME])
def test_a_winnable_game_comes_despite_a_move_and_its_kind_is_remembered(launch, level):
    player = launch(link(3))
    player.choose(level)
    player.draw()
    wait_until(lambda: player.game.deal != 3)
    assert solve(player.game.position).verdict is Verdict.WINNABLE
    assert player.game.help is Help.NONE
    assert player.notice_words(Topic.SET_ASIDE).startswith("Partie n° 3 mise de côté")
    first = player.game
    player.keys("Ctrl+N")
    wait_until(lambda: player.game is not first)
    assert (
        player.game.origin.level == first.origin.level == level.name.removesuffix("_GAME").lower()
    )
    assert player.window.panel.figures.details.text().startswith("Donne gagnable, niveau ")


def test_undo_during_the_search_for_a_deal_only_calls_it_off(launch):
    player = playing(launch, link(1, "r3"), new_game_kind="hard")
    player.keys_at_once("Ctrl+N", "Ctrl+Z")
    assert (player.game.link, player.window.new_games.searching) == (link(1, "r3"), False)


def test_input_calls_off_a_solution_that_is_still_being_looked_for(launch):
    player = launch(link(3))
    player.session.start(link(1))
    player.choose(Command.SHOW_SOLUTION)
    player.keys_at_once("Esc")
    player.wait_for_solver()
    assert (player.tool, player.game.help) == (None, Help.NONE)


def test_the_solution_pauses_steps_and_says_each_move(launch):
    player = launch(link(1))
    playback = watch_the_solution(player)
    assert player.session.own_game.help is Help.SOLVER
    wait_until(lambda: player.game.cursor)
    player.click(Pile.STOCK)
    cursor = player.game.cursor
    assert not playback.transport.playing
    player.keys("Right", "Right", "Left")
    assert player.game.cursor == cursor + 1
    assert f"{cursor + 1} sur" in playback.progress.text()
    assert playback.words.text().startswith(("Posez ", "Montez ", "Piochez"))
    assert player.table.move_highlight.move == player.game.moves[cursor + 1]
    player.keys("Space")
    assert playback.transport.playing


def test_the_solution_leaves_the_players_game_and_a_win_by_hand_is_one_with_help(launch):
    player = playing(launch, WIN._replace(moves=WIN.moves[:-1]))
    player.keys("Ctrl+Z", "Ctrl+Z")
    own = player.game.record(0)
    watch_the_solution(player)
    while player.game.can_redo:
        player.keys("Right")
    assert player.game.position.won
    assert not player.table.celebrating
    assert player.tool.main_offer.text == "À moi d’essayer"
    player.keys("Return")
    assert (player.tool, player.game.record(0)[1:], player.game.cursor) == (
        None,
        own[1:],
        own.summary.cursor,
    )
    player.check_table()
    for move in WIN.moves[-3:]:
        player.play(move)
    history = player.session.history
    assert [history.outcome(it.id) for it in summaries(history)] == [Outcome.WON_WITH_HELP]


def test_undo_at_the_start_of_the_solution_only_leaves_it(launch):
    player, changes = playing(launch, link(1, "s")), []
    watch_the_solution(player)
    player.keys("Home")
    player.session.changed.connect(changes.append)
    player.keys("Ctrl+Z")
    assert (player.tool, player.game.link, changes) == (None, link(1, "s"), [Change.JUMPED])


def test_going_on_from_the_solution_keeps_the_moves_that_waited_to_be_redone(launch):
    player = playing(launch, link(1, "s,s,s"))
    player.keys("Ctrl+Z", "Ctrl+Z")
    watch_the_solution(player)
    player.keys("Right", "Right")
    shown = player.game.link
    player.click_on(player.tool_offers()["Continuer d’ici"])
    assert (player.tool, player.session.own_game.link) == (None, shown)
    assert [game.length for game in summaries(player.session.history)] == [3, 3]
    player.keys("Ctrl+Z")
    assert player.game.cursor == 2
