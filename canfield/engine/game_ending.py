"""Asks what the end of a game brings, without holding up the cards that are in the air."""

from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial
from operator import attrgetter
from pathlib import Path

from canfield.engine.history import GameHistory
from canfield.engine.jobs.runner import Job, Jobs
from canfield.engine.results.tally import StreakAndRecords, Tally, streak_and_records
from canfield.solver.budget import Interrupted
from canfield.storage import database
from canfield.storage.games import Store
from canfield.storage.outcomes import GameResult, Selection, game_results
from canfield.storage.record import Summary

GAMES_READ_AT_ONCE = 2000  # about one frame


def ask_streak_and_records(
    game: Summary,
    history: GameHistory,
    jobs: Jobs,
    answer: Callable[[StreakAndRecords | None], None],
) -> Job | None:
    """A short history is answered at once. A worker reads a long one from its file."""
    storage = history.storage
    if not storage.path or storage.trouble or storage.read(Store.count) <= GAMES_READ_AT_ONCE:
        answer(streak_and_records(game, history.tally(Selection(game.rules))))
        return None
    on_its_deal = history.results(Selection(game.rules, game.deal))
    return jobs.start(partial(_from_file, game, on_its_deal, storage.path), answer)


def _from_file(
    game: Summary, on_its_deal: list[GameResult], path: Path, interrupted: Interrupted
) -> StreakAndRecords | None:
    """The file may not have the last moves yet, so the games on the deal come with the question."""
    with suppress(*database.FAILURES), closing(database.connect(path, patience=5)) as file:
        stored = game_results(Store(file), Selection(game.rules))
        games = [it for it in stored if it.deal != game.deal] + on_its_deal
        return streak_and_records(game, Tally(sorted(games, key=attrgetter("played_at"))))
    return None
