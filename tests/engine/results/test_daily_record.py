from datetime import date

from canfield.engine.results.daily_record import DayMark
from canfield.engine.results.tally import Tally
from canfield.storage.outcomes import Outcome
from canfield.storage.record import Origin
from tests.histories import result


def game(day, outcome=Outcome.WON, late=False):
    return result(outcome, daily=day, late=late)


def days(games):
    return Tally(games).days


RUNS = [game(day) for day in ("2025-12-30", "2025-12-31", "2026-01-01", "2026-01-03", "2026-01-04")]


def test_a_run_lasts_through_the_next_day_and_survives_a_clock_set_back():
    record = days(RUNS)
    assert [record.current_run(date(2026, 1, day)) for day in (3, 4, 5, 6)] == [2, 2, 2, 0]
    assert (record.best_run, record.days_won) == (3, 5)
    assert days(RUNS[3:]).current_run(date(2020, 1, 1)) == 2


def test_a_day_won_late_is_marked_and_joins_no_runs():
    record = days([*RUNS, game("2026-01-02", late=True)])
    assert record.marks[date(2026, 1, 2)] is DayMark.WON_LATE
    assert (record.best_run, record.days_won) == (3, 6)


def test_a_day_won_with_help_neither_adds_to_a_run_nor_breaks_it():
    record = days([*RUNS, game("2026-01-02", Outcome.WON_WITH_HELP)])
    assert record.marks[date(2026, 1, 2)] is DayMark.WON_WITH_HELP
    assert (record.best_run, record.current_run(date(2026, 1, 4)), record.days_won) == (5, 5, 6)


def test_a_day_keeps_its_best_game_and_a_solution_shown_is_no_win():
    games = [game("2026-01-01"), game("2026-01-01", Outcome.BLOCKED, late=True)]
    marks = days([*games, game("2026-01-02", Outcome.SHOWN)]).marks
    assert list(marks.values()) == [DayMark.WON, DayMark.TRIED]


def test_only_a_deal_begun_after_its_day_is_late():
    origin = Origin(daily="2026-01-02")
    assert [origin.on(date(2026, 1, day)).late for day in (1, 2, 3)] == [False, False, True]
    assert Origin(level="easy").on(date(2026, 1, 3)) == Origin(level="easy")
