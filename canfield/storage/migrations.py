"""The schema, as the steps that lead to it. A released step never changes."""

import sqlite3

_VERSION_1 = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY AUTOINCREMENT,
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        length INTEGER NOT NULL DEFAULT 0,
        cursor INTEGER NOT NULL DEFAULT 0,
        elapsed_ms INTEGER NOT NULL DEFAULT 0,
        help INTEGER NOT NULL DEFAULT 0,
        played INTEGER NOT NULL DEFAULT 0,
        won INTEGER NOT NULL DEFAULT 0,
        abandoned INTEGER NOT NULL DEFAULT 0,
        counted INTEGER NOT NULL DEFAULT 1,
        played_at REAL NOT NULL,
        recency INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0
    )""",
    """CREATE TABLE moves (
        game INTEGER NOT NULL,
        ply INTEGER NOT NULL,
        move TEXT NOT NULL,
        PRIMARY KEY (game, ply)
    ) WITHOUT ROWID""",
    "CREATE INDEX games_by_recency ON games (recency)",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE INDEX games_without_moves ON games (id) WHERE length = 0",
)

# It only adds: a window of 1.0 that is still open would take a missing column for damage.
_VERSION_2 = (
    *(
        f"ALTER TABLE games ADD COLUMN {column}"
        for column in (
            "cards_up INTEGER NOT NULL DEFAULT 0",
            "level TEXT",
            "daily TEXT",
            "late INTEGER NOT NULL DEFAULT 0",
            "blocked INTEGER",
            "batched TEXT NOT NULL DEFAULT ''",
            "turned INTEGER NOT NULL DEFAULT 0",
            "replayed_from INTEGER",
            "bad_moves INTEGER NOT NULL DEFAULT 0",
            "reported INTEGER NOT NULL DEFAULT 0",
        )
    ),
    """CREATE TABLE deals (
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        helped INTEGER NOT NULL DEFAULT 0,
        verdict TEXT,
        PRIMARY KEY (deal, rules)
    ) WITHOUT ROWID""",
    "CREATE INDEX games_by_date ON games (rules, played_at)",
    "CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL",
    "INSERT INTO deals SELECT DISTINCT deal, rules, 1, NULL FROM games WHERE help > 0",
    # Part of a solution, and no more, was shown in these.
    "UPDATE games SET help = 1 WHERE help = 2 AND NOT won",
    # Short of the finish, a card only goes up by a written move.
    """UPDATE games SET (cards_up, bad_moves) = (
        SELECT
            CASE WHEN won THEN 52
            ELSE 1 + count(*) FILTER (WHERE move GLOB '?f' AND ply < cursor) END,
            length != count(*) FILTER (
                WHERE move = 's' OR move GLOB '[rw1-4][f1-4]' OR move GLOB '[1-4][1-4]x[1-9]*'
            )
        FROM moves WHERE game = id
    )""",
)

_VERSION_3 = (
    "ALTER TABLE games ADD COLUMN most_cards_up INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN unassisted INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE games ADD COLUMN begun_on TEXT",
    "ALTER TABLE games ADD COLUMN accuracy INTEGER",
    "ALTER TABLE games ADD COLUMN causes TEXT",
    "ALTER TABLE games ADD COLUMN first_id INTEGER",
    """CREATE TABLE coach_games (
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        won INTEGER NOT NULL,
        length INTEGER NOT NULL,
        PRIMARY KEY (deal, rules)
    ) WITHOUT ROWID""",
    "CREATE TABLE undone_lines (fingerprint INTEGER PRIMARY KEY)",
    "CREATE TABLE upgrades (from_version INTEGER NOT NULL)",
    # The version only changes after the last step, so this is the one that the file came with.
    "INSERT INTO upgrades SELECT user_version FROM pragma_user_version WHERE user_version > 0",
    "UPDATE games SET most_cards_up = cards_up",
    """UPDATE games SET most_cards_up = max(
        cards_up,
        CASE WHEN won THEN 52
        ELSE min(52, 1 + (SELECT count(*) FROM moves WHERE game = id AND move GLOB '?f')) END
    ) WHERE rules = 'casino'""",
    """CREATE TABLE puzzle_attempts (
        at_ms INTEGER NOT NULL,
        puzzle TEXT NOT NULL,
        day TEXT NOT NULL,
        rating INTEGER NOT NULL,
        solved INTEGER NOT NULL,
        PRIMARY KEY (at_ms, puzzle)
    ) WITHOUT ROWID""",
    """CREATE TABLE own_puzzles (
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        moves TEXT NOT NULL,
        goal TEXT NOT NULL,
        solution TEXT NOT NULL,
        theme TEXT NOT NULL,
        rating INTEGER NOT NULL,
        PRIMARY KEY (deal, rules, moves)
    ) WITHOUT ROWID""",
    "CREATE TABLE lessons_done (lesson TEXT PRIMARY KEY)",
)

_COLUMNS_KEPT_IN_4 = """id, first_id, deal, rules, length, cursor, elapsed_ms, help, played, won,
    abandoned, counted, played_at, begun_on, cards_up, level, daily, late, unassisted,
    turned, replayed_from, batched, recency, revision, bad_moves, reported"""
_VERSION_4 = (
    "ALTER TABLE games RENAME TO games_3",
    # The long texts come last, so that a query for figures does not go through them.
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY,
        first_id INTEGER,
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        length INTEGER NOT NULL DEFAULT 0,
        cursor INTEGER NOT NULL DEFAULT 0,
        elapsed_ms INTEGER NOT NULL DEFAULT 0,
        help INTEGER NOT NULL DEFAULT 0,
        played INTEGER NOT NULL DEFAULT 0,
        won INTEGER NOT NULL DEFAULT 0,
        abandoned INTEGER NOT NULL DEFAULT 0,
        blocked INTEGER,
        counted INTEGER NOT NULL DEFAULT 1,
        played_at REAL NOT NULL,
        begun_on TEXT,
        cards_up INTEGER NOT NULL DEFAULT 0,
        banked_cards INTEGER NOT NULL DEFAULT 0,
        level TEXT,
        daily TEXT,
        late INTEGER NOT NULL DEFAULT 0,
        first_sight INTEGER NOT NULL DEFAULT 0,
        unassisted INTEGER NOT NULL DEFAULT 0,
        hints INTEGER NOT NULL DEFAULT 0,
        turned INTEGER NOT NULL DEFAULT 0,
        replayed_from INTEGER,
        recency INTEGER NOT NULL DEFAULT 0,
        revision INTEGER NOT NULL DEFAULT 0,
        bad_moves INTEGER NOT NULL DEFAULT 0,
        reported INTEGER NOT NULL DEFAULT 0,
        accuracy INTEGER,
        causes TEXT,
        batched TEXT NOT NULL DEFAULT '',
        hinted TEXT NOT NULL DEFAULT '',
        moves TEXT NOT NULL DEFAULT ''
    )""",
    # Accuracies, and findings that a game was not lost, are worked out again: they were defined
    # otherwise. It is not known how far a game had gone when help came, so it banks its first
    # card alone; help on no deal was a link's moves.
    f"""INSERT INTO games ({_COLUMNS_KEPT_IN_4}, blocked, first_sight, banked_cards, moves)
    SELECT {_COLUMNS_KEPT_IN_4}, nullif(blocked, 0), help = 0,
        CASE WHEN help = 0 THEN max(cards_up, most_cards_up)
        ELSE EXISTS (SELECT 1 FROM deals WHERE deals.deal = games_3.deal AND helped) END,
        (SELECT ifnull(group_concat(move), '')
        FROM (SELECT move FROM moves WHERE game = games_3.id ORDER BY ply))
    FROM games_3""",
    """CREATE TABLE disclosures (
        deal INTEGER NOT NULL,
        kind TEXT NOT NULL,
        PRIMARY KEY (deal, kind)
    ) WITHOUT ROWID""",
    """INSERT INTO disclosures SELECT deal, 'help' FROM deals WHERE helped
    UNION SELECT deal, 'reserve' FROM games WHERE rules = 'superior'""",
    """CREATE TABLE verdicts (
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        verdict TEXT NOT NULL,
        PRIMARY KEY (deal, rules)
    ) WITHOUT ROWID""",
    "INSERT INTO verdicts SELECT deal, rules, verdict FROM deals WHERE verdict IS NOT NULL",
    "DROP TABLE games_3",
    "DROP TABLE moves",
    "DROP TABLE deals",
    "CREATE INDEX games_by_recency ON games (recency)",
    "CREATE INDEX games_by_deal ON games (deal)",
    "CREATE INDEX games_by_origin ON games (ifnull(first_id, id))",
    "CREATE INDEX games_by_day ON games (daily) WHERE daily IS NOT NULL",
    "CREATE INDEX games_without_moves ON games (id) WHERE length = 0",
    "ALTER TABLE puzzle_attempts ADD COLUMN cleared INTEGER NOT NULL DEFAULT 0",
    """CREATE TABLE puzzle_states (
        puzzle TEXT PRIMARY KEY,
        at_ms INTEGER NOT NULL,
        moves TEXT NOT NULL,
        cursor INTEGER NOT NULL,
        hints INTEGER NOT NULL,
        ended INTEGER NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE faults (
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        moves TEXT NOT NULL,
        played TEXT NOT NULL,
        found_on TEXT NOT NULL,
        PRIMARY KEY (deal, rules, moves)
    ) WITHOUT ROWID""",
    "INSERT INTO faults SELECT deal, rules, moves, '', '2000-01-01' FROM own_puzzles",
    """CREATE TABLE fault_attempts (
        deal INTEGER NOT NULL,
        rules TEXT NOT NULL,
        moves TEXT NOT NULL,
        at_ms INTEGER NOT NULL,
        day TEXT NOT NULL,
        solved INTEGER NOT NULL,
        PRIMARY KEY (deal, rules, moves, at_ms)
    ) WITHOUT ROWID""",
    # One success was enough to be done with a mistake, where it now takes two running.
    """INSERT OR IGNORE INTO fault_attempts
    SELECT deal, rules, moves, at_ms + again, day, solved
    FROM (SELECT deal, rules, moves, puzzle_id(deal, rules, moves, goal) AS puzzle
        FROM own_puzzles LIMIT -1)
    JOIN puzzle_attempts USING (puzzle)
    JOIN (SELECT 0 AS again UNION SELECT 1) ON again <= solved""",
    "DELETE FROM puzzle_attempts WHERE rating = 0",
    "DROP TABLE own_puzzles",
    "CREATE TABLE marks (saved INTEGER NOT NULL, imported INTEGER NOT NULL)",
    "INSERT INTO marks VALUES (random(), 0)",
    "INSERT INTO upgrades SELECT user_version FROM pragma_user_version WHERE user_version = 3",
    "REINDEX",
)

_STEPS = (_VERSION_1, _VERSION_2, _VERSION_3, _VERSION_4)
VERSION = len(_STEPS)


def version_of(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _puzzle_id(deal: int, rules: str, moves: str, goal: str) -> str | None:
    """Release 3 stored the tries at the player's own mistakes under it."""
    from canfield.rules import RULE_SETS, Link, parse_moves
    from canfield.solver.puzzles.puzzle import Goal, puzzle_id

    try:
        return puzzle_id(Link(deal, RULE_SETS[rules], parse_moves(moves)).position(), Goal(goal))
    except (KeyError, TypeError, ValueError):
        return None


def migrate(connection: sqlite3.Connection, to_version: int = VERSION) -> None:
    """Take every missing step in one transaction, so that a failure changes nothing."""
    connection.create_function("puzzle_id", 4, _puzzle_id)
    with connection:
        connection.execute("BEGIN IMMEDIATE")
        for step in _STEPS[version_of(connection) : to_version]:
            for statement in step:
                connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {to_version}")
