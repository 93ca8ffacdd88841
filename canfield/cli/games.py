"""`canfield games`: the stored games, newest first."""

import json
import sys
from argparse import Namespace
from collections.abc import Iterator
from contextlib import closing
from datetime import UTC, datetime
from itertools import islice
from typing import NamedTuple

from canfield.engine.history import data_folder
from canfield.engine.results.tally import Tally
from canfield.language import tr
from canfield.rules import RULE_SETS, CanfieldError, format_moves
from canfield.rules.quick_check import is_legal
from canfield.rules.rule_words import rules_name
from canfield.storage import database, grades
from canfield.storage.games import Store
from canfield.storage.grades import Merit
from canfield.storage.outcomes import WINS, Outcome, Selection, game_results
from canfield.storage.record import Record, Summary
from canfield.storage.transfer import read_own_history
from canfield.wording.names import duration, game_name, move_count
from canfield.wording.result_wording import outcome_words

_LINES_AT_A_TIME = 500


class _Listed(NamedTuple):
    record: Record
    outcome: Outcome
    bank: int | None
    merit: Merit


def run(arguments: Namespace) -> int:
    path = data_folder() / database.FILE_NAME
    history, _, damaged = read_own_history(path)
    with closing(history):
        store = Store(history)
        skipped = store.count()
        if damaged:
            message = tr("This file is damaged: {path}").format(path=path)
            if not skipped:
                raise CanfieldError(message)
            print(f"canfield: {message}", file=sys.stderr)
        lines = map(_as_json if arguments.json else _as_text, _legal_games(store))
        while part := list(islice(lines, _LINES_AT_A_TIME)):
            print("\n".join(part))
            skipped -= len(part)
    if skipped:
        message = tr("%n stored game(s) cannot be read.", "", skipped)
        print(f"canfield: {message}", file=sys.stderr)
    return 0


def _legal_games(store: Store) -> Iterator[_Listed]:
    results = game_results(store, Selection())
    tally, merits = Tally(results), grades.merits(store)
    outcomes = {result.id: result.outcome for result in results}
    banks = {rules: tally.bank(rules).scores for rules in RULE_SETS.values() if rules.scored}
    for record in store.records():
        if is_legal(record.link):
            game_id, _, rules = record.summary[:3]
            bank = banks[rules].get(game_id, 0) if rules.scored else None
            outcome = outcomes.get(game_id, Outcome.IN_PROGRESS)  # it may have no move yet
            yield _Listed(record, outcome, bank, merits[game_id])


def _as_text(listed: _Listed) -> str:
    game = listed.record.summary
    outcome = outcome_words(game, listed.outcome, perfect=listed.merit.perfect)
    date = datetime.fromtimestamp(game.played_at)
    return (
        f"{date:%Y-%m-%d %H:%M}  {game_name(game.deal):22}{rules_name(game.rules):18}"
        f"{outcome:28}{move_count(game.move_count):>11}{duration(game.elapsed_ms):>9}"
    )


def _broad_outcome(game: Summary, outcome: Outcome) -> Outcome:
    """`outcome` only says whether a game that was not won has been left."""
    if not (game.won or game.abandoned):
        return Outcome.IN_PROGRESS
    return Outcome.ABANDONED if outcome in (Outcome.BLOCKED, Outcome.IMPOSSIBLE) else outcome


def _as_json(listed: _Listed) -> str:
    record, outcome, bank, merit = listed
    game = record.summary
    fields = {
        "deal": game.deal,
        "rules": game.rules.name,
        "moves": format_moves(record.moves[: game.cursor]),
        "redo": format_moves(record.moves[game.cursor :]),
        "won": bool(game.won),
        "outcome": _broad_outcome(game, outcome).value,
        "result": (Outcome.WON if outcome in WINS else outcome).value,
        "cards_up": game.cards_up,
        "daily": game.daily,
        "perfect": merit.perfect,
        "hints": game.hints,
        "accuracy": merit.accuracy,
        "bank": bank,
        "elapsed_ms": game.elapsed_ms,
        "date": datetime.fromtimestamp(game.played_at, UTC).isoformat(timespec="seconds"),
    }
    return json.dumps(fields)
