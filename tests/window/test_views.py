import pytest

from canfield.window.notices.notice import Topic
from tests.cases import WIN, link
from tests.monkey import Monkey


def test_a_monkey_leaves_table_and_store_in_order(launch, folder):
    Monkey(launch(), folder, seed=2026).run(700)


@pytest.mark.usefixtures("reversed_views")
def test_the_order_of_the_views_does_not_matter(launch, folder):
    player = launch(link(WIN.deal), animation="none")
    player.keys("D", "Ctrl+N")
    assert player.notice(Topic.SET_ASIDE)
    player.session.start(link(WIN.deal))
    player.session.play(*WIN.moves)
    assert list(player.window.board.notices) == [Topic.POSITION]
    Monkey(player, folder, seed=7).run(300)
