"""The worked cases of the rules, and deals that many tests share."""

import json
from pathlib import Path

from canfield.rules import RULE_SETS, Link, parse_moves

DATA = Path(__file__).parent / "data"
CASES = [
    json.loads(line)
    for name in ("positions.jsonl", "family-positions.jsonl")
    for line in (DATA / name).read_text("utf-8").splitlines()
]


def link(deal, moves="", rules="standard"):
    return Link(deal, RULE_SETS[rules], parse_moves(moves))


def link_of(case):
    return link(case["expect"]["deal"], case["moves"], case["expect"]["rules"])


def named(name):
    return next(link_of(case) for case in CASES if case["name"].startswith(name))


def reviewed_game(deal):
    """One that a player's review once served badly."""
    cases = map(json.loads, (DATA / "reviewed-games.jsonl").read_text("utf-8").splitlines())
    return next(link(deal, case["moves"]) for case in cases if case["deal"] == deal)


def marked_in_release_3():
    """Careless games, each with the mistakes and blunders that release 3.0 found, by ply."""
    for case in map(json.loads, (DATA / "marks-of-release-3.jsonl").read_text().splitlines()):
        marks = {int(ply): mark for ply, mark in case["marks"].items()}
        yield link(case["deal"], case["moves"], case["rules"]), marks


WIN = named("the last cards go up")
ALMOST_WON = WIN._replace(moves=WIN.moves[:-1])
LONG_COLUMN = named("a column of 26 cards")
BURIED_BASE = named("no finish while")
IMPOSSIBLE = link(3, ",".join("s" * 12))  # no card of this deal ever plays
BLOCKED = link(7, "4f,12,rf," + ",".join("s" * 12))  # a dead end, on a deal that can be won
BLUNDER = link(500683, "13,s,w3,s,s,s,s,s,w4," + "s," * 12 + "wf")  # the reserve needed that card

# The reserve's new card can never leave it, though three more cards can go up.
LOST = link(806858, "13," + "s," * 24 + "wf,s,s,s,w1,s,s,s,s,wf," + "s," * 16 + "w1,s,w1,21")

# In deal 444881, a king can now go up from the waste. That would shift the stock.
BEFORE_THE_KING = (
    "1f,3f,43,s,s,s,s,s,s,s,s,s,s,s,w4,w1,s,w3,s,s,s,s,s,s,w4,s,r4,r3,s,s,w1,s,s,s,s,s,s,w4,s,24,"
    "32x4,rf,w2,s,s,s,wf,w2,s,w4,w1,s,s,s,s,s,s,s,wf,s"
)
