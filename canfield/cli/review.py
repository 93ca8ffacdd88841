"""`canfield review`: a line for each move of a game, as text or JSON."""

import json
import sys
from argparse import Namespace

from canfield.cli.arguments import deal_texts, link_of
from canfield.engine.wording.names import percent, sentence
from canfield.engine.wording.review_wording import move_comment, move_label, summary, verdict_name
from canfield.rules import Position, format_moves
from canfield.solver.review.report import ReviewedMove
from canfield.solver.review.task import review


def run(arguments: Namespace) -> int:
    link = link_of(arguments, deal_texts(arguments))
    *_, result = review(link)
    positions = link.positions()
    for before, move in zip(positions, result.moves, strict=False):
        print(json.dumps(_as_json(move)) if arguments.json else _as_text(before, move))
    if not arguments.json:
        sys.stdout.flush()
        print(summary(result, won=positions[-1].won), file=sys.stderr)
    return 0


def _as_json(move: ReviewedMove) -> dict[str, object]:
    return {
        "ply": move.ply,
        "move": str(move.move),
        "verdict": move.verdict,
        "odds": move.odds,
        "mark": move.mark,
        "better": move.better and format_moves(move.better),
    }


def _as_text(before: Position, move: ReviewedMove) -> str:
    verdict = verdict_name(move.verdict)
    odds = "" if move.odds is None else percent(move.odds)
    label = move_label(move)
    remark = f"{sentence(label)}. {move_comment(before, move)}" if label else ""
    return f"{move.ply:4}  {move.move!s:6}{verdict:10}{odds:>5}  {remark}".rstrip()
