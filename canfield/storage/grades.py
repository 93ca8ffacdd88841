"""How well the stored games were played, whatever their luck."""

from typing import NamedTuple

from canfield.rules import RULE_SETS, RuleSet
from canfield.solver.coaches import has_odds
from canfield.storage.games import FIRST_ON_ITS_DEAL, READABLE, Store
from canfield.storage.record import Summary


class CoachGame(NamedTuple):
    """What the coach made of a deal, from the seen cards and with no undo."""

    won: bool
    length: int


class Grade(NamedTuple):
    accuracy: int | None
    """None for a game that has been judged, and has too little to judge."""
    causes: tuple[str, ...]
    """The rule of thumb that each mistake breaks, if any."""
    coach: CoachGame


class Merit(NamedTuple):
    """What is known so far of a stored game."""

    perfect: bool = False
    accuracy: int | None = None


class GradedGame(NamedTuple):
    played_at: float
    accuracy: int
    causes: str
    """With spaces between."""
    won: bool
    helped: bool
    has_accuracy: bool
    """A game that has none, as when it was given up, still counts against the coach's."""
    coach_won: bool | None
    """None unless it was the player's first game on the deal: the coach has only one."""


_FINISHED = "(won OR abandoned OR blocked IS TRUE)"
_MERIT = f"""
    CASE WHEN won AND first_sight AND unassisted THEN {FIRST_ON_ITS_DEAL} ELSE 0 END,
    CASE WHEN accuracy BETWEEN 0 AND 100 THEN accuracy END"""


def merit_of(store: Store, game_id: int) -> Merit:
    row = store.execute(f"SELECT {_MERIT} FROM games WHERE id = ?", game_id).fetchone()
    return Merit(bool(row[0]), row[1]) if row else Merit()


def merits(store: Store) -> dict[int, Merit]:
    rows = store.execute(f"SELECT id, {_MERIT} FROM games")
    return {game_id: Merit(bool(perfect), accuracy) for game_id, perfect, accuracy in rows}


def coach_game(store: Store, game: Summary) -> CoachGame | None:
    query = """SELECT won IS 1, CAST(length AS INTEGER) FROM coach_games
        WHERE deal = ? AND rules = ?"""
    row = store.execute(query, game.deal, game.rules.name).fetchone()
    return CoachGame(bool(row[0]), row[1]) if row else None


def graded_games(store: Store, rules: RuleSet | None, most: int) -> list[GradedGame]:
    """The latest that count in the statistics, the oldest first.

    A lost game on the table is left out: the coach's win would tell the player to go back.
    """
    query = f"""SELECT played_at, ifnull(accuracy, 0), CAST(causes AS TEXT), won, help,
        (accuracy BETWEEN 0 AND 100) IS TRUE,
        CASE WHEN {FIRST_ON_ITS_DEAL} THEN (
            SELECT coach.won IS 1 FROM coach_games AS coach
            WHERE coach.deal = games.deal AND coach.rules = games.rules
        ) END
        FROM games WHERE id IN (
            SELECT id FROM games WHERE causes IS NOT NULL {"AND rules = ?" if rules else ""}
            AND counted AND (won OR abandoned) ORDER BY played_at DESC LIMIT ?
        ) AND {READABLE} ORDER BY played_at"""
    values = (rules.name, most) if rules else (most,)
    return list(map(GradedGame._make, store.execute(query, *values)))


def ungraded_ids(store: Store, lowest: int, highest: int) -> list[int]:
    """The finished games that can be judged and have not been, the newest first."""
    from canfield.solver.review.report import MAX_REVIEWED_MOVES  # not needed at launch

    names = [name for name, rules in RULE_SETS.items() if has_odds(rules)]
    query = f"""SELECT id FROM games NOT INDEXED WHERE id BETWEEN ? AND ? AND causes IS NULL
        AND played AND {_FINISHED} AND length BETWEEN 1 AND {MAX_REVIEWED_MOVES}
        AND rules IN ({", ".join("?" * len(names))}) AND {READABLE} ORDER BY id DESC"""
    return [game_id for (game_id,) in store.execute(query, lowest, highest, *names)]


def note_grade(store: Store, game: Summary, grade: Grade) -> None:
    """A game whose moves have changed since it was read stays without."""
    store.execute(
        """UPDATE games SET accuracy = ?, causes = ?
        WHERE id = ? AND played_at = ? AND (won OR cursor = ?)""",
        *(grade.accuracy, " ".join(grade.causes), game.id, game.played_at, game.cursor),
    )
    query = "INSERT OR IGNORE INTO coach_games VALUES (?, ?, ?, ?)"
    store.execute(query, game.deal, game.rules.name, *grade.coach)
