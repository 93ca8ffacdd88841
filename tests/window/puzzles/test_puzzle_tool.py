from datetime import date, timedelta

import pytest

from canfield.rules.moves import DRAW
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme, catalogue
from canfield.window.actions import Command
from tests.cases import link
from tests.stored import sql


@pytest.fixture
def player(launch):
    player = launch(link(1), animation="none")
    player.draw()
    return player


def open_on(player, theme):
    player.window.handlers.puzzles.open_next(theme)
    player.settle()
    return player.game.puzzle


def solve(player, finger=False):
    for move in player.game.puzzle.solution_moves:
        player.play(move, finger)
        player.settle()


def fail(player):
    for move, _ in obvious_play(player.game.position):
        if not player.game.wrong_move:
            player.session.play(move)


def headline(player):
    return player.tool.heading.title.text().replace("\u00a0", " ")


def results(player):
    return [it.solved for it in player.window.handlers.puzzles.book.attempts()]


@pytest.mark.parametrize("finger", [False, True])
def test_a_puzzle_is_solved_and_the_next_is_one_key_away(player, finger):
    player.keys("Ctrl+D")
    player.settle()
    first = player.game
    assert headline(player) == "Libérez la carte de la réserve"
    solve(player, finger)
    assert (headline(player), results(player)) == ("Défi réussi !", [True])
    assert first.rating > first.rating_before
    solved = first.position
    player.keys("D")
    assert first.position == solved, "playing on would show hidden cards"
    player.keys("Return")
    assert player.game.is_open
    assert player.game.puzzle.theme != first.puzzle.theme


def test_a_puzzle_is_played_with_the_keyboard_alone(player):
    for move in open_on(player, PuzzleTheme.HOLD).solution_moves:
        if move == DRAW:
            player.keys("D")
        else:
            ups = ["Up"] * (move.size - 1)
            player.keys(move.source.upper(), *ups, "Space", move.target.upper())
    assert results(player) == [True]


def test_a_game_is_won_as_a_puzzle(player):
    puzzle = next(it for it in catalogue() if it.goal is Goal.WIN)
    player.window.handlers.puzzles.open(
        puzzle, lambda: player.window.menu_actions.offer(Command.PUZZLE)
    )
    player.settle()
    assert headline(player) == "Gagnez la partie"
    solve(player)
    assert (player.game.position.won, results(player), player.notice()) == (True, [True], None)


def test_it_touches_neither_the_game_nor_the_preferences_nor_the_help(player, folder):
    tables = ("moves", "deals", "undone_lines")
    own = player.game
    player.keys("M")
    puzzle = open_on(player, None)
    before = [sql(folder, f"SELECT * FROM {table} ORDER BY 1") for table in tables]
    assert player.table.strip.cards
    player.keys("M", "S", "Esc", "Ctrl+Z")
    assert player.game.link == puzzle.link
    solve(player)
    player.click_on(player.tool.heading.close_button)
    assert (player.game, own.link, player.tool) == (own, link(1, "s"), None)
    assert not player.window.settings.now.memory_aid
    assert not player.table.strip.cards
    assert [sql(folder, f"SELECT * FROM {table} ORDER BY 1") for table in tables] == before
    assert sql(folder, "SELECT deal, help FROM games") == [(1, 0)]


def test_a_lost_goal_is_told_with_its_cause_and_the_retry_moves_no_rating(player):
    puzzle, heard = open_on(player, PuzzleTheme.HOLD), []
    player.window.screen_reader.announced.connect(heard.append)
    fail(player)
    assert headline(player) == "La réserve est bloquée"
    assert "ne peut plus accueillir" in player.tool.explanation.text()
    assert any(player.tool.explanation.text() in words for words in heard)
    rating = player.game.rating
    assert rating < player.game.rating_before
    player.keys("Return")
    player.settle()
    assert player.game.link == puzzle.link
    solve(player)
    assert (headline(player), results(player)) == ("Vous avez trouvé", [False])
    assert player.game.rating == rating
    player.keys("Return")
    assert (player.game.puzzle.theme, player.game.puzzle != puzzle) == (puzzle.theme, True)
    tomorrow = date.today() + timedelta(days=1)
    assert player.window.handlers.puzzles.book.next_puzzle(tomorrow) == puzzle


def test_hints_come_in_steps_and_only_the_first_is_free(player):
    puzzle = open_on(player, PuzzleTheme.HOLD)
    game = player.game
    player.keys("H")
    assert player.tool.explanation.text().startswith("Retenir une carte")
    assert results(player) == []
    player.keys("H")
    assert player.table.pointed_cards == (game.hinted_card,)
    assert results(player) == [False]
    player.keys("H")
    assert player.tool.transport.playing
    player.keys("End")
    assert puzzle.goal.is_reached(game.position, player.game.position)
    player.click_on(player.tool_offers()["Réessayer"])
    assert (player.game, game.link, results(player)) == (game, puzzle.link, [False])


def test_asking_again_passes_over_a_puzzle_at_no_cost(player):
    first = open_on(player, None)
    player.keys("Ctrl+D")
    assert (player.game.puzzle != first, results(player)) == (True, [])
