"""Work is counted in SQLite's own steps, which do not depend on the machine."""

from canfield.rules import STANDARD
from canfield.storage import grades, outcomes, played_lines
from canfield.storage.record import Origin
from tests.cases import WIN, link
from tests.engine.sitting import Sitting
from tests.histories import store_history


def steps_of_everyday_play(folder, games):
    store_history(folder, games)
    sitting, steps = Sitting(folder), []
    session, read = sitting.session, sitting.storage.read
    read(lambda store: store.connection.set_progress_handler(lambda: steps.append(1), 10))
    session.take_up(WIN.deal, STANDARD, Origin(level="easy"))
    session.play(*WIN.moves)
    won = session.game
    sitting.history.merit(won.id)
    sitting.history.was_announced_winnable(won)
    read(lambda store: played_lines.branch_holding(store, won.id, won.link))
    for ids_to_examine in (grades.ungraded_ids, outcomes.unexamined_ids):
        read(lambda store, query=ids_to_examine: query(store, won.id, won.id))
    session.start(link(1, "s"))
    session.undo()
    assert session.todays_deal_waits
    session.close()
    return len(steps)


def test_everyday_play_does_not_go_through_the_history(qapp, tmp_path):
    short, long = (steps_of_everyday_play(tmp_path / str(games), games) for games in (10, 500))
    assert 0 < long < 1.1 * short
