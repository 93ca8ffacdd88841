"""Games and preferences that one release stores, and that the next must keep."""

from typing import Any

from installed_game import InstalledGame, expect
from trial import check_inside

# Only what release 1.0 has. The last game is the one to resume.
_GAMES = ((42, "classic", "s,s"), (1, "draw-one", "r3,s"))
_WINNABLE_DEAL = 2
_PREFERENCES: dict[str, object] = {
    "language": "en",
    "back": "red",
    "four_colours": True,
    "left_handed": True,
    "animation": "fast",
}


def store_games(older: InstalledGame) -> list[dict[str, Any]]:
    """The games, as the older release lists them."""
    lines = (f"{name}={str(value).lower()}\n" for name, value in _PREFERENCES.items())
    (older.folder / "preferences.ini").write_text("[General]\n" + "".join(lines))
    (solution,) = older.rows("solve", str(_WINNABLE_DEAL))
    for deal, rules, moves in ((_WINNABLE_DEAL, "standard", solution["moves"]), *_GAMES):
        with older.running(_link(deal, rules, moves)):
            expect(older.stores(deal=deal, moves=moves), f"the older release stores deal {deal}")
    return older.rows("games")


def check_games_are_kept(newer: InstalledGame, before: list[dict[str, Any]]) -> None:
    check_inside(newer, f"resumption({_link(*_GAMES[-1])!r}, {_PREFERENCES!r})")
    after = newer.rows("games")
    kept = len(after) == len(before) and all(map(_is_kept, before, after))
    expect(kept, f"the {len(before)} games are kept")


def _is_kept(before: dict[str, Any], after: dict[str, Any]) -> bool:
    others_match = all(before[key] == after[key] for key in before.keys() - {"elapsed_ms"})
    return others_match and bool(after["elapsed_ms"] >= before["elapsed_ms"])


def _link(deal: int, rules: str, moves: str) -> str:
    return f"canfield://?deal={deal}&rules={rules}&moves={moves}"
