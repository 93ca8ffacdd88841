"""Long histories, made up and written straight into a database."""

import time
from contextlib import closing
from datetime import date
from random import Random

from canfield.rules import STANDARD, deal
from canfield.solver import solve
from canfield.storage import database
from canfield.storage.outcomes import GameResult
from canfield.storage.record import Summary
from tests.solver.coach.players import careless_game

_CAUSES = ("", "", "reserve", "hold", "hold shift")


def result(outcome, **fields):
    """A counted game of the standard rules, as the tally reads it."""
    usual = {"outcome": outcome, "rules": "standard", "played": True, "counted": True}
    return GameResult(**dict.fromkeys(GameResult._fields, 0) | usual | fields)


def store_history(folder, count, rule_sets=(STANDARD,), days=700):
    """Finished games of one draw each, by a player who improves. All is known of each."""
    random, now, games, verdicts = Random(1), time.time(), [], []
    for index, number in enumerate(random.sample(range(1000, 1_000_000), count)):
        rules = random.choice(rule_sets)
        played_at = now - 86_400 * days * (1 - index / count)
        winnable = random.random() < 0.7
        won = winnable and random.random() < 0.25 + 0.4 * index / count
        daily = date.fromtimestamp(played_at).isoformat() if random.random() < 0.1 else None
        game = Summary(
            *(index + 1, number, rules.name, 1, 1, random.randint(90_000, 600_000)),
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
        verdicts.append((number, rules.name, "winnable" if winnable else "lost"))
    with closing(database.in_memory()) as connection:
        marks = ", ".join("?" * len(Summary._fields))
        connection.executemany(
            f"INSERT INTO games ({', '.join(Summary._fields)}) VALUES ({marks})", games
        )
        connection.executemany("INSERT INTO verdicts VALUES (?, ?, ?)", verdicts)
        grades = [
            (min(100, round(random.gauss(55 + 30 * it / count, 12))), random.choice(_CAUSES), it)
            for it in range(1, count + 1)
        ]
        connection.executemany("UPDATE games SET accuracy = ?, causes = ? WHERE id = ?", grades)
        connection.execute(
            """UPDATE games SET moves = 's', unassisted = id % 2, first_sight = NOT help,
            banked_cards = cards_up"""
        )
        connection.execute(
            """INSERT INTO coach_games
            SELECT deal, rules, verdict = 'winnable' AND deal % 4, 90 FROM verdicts"""
        )
        database.write_file(connection, folder / database.FILE_NAME)


def store_real_games(folder, count, deals=100):
    """Whole games, over and over: a win on every other deal that has one, else careless play.

    Returns their mean number of moves.
    """
    lines = []
    for number in range(1, deals + 1):
        win = number % 2 and solve(deal(number), max_positions=5000).moves
        lines.append((number, bool(win), list(map(str, win or careless_game(deal(number), 1)))))
    games = [(game_id, *lines[game_id % deals]) for game_id in range(1, count + 1)]
    with closing(database.in_memory()) as connection:
        connection.execute("BEGIN")
        connection.executemany(
            """INSERT INTO games (id, deal, rules, length, cursor, played, won, abandoned,
            played_at, unassisted, first_sight, moves)
            VALUES (?1, ?2, 'standard', ?4, ?4, 1, ?3, NOT ?3, 17e8 + ?1, 1, 1, ?5)""",
            ((*game, len(moves), ",".join(moves)) for *game, moves in games),
        )
        connection.execute("COMMIT")
        database.write_file(connection, folder / database.FILE_NAME)
    return sum(len(moves) for *_, moves in games) / count
