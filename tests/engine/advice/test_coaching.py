from canfield.rules import parse_moves
from tests.cases import LOST, link
from tests.player import wait, wait_until
from tests.solver_faults import process_ids
from tests.stored import summaries


def hint(session):
    hints = []
    session.ask_hint(hints.append)
    wait_until(lambda: hints)
    return hints[0]


def test_the_hints_are_the_rests_of_one_plan_even_after_an_undo(session):
    session.start(LOST._replace(moves=LOST.moves[:13]))
    plan = hint(session).plan
    for done, move in enumerate(plan[:-1], start=1):
        session.play(move)
        assert hint(session).plan == plan[done:]
    session.undo()
    assert hint(session).plan == plan[-2:]


def test_no_worker_is_woken_while_no_loss_can_be_proven(session):
    session.start(link(1))
    session.play(*parse_moves("s,s"))
    wait(400)
    assert not process_ids(session.jobs)


def test_a_game_left_before_its_loss_was_proven_counts_as_blocked(sit):
    sitting = sit()
    sitting.play_game(LOST)
    sitting.session.start(link(1))
    assert not summaries(sitting.history)[-1].blocked
    wait_until(lambda: summaries(sitting.history)[-1].blocked)
