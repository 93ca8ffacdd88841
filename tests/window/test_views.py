import pytest

from canfield.rules.moves import DRAW
from canfield.window.actions import Command
from canfield.window.lessons.tutorial import tutorial
from canfield.window.notices.board import Topic
from tests.cases import WIN, link
from tests.monkey import Monkey
from tests.player import wait_until


def test_a_monkey_leaves_table_and_store_in_order(launch, folder, tmp_path):
    monkey = Monkey(launch(), folder, tmp_path, seed=2026)
    monkey.run(700)
    assert {"PuzzleTool", "LessonTool"} & set(monkey.reached)


@pytest.mark.usefixtures("reversed_views")
def test_the_order_of_the_views_does_not_matter(launch, folder, tmp_path):
    player = launch(link(WIN.deal), animation="none")
    player.keys("D", "Ctrl+N")
    assert player.notice(Topic.SET_ASIDE)
    player.session.start(link(WIN.deal))
    player.session.play(*WIN.moves)
    assert list(player.window.board.notices) == [Topic.POSITION]
    Monkey(player, folder, tmp_path, seed=7).run(300)


@pytest.mark.usefixtures("reversed_views")
def test_the_tools_draw_on_the_table_and_close_in_either_order(launch):
    player = launch(link(1), animation="none")
    player.keys("D", "D", "Ctrl+E", "Home", "Right")
    assert player.table.move_highlight.move == DRAW
    assert player.tool.transport.back.isEnabled()
    player.choose(Command.TUTORIAL)
    player.keys("Return")
    assert (player.game.cursor, player.table.move_highlight.move) == (
        1,
        tutorial().steps[1].moves[0],
    )
    player.session.start(link(2))
    assert (player.tool, player.hint) == (None, [])
    player.choose(Command.SHOW_SOLUTION)
    wait_until(lambda: player.tool)
    player.keys("Right")
    assert player.table.move_highlight.move == player.game.moves[player.game.cursor]
    player.session.start(link(1, rules="chameleon"))
    assert (player.tool, player.hint) == (None, [])
