from datetime import date, timedelta

import pytest
from PySide6.QtCore import QCoreApplication, QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent, QGuiApplication

from canfield.rules import Pile
from canfield.rules.moves import DRAW
from canfield.solver.puzzles.obvious_play import obvious_play
from canfield.solver.puzzles.puzzle import Goal, PuzzleTheme, catalogue
from canfield.storage.record import Help
from canfield.window.notices.board import Topic
from canfield.wording.names import the_card
from tests.cases import link
from tests.player import LEFT, NO_MODIFIER


@pytest.fixture
def player(launch):
    player = launch(link(1), animation="none")
    player.keys("D")
    return player


def open_on(player, theme):
    player.window.handlers.puzzles.open_next(theme)
    player.settle()
    return player.game.puzzle


def solve(player, finger=False):
    for move in player.game.puzzle.solution_moves[len(player.game.line) :]:
        if not player.game.is_solved:
            player.play(move, finger)
            player.settle()


def fail(player):
    for move, _ in obvious_play(player.game.position):
        if not player.game.wrong_move:
            player.session.play(move)


def headline(player):
    return player.tool.heading.title.text().replace("\u00a0", " ")


def results(player):
    return [it.solved for it in player.window.handlers.puzzles.book.standing().attempts]


@pytest.mark.parametrize("finger", [False, True])
def test_a_puzzle_is_solved_and_the_next_is_one_key_away(player, finger):
    player.keys("Ctrl+D")
    player.settle()
    first = player.game
    assert headline(player) == "Libérez la carte de la réserve"
    solve(player, finger)
    assert (headline(player), results(player)) == ("Défi réussi !", [True])
    assert first.standing.rating > first.rating_before
    assert "Aujourd’hui 1\u00a0sur\u00a01" in player.tool.standing.text()
    idea = first.idea
    assert all(the_card(it) in player.tool.explanation.text() for it in (idea.key, idea.card))
    assert {idea.key, idea.card} <= set(player.table.pointed_cards)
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
    player.window.handlers.puzzles.open(puzzle)
    player.settle()
    assert headline(player) == "Gagnez la partie"
    solve(player)
    assert (headline(player), results(player)) == ("Défi réussi !", [True])
    assert player.notice() is None


def test_it_touches_neither_the_game_nor_the_preferences(player):
    own = player.game
    player.keys("M")
    open_on(player, None)
    assert player.table.strip.cards
    solve(player)
    player.click_on(player.tool.heading.close_button)
    assert (player.game, own.link, own.help, player.tool) == (own, link(1, "s"), Help.NONE, None)
    assert not player.table.strip.cards
    assert player.session.history.latest() == own.id


def test_a_puzzle_keeps_its_moves_and_hints_through_leaving_and_a_restart(player, launch):
    puzzle = open_on(player, PuzzleTheme.HOLD)
    for move in puzzle.solution_moves[:-1]:
        player.session.play(move)
    player.keys("Ctrl+Z", "H", "H")
    left = player.game.link, player.game.hinted_card, player.tool.explanation.text()
    player.keys("Esc")
    assert player.tool is None
    player.keys("Ctrl+D")
    assert (player.game.link, player.game.hinted_card, player.tool.explanation.text()) == left
    player.quit()
    player = launch(None, animation="none")
    player.keys("Ctrl+D")
    player.settle()
    assert (player.game.link, player.game.hinted_card, player.tool.explanation.text()) == left
    assert player.game.can_redo
    solve(player)
    assert (headline(player), results(player)) == ("Vous avez trouvé", [False])


def test_a_solved_puzzle_is_played_on_as_a_game_whose_moves_are_given(player):
    open_on(player, PuzzleTheme.LOOK)
    solve(player)
    reached = player.game.link
    player.click_on(player.tool_offers()["Continuer en partie"])
    game = player.session.own_game
    assert (player.game, game.link, game.help, player.tool) == (game, reached, Help.SOLVER, None)


def test_a_link_is_copied_and_opens_wherever_a_deal_does(player):
    puzzle, clipboard = open_on(player, None), QGuiApplication.clipboard()
    assert player.window.windowTitle() == f"Canfield — Défi n° {puzzle.number}"
    player.click_on(player.tool_offers()["Copier le lien"])
    assert clipboard.text() == f"canfield://?puzzle={puzzle.number}"
    clipboard.setText("Essaie canfield://?puzzle=7 !")
    player.keys("Ctrl+V", "Ctrl+C")
    assert (player.game.puzzle.number, clipboard.text()) == (7, "canfield://?puzzle=7")
    player.launch_again(text="canfield://?puzzle=8")
    assert player.game.puzzle.number == 8
    player.launch_again(text="canfield://?puzzle=99999")
    assert "pas de défi" in player.notice_words(Topic.INPUT)
    player.window.handlers.dialogs.choose_deal()
    player.dialog.field.setText("défi 9")
    player.dialog.accept()
    assert (player.game.puzzle.number, results(player)) == (9, [])


def test_a_link_is_dropped_from_a_page(player):
    data, point, copy = QMimeData(), player.point(Pile.COLUMN_2), Qt.DropAction.CopyAction
    data.setUrls([QUrl("canfield://?puzzle=42")])
    data.setText("ce défi")
    for event in (
        QDragEnterEvent(point, copy, data, LEFT, NO_MODIFIER),
        QDropEvent(QPointF(point), copy, data, LEFT, NO_MODIFIER),
    ):
        QCoreApplication.sendEvent(player.handle, event)
    assert player.game.puzzle.number == 42


def test_the_list_gives_results_a_second_try_and_the_weakest_theme(player):
    book = player.window.handlers.puzzles.book
    joins = [it for it in catalogue() if it.theme is PuzzleTheme.JOIN][:3]
    for puzzle in joins:
        book.note_attempt(puzzle, solved=puzzle is joins[0])
    rating = book.standing().rating
    open_on(player, None)
    player.click_on(player.tool_offers()["Mes défis"])
    dialog, model = player.dialog, player.dialog.list.model()
    shown = [model.index(row, 4).data() for row in range(model.rowCount())]
    assert shown == ["En cours", "Manqué", "Manqué", "Réussi"]
    assert model.index(0, 2).data() == "", "the theme is a hint"
    assert "Réunir deux colonnes" in dialog.weakness.text()
    dialog.list.selectRow(1)
    player.click_on(dialog.retry_button)
    player.settle()
    assert player.game.puzzle == joins[2]
    assert player.tool.explanation.text().startswith("Deuxième essai, hors classement.")
    solve(player)
    assert "hors classement" in player.tool.standing.text()
    assert (results(player)[-1], book.standing().rating) == (True, rating)
    player.click_on(player.tool_offers()["Mes défis"])
    player.click_on(player.dialog.practise_button)
    for _ in range(3):
        assert player.game.puzzle.theme is PuzzleTheme.JOIN
        player.click_on(player.tool_offers()["Passer"])


def test_a_lost_goal_is_told_with_its_cause_and_the_retry_moves_no_rating(player):
    puzzle, heard = open_on(player, PuzzleTheme.HOLD), []
    player.window.screen_reader.announced.connect(heard.append)
    fail(player)
    assert headline(player) == "La réserve est bloquée"
    assert the_card(player.game.wrong_move.cause.card) in player.tool.explanation.text()
    assert any(player.tool.explanation.text() in words for words in heard)
    rating = player.game.standing.rating
    assert rating < player.game.rating_before
    player.keys("Return")
    player.settle()
    assert player.game.link == puzzle.link
    solve(player)
    assert (headline(player), results(player)) == ("Vous avez trouvé", [False])
    assert player.game.standing.rating == rating
    player.keys("Return")
    assert (player.game.puzzle.theme, player.game.puzzle != puzzle) == (puzzle.theme, True)
    player.game.move_on()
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
