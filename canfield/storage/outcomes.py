"""How the stored games ended, and the queries that list and count them."""

from collections.abc import Collection
from enum import Enum
from operator import attrgetter
from typing import NamedTuple

from canfield.language import tr
from canfield.rules import RULE_SETS, RuleSet
from canfield.solver.verdict import Verdict
from canfield.storage.games import FIRST_ON_ITS_DEAL, NEWEST_FIRST, READABLE, Store
from canfield.storage.record import Help, Summary


class Outcome(Enum):
    WON = "won"
    WON_WITH_HELP = "won_with_help"
    SHOWN = "shown"
    BLOCKED = "blocked"
    ABANDONED = "abandoned"
    IMPOSSIBLE = "impossible"
    """The solver has proved the deal lost from the start."""
    IN_PROGRESS = "in_progress"

    def __str__(self) -> str:
        return {
            Outcome.WON: tr("Won"),
            Outcome.WON_WITH_HELP: tr("Won, hidden cards seen"),
            Outcome.SHOWN: tr("Solution shown"),
            Outcome.BLOCKED: tr("Blocked"),
            Outcome.ABANDONED: tr("Abandoned"),
            Outcome.IMPOSSIBLE: tr("Impossible"),
            Outcome.IN_PROGRESS: tr("In progress"),
        }[self]


WINS = (Outcome.WON, Outcome.WON_WITH_HELP)


class GameResult(NamedTuple):
    outcome: Outcome
    played_at: float
    begun_at: float
    id: int
    deal: int
    rules: str
    played: bool
    counted: bool
    abandoned: bool
    won_at_first_sight: bool
    hints: int
    elapsed_ms: int
    cards_up: int
    banked_cards: int
    level: str | None
    daily: str | None
    late: bool
    winnable: bool
    """Whether a win or the solver has proved the deal so."""


_JOINED = "games LEFT JOIN verdicts USING (deal, rules)"
_GAMES = f"{_JOINED} WHERE {READABLE}"
_OUTCOMES = tuple(Outcome)
_CODES = {outcome: code for code, outcome in enumerate(_OUTCOMES)}  # quicker to read than texts
_OUTCOME = f"""CASE
    WHEN won AND help = {Help.NONE} THEN {_CODES[Outcome.WON]}
    WHEN won AND help = {Help.SOLVER} THEN {_CODES[Outcome.WON_WITH_HELP]}
    WHEN NOT (won OR abandoned OR blocked IS TRUE) THEN {_CODES[Outcome.IN_PROGRESS]}
    WHEN help = {Help.SHOWN} THEN {_CODES[Outcome.SHOWN]}
    WHEN verdict = '{Verdict.LOST}' THEN {_CODES[Outcome.IMPOSSIBLE]}
    WHEN blocked THEN {_CODES[Outcome.BLOCKED]}
    ELSE {_CODES[Outcome.ABANDONED]} END"""
_WINNABLE = f"won OR help = {Help.SHOWN} OR verdict IS '{Verdict.WINNABLE}'"
# An id is the microsecond of the deal, except in games from version 1.
_BEGUN_AT = f"CASE WHEN id > {2**40} THEN min(id / 1e6, played_at) ELSE played_at END"
_UNEXAMINED = """NOT won AND length > 0 AND (abandoned OR blocked IS TRUE)
    AND (blocked IS NULL OR verdict IS NULL)"""


class Selection(NamedTuple):
    """The games that a tally is wanted of; by default, all."""

    rules: RuleSet | None = None
    deal: int | None = None
    daily_only: bool = False


class Filter(NamedTuple):
    outcomes: Collection[Outcome] = ()
    """Empty for any."""
    rules: RuleSet | None = None
    daily_only: bool = False


def outcome_of(store: Store, game_id: int) -> Outcome | None:
    row = store.execute(f"SELECT {_OUTCOME} FROM {_GAMES} AND id = ?", game_id).fetchone()
    return _OUTCOMES[row[0]] if row else None


def matching_ids(store: Store, wanted: Filter) -> list[int]:
    """The games that have moves, the most recently played first."""
    values: list[object] = [_CODES[outcome] for outcome in wanted.outcomes]
    clauses = [f"AND {_OUTCOME} IN ({', '.join('?' * len(values))})"] if values else []
    if wanted.rules:
        clauses.append("AND rules = ?")
        values.append(wanted.rules.name)
    if wanted.daily_only:
        clauses.append("AND daily IS NOT NULL")
    query = f"SELECT id FROM {_GAMES} AND length > 0 {' '.join(clauses)} {NEWEST_FIRST}"
    return [game_id for (game_id,) in store.execute(query, *values)]


def game_results(store: Store, wanted: Selection) -> list[GameResult]:
    """The games that have moves, the oldest first."""
    given = {"rules": wanted.rules and wanted.rules.name, "deal": wanted.deal}
    equal = {column: value for column, value in given.items() if value}
    # The conditions that leave most games out come before those that every game meets.
    query = f"""SELECT {_OUTCOME}, played_at, {_BEGUN_AT},
        id, deal, rules, played, counted, abandoned,
        CASE WHEN won AND first_sight THEN {FIRST_ON_ITS_DEAL} ELSE 0 END, hints, elapsed_ms,
        cards_up, banked_cards, level, daily, late, {_WINNABLE}
        FROM {_JOINED} WHERE {"".join(f"{column} = ? AND " for column in equal)}
        {"daily IS NOT NULL AND" if wanted.daily_only else ""} length > 0 AND {READABLE}
        ORDER BY id"""
    rows = store.execute(query, *equal.values())
    # With tens of thousands of rows, `_make` would be felt.
    results = [tuple.__new__(GameResult, (_OUTCOMES[row[0]], *row[1:])) for row in rows]
    return sorted(results, key=attrgetter("played_at"))


def variant_with_results(store: Store, preferred: RuleSet) -> RuleSet | None:
    """One in which a game that counts has ended: that one, or else the last on the table."""
    query = f"""SELECT rules FROM games WHERE rules LIKE ? AND played AND counted
        AND (won OR abandoned OR blocked) AND {READABLE} ORDER BY recency DESC LIMIT 1"""
    row = store.execute(query, preferred.name).fetchone() or store.execute(query, "%").fetchone()
    return RULE_SETS[row[0]] if row else None


def verdict_on(store: Store, game: Summary) -> str | None:
    query = "SELECT verdict FROM verdicts WHERE deal = ? AND rules = ?"
    row = store.execute(query, game.deal, game.rules.name).fetchone()
    return row[0] if row else None


def unexamined_ids(store: Store, lowest: int, highest: int) -> list[int]:
    """The lost games of which it is not known whether they were blocked, or could be won."""
    query = f"SELECT id FROM {_GAMES} AND id BETWEEN ? AND ? AND {_UNEXAMINED} ORDER BY id DESC"
    return [game_id for (game_id,) in store.execute(query, lowest, highest)]


def note_findings(store: Store, game: Summary, blocked: bool, verdict: str) -> None:
    """A game that has been taken up since it was read keeps its own state."""
    store.execute(
        """UPDATE games SET blocked = ?
        WHERE id = ? AND blocked IS NULL AND abandoned AND cursor = ? AND played_at = ?""",
        *(blocked, game.id, game.cursor, game.played_at),
    )
    store.execute("REPLACE INTO verdicts VALUES (?, ?, ?)", game.deal, game.rules.name, verdict)
