"""A review in the player's language, for the window and the command line alike."""

from collections.abc import Sequence

from canfield.engine.wording.names import move_phrase, percent
from canfield.language import tr
from canfield.rules import Move, Position
from canfield.rules.moves import DRAW
from canfield.solver import Verdict
from canfield.solver.review.report import Mark, Review, ReviewedMove

NOTABLE_LUCK = 0.15
_WORTH_A_WORD = 0.01
_CARDS_NAMED = 3


def verdict_name(verdict: Verdict) -> str:
    names = {Verdict.WINNABLE: tr("winnable"), Verdict.LOST: tr("lost")}
    return names.get(verdict, tr("unknown"))


def move_label(move: ReviewedMove) -> str:
    """One or two words for a move that mattered; empty for any other."""
    if move.mark:
        return mark_name(move.mark)
    if move.lost_game:
        return tr("bad luck") if move.unlucky else tr("losing move")
    if abs(move.luck) >= NOTABLE_LUCK:
        if move.move == DRAW:
            return tr("good draw") if move.luck > 0 else tr("bad draw")
        return tr("good card") if move.luck > 0 else tr("bad card")
    return ""


def mark_name(mark: Mark) -> str:
    names = {Mark.INACCURACY: tr("inaccuracy"), Mark.MISTAKE: tr("mistake")}
    return names.get(mark, tr("blunder"))


def move_comment(before: Position, move: ReviewedMove) -> str:
    """Whole sentences about a move that has a label; empty for any other."""
    if not move_label(move):
        return ""
    sentences = []
    kept = round((move.odds or 0) - move.luck, 9)
    if move.better:
        text = tr("This move takes your chances from {before} to {after}. Better: {play}.")
        odds = {"before": percent(round(kept + move.given_away, 9)), "after": percent(kept)}
        sentences.append(text.format(play=line_phrase(before, move.better), **odds))
    if abs(move.luck) >= (_WORTH_A_WORD if move.better else NOTABLE_LUCK):
        text = tr("What the move turns up takes them from {before} to {after}.")
        if not move.better:
            text = tr("What this move turns up takes your chances from {before} to {after}.")
        sentences.append(text.format(before=percent(kept), after=percent(move.odds or 0)))
    if move.unlucky:
        sentences.append(tr("This move loses the game, but only hidden cards could tell."))
    elif move.lost_game:
        sentences.append(tr("After this move, the game can no longer be won."))
    return " ".join(sentences)


def line_phrase(position: Position, line: Sequence[Move]) -> str:
    """The first cards that a line plays, and whether it begins by drawing."""
    phrases = []
    for move in line:
        if move != DRAW:
            phrases.append(move_phrase(position, move))
        position = position.play(move)
    if not phrases:
        return tr("look through the rest of the stock first")
    text = tr(", then ").join(phrases[:_CARDS_NAMED])
    if len(phrases) > _CARDS_NAMED:
        text = tr("{moves}, and so on").format(moves=text)
    return tr("draw, to play {moves}").format(moves=text) if line[0] == DRAW else text


def summary(review: Review, *, won: bool) -> str:
    """One or two sentences about a finished review."""
    return " ".join(filter(None, (_outcome(review, won), _quality(review))))


def _outcome(review: Review, won: bool) -> str:
    last = review.moves[-1].verdict if review.moves else review.verdict
    if won:
        return tr("You won this game.")
    if last is Verdict.WINNABLE:
        return tr("This game can still be won.")
    if review.verdict is Verdict.LOST:
        return tr("This deal could not be won, however it was played.")
    if losing := review.losing_move:
        if losing.unlucky:
            text = tr("The game was lost by bad luck at move {ply}: only hidden cards could tell.")
        else:
            text = tr("The game could be won until move {ply}, which lost it.")
        return text.format(ply=losing.ply)
    winnable = [move.ply for move in review.moves if move.verdict is Verdict.WINNABLE]
    if last is Verdict.LOST and review.verdict is Verdict.WINNABLE:
        lost = next(move.ply for move in review.moves if move.verdict is Verdict.LOST)
        text = tr("The game could be won, and was lost somewhere from move {first} to move {last}.")
        return text.format(first=max(winnable, default=0) + 1, last=lost)
    if last is Verdict.LOST:
        return tr("This game is lost, but the solver could not tell whether it ever could be won.")
    return tr("The solver could not tell whether this game can still be won.")


def _quality(review: Review) -> str:
    if review.odds is None or not review.moves:
        return ""
    marked = [move for move in review.moves if move.mark]
    if not marked:
        return tr("The coach finds no fault with your moves.")
    worst = max(marked, key=lambda move: move.given_away)
    if len(marked) == 1:
        return tr("The coach finds fault only with move {ply}.").format(ply=worst.ply)
    text = tr("The coach finds fault with {count} moves, most of all move {ply}.")
    return text.format(count=len(marked), ply=worst.ply)
