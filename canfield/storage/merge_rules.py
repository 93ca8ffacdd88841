"""Which stored games are copies of one game, and what two copies make together.

Every rule here gives the same answer whichever copy comes first: that is why two computers that
exchange files end with the same games.
"""

from collections.abc import Callable, Iterable
from itertools import product, takewhile
from operator import eq
from typing import Any, NamedTuple

from canfield.storage.games import format_plies, parse_plies

Row = dict[str, Any]

_POOLED = {
    *("help", "counted", "unassisted", "turned", "banked_cards", "level", "begun_on"),
    *("daily", "late", "blocked", "accuracy", "causes", "first_sight", "hints", "hinted"),
}
"""The columns that may come from either copy, and so never decide which is the further."""
OF_ONE_FILE = frozenset(("id", "first_id", "recency", "revision", "reported", "bad_moves"))
"""The columns that only mean something in the file that holds them."""


class Copy(NamedTuple):
    row: Row
    moves: list[str]
    readable: bool

    @classmethod
    def of(cls, row: Row, readable: bool) -> "Copy":
        moves = str(row["moves"]).split(",") if row["moves"] else []
        return cls(row, moves, bool(readable) and len(moves) == row["length"])


WasUndone = Callable[[Copy], bool]
"""Whether the player once stood at the end of these moves, went back and played otherwise."""


def pair_up(theirs: list[Copy], ours: list[Copy], was_undone: WasUndone) -> list[tuple[Copy, Copy]]:
    """Among games that began as one, those that still are. The most alike are paired first."""
    pairs = []
    paired: set[tuple[str, int]] = set()
    for their, our in sorted(product(theirs, ours), key=_likeness, reverse=True):
        ids = {("theirs", their.row["id"]), ("ours", our.row["id"])}
        if paired.isdisjoint(ids) and _are_one_game(their, our, was_undone):
            pairs.append((their, our))
            paired |= ids
    return pairs


def combine(their: Copy, our: Copy, was_undone: WasUndone) -> Copy:
    """The further of two copies, with what the other knows of it."""
    if not (their.readable and our.readable):
        return their if their.readable else our
    one_line = _is_one_line(their, our)

    def progress(copy: Copy) -> tuple[object, ...]:
        row = copy.row
        ahead = len(copy.moves) if one_line else not was_undone(copy)
        rest = repr([row[name] for name in row if name not in _POOLED and name not in OF_ONE_FILE])
        left = bool(row["abandoned"])
        return ahead, row["played_at"], row["elapsed_ms"], left, row["cursor"], copy.moves, rest

    behind, further = sorted((their, our), key=progress)
    return further._replace(row=further.row | _pooled(further, behind))


def _likeness(pair: tuple[Copy, Copy]) -> tuple[object, ...]:
    their, our = pair
    shared = sum(takewhile(bool, map(eq, their.moves, our.moves)))
    dates = sorted(str(copy.row["played_at"]) for copy in pair)
    same_moves = their.moves == our.moves
    return same_moves, dates[0] == dates[1], shared, sorted((their.moves, our.moves)), dates


def _are_one_game(their: Copy, our: Copy, was_undone: WasUndone) -> bool:
    """Not if each has moves that the other never had: one of them would be lost."""
    if not (their.readable and our.readable):
        return True
    return _is_one_line(their, our) or was_undone(their) or was_undone(our)


def _is_one_line(one: Copy, other: Copy) -> bool:
    return one.moves[: len(other.moves)] == other.moves[: len(one.moves)]


def _pooled(further: Copy, behind: Copy) -> Row:
    kept, dropped = further.row, behind.row

    def of_both(choose: Callable[[Iterable[Any]], Any], column: str) -> Any:
        known = [row[column] for row in (kept, dropped) if row[column] is not None]
        return choose(known) if known else None

    row = {column: of_both(min, column) for column in ("unassisted", "begun_on", "level")}
    row |= {column: of_both(max, column) for column in ("turned", "hints", "banked_cards")}
    if _is_one_line(further, behind):
        hinted = parse_plies(f"{kept['hinted']} {dropped['hinted']}", len(further.moves))
        row["hinted"] = format_plies(hinted)
    # Help never changes a win that was made without it.
    if kept["won"]:
        row["help"] = of_both(min, "help") if dropped["won"] else kept["help"]
    else:
        row["help"] = of_both(max, "help") if _is_one_line(further, behind) else kept["help"]
    as_helped = [it["first_sight"] for it in (kept, dropped) if it["help"] == row["help"]]
    row["first_sight"] = min(as_helped)
    if days := [(it["daily"], it["late"]) for it in (kept, dropped) if it["daily"]]:
        row["daily"], row["late"] = min(days)
    if kept["played_at"] == dropped["played_at"]:  # a move after a reset counts again
        row["counted"] = of_both(min, "counted")
    if further.moves == behind.moves and (kept["won"] or kept["cursor"] == dropped["cursor"]):
        row["blocked"] = of_both(max, "blocked")
        judged = [it for it in (kept, dropped) if it["causes"] is not None]
        if best := max(judged, key=lambda it: repr((it["accuracy"], it["causes"])), default=None):
            row["accuracy"], row["causes"] = best["accuracy"], best["causes"]
    return row
