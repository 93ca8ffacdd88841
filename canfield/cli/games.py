"""`canfield games`: the stored games, newest first."""

import json
import sqlite3
from argparse import Namespace
from contextlib import closing
from datetime import UTC, datetime

from canfield.engine.record import Record
from canfield.engine.storage import database
from canfield.engine.storage.folder import data_folder
from canfield.engine.storage.statistics import outcome
from canfield.engine.storage.store import Store, Summary
from canfield.engine.wording import duration, game_name, move_count
from canfield.language import tr
from canfield.rules import CanfieldError, format_moves
from canfield.rules.rule_words import rules_name


def run(arguments: Namespace) -> int:
    path = data_folder() / database.FILE_NAME
    if not path.exists():
        return 0
    try:
        with closing(Store(path)) as store:
            for game in store.summaries():
                if not arguments.json:
                    print(_as_text(game))
                elif loaded := store.load(game.id):
                    print(json.dumps(_as_json(game, loaded[1])))
    except database.NewerVersionError:
        message = tr("A newer version of Canfield wrote this file, which is left untouched: {path}")
        raise CanfieldError(message.format(path=path)) from None
    except (sqlite3.Error, database.DamagedError) as error:
        damaged = database.is_damage(error)
        message = (
            tr("This file is damaged: {path}")
            if damaged
            else tr("This file cannot be opened: {path}")
        )
        raise CanfieldError(message.format(path=path)) from None
    return 0


def _as_text(game: Summary) -> str:
    date = datetime.fromtimestamp(game.played_at)
    return (
        f"{date:%Y-%m-%d %H:%M}  {game_name(game.deal):22}{rules_name(game.rules):18}"
        f"{outcome(game)!s:20}{move_count(game.move_count):>11}{duration(game.elapsed_ms):>9}"
    )


def _as_json(game: Summary, record: Record) -> dict[str, object]:
    return {
        "deal": game.deal,
        "rules": game.rules.name,
        "moves": format_moves(record.link.moves[: record.cursor]),
        "redo": format_moves(record.link.moves[record.cursor :]),
        "won": game.won,
        "outcome": outcome(game).name.lower(),
        "elapsed_ms": game.elapsed_ms,
        "date": datetime.fromtimestamp(game.played_at, UTC).isoformat(timespec="seconds"),
    }
