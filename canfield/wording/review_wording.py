"""A review in the player's language, for the window and the command line alike.

Odds always say that they are from the seen cards, and verdicts that they are hindsight.
"""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Move, Pile, Position
from canfield.rules.moves import DRAW
from canfield.rules.position import POINTS_PER_CARD, casino_score
from canfield.solver import Verdict
from canfield.solver.review.report import Comparison, Mark, Review, ReviewedMove
from canfield.wording.cause_wording import better_sentence, cause_sentence
from canfield.wording.names import move_in_words, move_phrase, percent, signed, the_card


class MoveWords(NamedTuple):
    """A heading, a figure, and at most two sentences. Any but the heading may be empty."""

    heading: str
    figure: str = ""
    played: str = ""
    """On the move played."""
    better: str = ""


# The game as a whole


def summary(review: Review, *, won: bool) -> str:
    """The verdict on a finished review, in one sentence."""
    if won:
        if faults := sum(move.is_fault for move in review.moves):
            return tr("You won this game, despite %n fault(s).", "", faults)
        return tr("You won this game.")
    if review.comparison and review.comparison.coach_cards_up is not None:
        return _scores(review.comparison, review.comparison.coach_cards_up)
    last = review.moves[-1].verdict if review.moves else review.verdict
    if last is Verdict.WINNABLE:
        return tr("This game can still be won.")
    if review.verdict is Verdict.LOST:
        return tr("Even with every card known, this deal could not be won.")
    if losing := review.losing_move:
        return _loss(losing, review.worst_fault)
    if last is Verdict.UNKNOWN:
        return tr("The analysis cannot tell whether this game can still be won.")
    if review.verdict is Verdict.UNKNOWN:
        return tr("This game is lost, but the analysis cannot tell if it ever could be won.")
    ply = 1 + sum(move.verdict is Verdict.WINNABLE for move in review.moves)
    text = tr("This game is lost; in hindsight, it could still be won before move {ply}.")
    return text.format(ply=ply)


def accuracy_words(review: Review, hinted: Collection[int] = ()) -> str:
    """Empty when the game has none."""
    accuracy = review.accuracy(hinted)
    text = tr("Accuracy: {accuracy} out of 100")
    return "" if accuracy is None else text.format(accuracy=accuracy)


def _loss(losing: ReviewedMove, worst: ReviewedMove | None) -> str:
    if not losing.unlucky:
        return tr("In hindsight, it is move {ply} that lost the game.").format(ply=losing.ply)
    if worst and worst.ply < losing.ply:
        text = tr("In hindsight, bad luck lost it at move {ply}, after a fault at move {fault}.")
        return text.format(ply=losing.ply, fault=worst.ply)
    return tr("In hindsight, bad luck lost the game at move {ply}.").format(ply=losing.ply)


def _scores(comparison: Comparison, coach_cards_up: int) -> str:
    if comparison.best.proven:
        text = tr(
            "You score {own} and the coach {coach}; with every card known, the best is {best}."
        )
    else:
        text = tr(
            "You score {own} and the coach {coach}; with every card known, one can score {best}."
        )
    cards = comparison.cards_up[-1], coach_cards_up, comparison.best.cards_up
    own, coach, best = (signed(casino_score(count)) for count in cards)
    return text.format(own=own, coach=coach, best=best)


# One move


def move_words(positions: Sequence[Position], review: Review, ply: int) -> MoveWords:
    """On the move played in position `ply`. These are all the positions of the game."""
    if ply == len(review.moves):
        over = tr("Every card is up.") if positions[ply].won else ""
        return MoveWords(tr("Last position"), "" if over else _state(review, ply), over)
    before, move = positions[ply], review.moves[ply]
    if not move.is_notable:
        heading = tr("Move {ply} of {count}").format(ply=move.ply, count=len(review.moves))
        return MoveWords(heading, _state(review, ply), played_sentence(before, move.move))
    why, better = _why(before, move), better_sentence(before, move)
    return MoveWords(moment_name(move), _change(move), why, better)


def question_words(before: Position, move: ReviewedMove) -> MoveWords:
    """On a fault whose answer the player may still look for."""
    played, better = played_sentence(before, move.move), tr("There was a better move.")
    return MoveWords(moment_name(move), _change(move), played, better)


def played_sentence(position: Position, move: Move) -> str:
    if move == DRAW:
        return tr("You drew.") if position.stock else tr("You turned the waste over.")
    if move.target is Pile.FOUNDATION:
        return tr("You sent {card} up.").format(card=the_card(position.lead_card(move)))
    return tr("You played {move}.").format(move=move_phrase(position, move))


def moment_name(move: ReviewedMove) -> str:
    return tr("Move {ply}: {label}").format(ply=move.ply, label=move_label(move))


def move_label(move: ReviewedMove) -> str:
    """One or two words for a notable move."""
    if move.mark:
        names = {Mark.INACCURACY: tr("inaccuracy"), Mark.MISTAKE: tr("mistake")}
        return names.get(move.mark, tr("blunder"))
    if move.cards_lost:
        return tr("{points} points lost").format(points=POINTS_PER_CARD * move.cards_lost)
    if move.ends_proof:
        return tr("last sure win")
    if move.lost_game:
        return tr("bad luck") if move.unlucky else tr("losing move")
    if move.move == DRAW:
        return tr("good draw") if move.luck > 0 else tr("bad draw")
    return tr("good card") if move.luck > 0 else tr("bad card")


def verdict_name(verdict: Verdict) -> str:
    names = {Verdict.WINNABLE: tr("winnable"), Verdict.LOST: tr("lost")}
    return names.get(verdict, tr("unknown"))


def odds_change(before: float, after: float) -> str:
    text = tr("From the cards seen: {before} to {after}")
    return text.format(before=percent(round(before, 9)), after=percent(round(after, 9)))


def _state(review: Review, ply: int) -> str:
    if comparison := review.comparison:
        text = tr("Cards up: {own}, against {best} for the best play")
        return text.format(own=comparison.cards_up[ply], best=comparison.best_cards_up[ply])
    odds = review.moves[ply - 1].odds if ply else review.odds
    return "" if odds is None else tr("Odds from the cards seen: {odds}").format(odds=percent(odds))


def _change(move: ReviewedMove) -> str:
    """What the choice did to the odds, or else what luck did. Hindsight replaces odds it belies."""
    kept = move.odds_kept
    if move.lost_game and not (move.mark and kept == 0):
        return tr("In hindsight, this move loses the game")
    if kept is None or move.odds is None or (move.better and not move.mark):
        return tr("In hindsight, with every card known")
    return odds_change(kept + move.given_away, kept) if move.mark else odds_change(kept, move.odds)


def _why(before: Position, move: ReviewedMove) -> str:
    if move.unlucky:
        return tr("The cards that you had seen did not show it.")
    if move.ends_proof:
        return tr("After this move, the analysis no longer finds a win.")
    if move.is_fault:
        return cause_sentence(before, move) or played_sentence(before, move.move)
    if move.luck > 0:
        return tr("What this move turns up is in your favour.")
    return tr("What this move turns up is against you, through no fault of yours.")


# The better play


def step_words(line: SideGame) -> MoveWords:
    """On the next step of a better play. A run of draws is one."""
    starts = [ply for ply in range(line.first_ply, len(line.moves)) if ply not in line.batched]
    heading = tr("Instead of move {ply}").format(ply=line.first_ply + 1)
    if not line.can_redo:
        return MoveWords(heading, tr("End of the line"), _gain(*line.positions[-2:]))
    step = sum(start <= line.cursor for start in starts)
    figure = tr("Step {step} of {count}").format(step=step, count=len(starts))
    count = [*starts, len(line.moves)][step] - line.cursor
    if count > 1:
        return MoveWords(heading, figure, tr("Draw {count} times.").format(count=count))
    return MoveWords(heading, figure, move_in_words(line.position, line.moves[line.cursor]))


def _gain(before: Position, after: Position) -> str:
    if after.won:
        return tr("The game is won.")
    if len(after.reserve) < len(before.reserve):
        text = tr("This line gets {card} out of the reserve.")
        return text.format(card=the_card(before.reserve[-1]))
    return ""
