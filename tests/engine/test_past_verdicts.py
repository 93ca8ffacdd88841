from functools import partial

import pytest
from PySide6.QtCore import QProcess

from canfield.engine.advice import lost_games
from canfield.engine.past_verdicts import PastVerdicts
from canfield.engine.results.outcome import Outcome
from canfield.engine.results.statistics import Totals
from canfield.engine.storage import result_queries
from tests.cases import BLOCKED, IMPOSSIBLE, link
from tests.player import wait, wait_until
from tests.stored import summaries


@pytest.fixture
def verdicts_for():
    made = []
    yield lambda sitting: made.append(PastVerdicts(sitting.history)) or made[-1]
    for verdicts in made:
        verdicts.stop()


def test_old_games_are_examined_once_newest_first_and_without_help(sit, verdicts_for):
    first = sit()
    for game in (IMPOSSIBLE, BLOCKED, link(6, "s"), link(1, "s")):
        first.play_game(game)
    first.session.close()
    sitting, examined = sit(), []
    verdicts = verdicts_for(sitting)
    verdicts.examined.connect(examined.append)
    wait(30)
    assert verdicts.at_rest
    verdicts.start()
    wait_until(lambda: verdicts.at_rest)
    games = summaries(sitting.history)
    assert examined == [game.id for game in games[1:]]
    assert sitting.outcomes()[1:] == [Outcome.ABANDONED, Outcome.BLOCKED, Outcome.IMPOSSIBLE]
    assert Totals.of(sitting.statistics().deals)[:5] == (3, 0, 0, 1, 2)
    assert not any(game.help or sitting.history.had_help(game.deal) for game in games)
    assert not verdicts.solver.findChild(QProcess).processId()
    assert not sitting.storage.read(
        partial(result_queries.unexamined_ids, lowest=0, highest=games[0].id)
    )


def test_a_game_taken_back_during_its_examination_stays_in_progress(sit, verdicts_for):
    sitting = sit()
    verdicts = verdicts_for(sitting)
    verdicts.start()
    sitting.play_game(BLOCKED)
    sitting.session.start(link(1))
    wait_until(lambda: verdicts.solver.busy)
    sitting.session.take_back()
    sitting.session.go_to(1)
    wait_until(lambda: verdicts.at_rest)
    assert sitting.outcomes() == [Outcome.IN_PROGRESS]


def test_a_deal_that_the_solver_gives_up_on_is_not_tried_again(sit):
    sitting = sit()
    sitting.play_game(link(6, "s"))
    sitting.session.start(link(1))
    game = summaries(sitting.history)[1]
    record = sitting.storage.read(lambda store: store.load(game.id))
    findings = lost_games.examine(record, None, interrupted=lambda: True)
    assert findings == (False, "unknown")
    sitting.storage.write(
        "test", partial(result_queries.note_findings, game=game, **findings._asdict())
    )
    assert not sitting.storage.read(
        partial(result_queries.unexamined_ids, lowest=0, highest=game.id)
    )
    assert sitting.counted() == [Outcome.ABANDONED]
