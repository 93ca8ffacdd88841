"""Long histories, made up and written straight into a database."""

import time
from contextlib import closing
from datetime import date
from random import Random

from canfield.engine.record import Summary
from canfield.engine.results.game_result import GameResult
from canfield.engine.storage import database
from canfield.rules import STANDARD


def result(outcome, **fields):
    """A counted game of the standard rules, as the tally reads it."""
    usual = {"outcome": outcome, "rules": "standard", "played": True, "counted": True}
    return GameResult(**dict.fromkeys(GameResult._fields, 0) | usual | fields)


def store_history(folder, count, rule_sets=(STANDARD,), days=700):
    """Finished games of one draw each, by a player who improves. Every verdict is known."""
    random, now, games, verdicts = Random(1), time.time(), [], []
    for index, deal in enumerate(random.sample(range(1000, 1_000_000), count)):
        rules = random.choice(rule_sets)
        played_at = now - 86_400 * days * (1 - index / count)
        winnable = random.random() < 0.7
        won = winnable and random.random() < 0.25 + 0.4 * index / count
        daily = date.fromtimestamp(played_at).isoformat() if random.random() < 0.1 else None
        game = Summary(
            *(index + 1, deal, rules.name, 1, 1, random.randint(90_000, 600_000)),
            help=int(random.random() < 0.15),
            played=True,
            won=won,
            abandoned=not won,
            counted=True,
            played_at=played_at,
            cards_up=52 if won else 1 + min(40, int(random.expovariate(1 / 8))),
            level=None if daily else random.choice([None, None, "easy", "medium", "hard"]),
            daily=daily,
            late=random.random() < 0.2,
            blocked=random.random() < 0.6,
        )
        games.append(game)
        verdicts.append((deal, rules.name, "winnable" if winnable else "lost"))
    with closing(database.in_memory()) as connection:
        marks = ", ".join("?" * len(Summary._fields))
        connection.executemany(
            f"INSERT INTO games ({', '.join(Summary._fields)}) VALUES ({marks})", games
        )
        connection.execute("INSERT INTO moves SELECT id, 0, 's' FROM games")
        connection.executemany("INSERT INTO deals VALUES (?, ?, 0, ?)", verdicts)
        database.write_file(connection, folder / database.FILE_NAME)
