"""`canfield review`: a line for each move of a game, as text or JSON."""

import json
import sys
from argparse import Namespace
from collections.abc import Sequence

from canfield.cli.arguments import deal_texts, link_of
from canfield.language import tr
from canfield.rules import Position, format_moves
from canfield.solver.review.report import LEAST_JUDGED_CARDS, Review, ReviewedMove
from canfield.solver.review.task import review
from canfield.wording.names import percent, sentence
from canfield.wording.review_wording import (
    accuracy_words,
    move_label,
    move_words,
    summary,
    verdict_name,
)


def run(arguments: Namespace) -> int:
    link = link_of(arguments, deal_texts(arguments))
    *_, result = review(link)
    positions = link.positions()
    for move in result.moves:
        print(json.dumps(_as_json(move)) if arguments.json else _as_text(positions, result, move))
    if not arguments.json:
        sys.stdout.flush()
        ending = summary(result, won=positions[-1].won), _accuracy(result)
        print(*filter(None, ending), sep="\n", file=sys.stderr)
    return 0


def _accuracy(result: Review) -> str:
    if result.reached_end is None:
        return ""
    if not result.reached_end:
        return tr("No accuracy: the game has not reached its end.")
    text = tr("No accuracy: there are fewer than {least} moves of cards to judge.")
    return accuracy_words(result) or text.format(least=LEAST_JUDGED_CARDS)


def _as_json(move: ReviewedMove) -> dict[str, object]:
    return {
        "ply": move.ply,
        "move": str(move.move),
        "verdict": move.verdict,
        "odds": move.odds,
        "mark": move.mark,
        "better": format_moves(move.better) if move.mark and move.better else None,
        "cause": _cause_as_json(move),
    }


def _cause_as_json(move: ReviewedMove) -> dict[str, object] | None:
    if not (move.cause and move.better and (move.mark or move.lost_game)):
        return None
    kind, card, other, *_ = move.cause
    play = format_moves(move.better)
    return {"kind": kind, "card": str(card), "other": other and str(other), "play": play}


def _as_text(positions: Sequence[Position], result: Review, move: ReviewedMove) -> str:
    verdict = verdict_name(move.verdict)
    odds = "" if move.odds is None else percent(move.odds)
    row = f"{move.ply:4}  {move.move!s:6}{verdict:10}{odds:>5}"
    if not move.is_notable:
        return row.rstrip()
    _, figure, played, better = move_words(positions, result, move.ply - 1)
    return f"{row}  {sentence(move_label(move))}. {figure}. {played} {better}".rstrip()
