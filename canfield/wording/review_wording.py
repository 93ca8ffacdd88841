"""A review in the player's language, for the window and the command line alike."""

import re
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from canfield.engine.game import Game
from canfield.language import tr
from canfield.rules import DECK, Move, Position
from canfield.rules.errors import grouped
from canfield.rules.moves import DRAW
from canfield.rules.position import POINTS_PER_CARD, casino_score
from canfield.solver import Verdict
from canfield.solver.review.report import MAX_REVIEWED_MOVES, Comparison, Mark, Review, ReviewedMove
from canfield.wording.cause_wording import better_sentence, cause_sentence
from canfield.wording.names import move_in_words, move_phrase, percent, signed, the_card

if TYPE_CHECKING:  # the command line does not import Qt
    from canfield.engine.advice.review_job import ReviewJob

NOTABLE_LUCK = 0.15


class MoveWords(NamedTuple):
    """All but the heading and `played` may be empty."""

    heading: str
    odds: str
    """What the player's choice did to them if the move is marked, and else what luck did."""
    played: str
    why: str
    """Whole sentences about the move played."""
    better: str
    """Whole sentences about the better play, with their own "Better:" or "To win:"."""


def move_words(positions: Sequence[Position], review: Review, ply: int) -> MoveWords:
    """On the move that leads to `positions[ply]`. These are all the positions of the game."""
    before, move = positions[ply - 1], review.moves[ply - 1]
    played = tr("Played: {move}.").format(move=_played(before, move.move))
    if not move_label(move):
        heading = tr("Move {ply} of {count}").format(ply=ply, count=len(review.moves))
        return MoveWords(heading, "", played, "", "")
    verdict = review.moves[ply - 2].verdict if ply > 1 else review.verdict
    why = " ".join(filter(None, (*_fault(before, move, verdict), *_luck(before, move))))
    better = better_sentence(before, move, positions[-1])
    return MoveWords(moment_name(move), _change(move), played, why, better)


def moment_name(move: ReviewedMove) -> str:
    return tr("Move {ply}: {label}").format(ply=move.ply, label=move_label(move))


def verdict_name(verdict: Verdict) -> str:
    names = {Verdict.WINNABLE: tr("winnable"), Verdict.LOST: tr("lost")}
    return names.get(verdict, tr("unknown"))


def move_label(move: ReviewedMove) -> str:
    """One or two words for a move that mattered; empty for any other."""
    if move.mark:
        return mark_name(move.mark)
    if move.cards_lost:
        return tr("{points} points lost").format(points=POINTS_PER_CARD * move.cards_lost)
    if move.ends_proof:
        return tr("last sure win")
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


def summary(review: Review, *, won: bool) -> str:
    """One or two sentences about a finished review."""
    if review.comparison and review.comparison.coach_cards_up is not None and not won:
        return _points(review, review.comparison, review.comparison.coach_cards_up)
    cards = _cards(review.comparison) if review.comparison and not won else ""
    return " ".join(filter(None, (_outcome(review, won), _faults(review), cards)))


def score_words(review: Review) -> str:
    """Empty unless the game is played for its score."""
    if not review.comparison or review.comparison.coach_cards_up is None:
        return ""
    return tr("Your score: {score}").format(score=_score(review.comparison.cards_up[-1]))


def accuracy_words(review: Review) -> str:
    """Empty when the review has none."""
    if review.accuracy is None:
        return ""
    return tr("Accuracy: {accuracy} out of 100").format(accuracy=review.accuracy)


def _played(position: Position, move: Move) -> str:
    if move != DRAW:
        return move_phrase(position, move)
    if position.stock:
        return tr("draw from the stock")
    return tr("turn the waste over", "a move that was played")


def _change(move: ReviewedMove) -> str:
    if move.odds is None or not (move.mark or abs(move.luck) >= NOTABLE_LUCK):
        return ""
    kept = move.odds - move.luck
    odds = (kept + move.given_away, kept) if move.mark else (kept, move.odds)
    first, second = (percent(round(it, 9)) for it in odds)
    return tr("from {before} to {after}").format(before=first, after=second)


def _fault(before: Position, move: ReviewedMove, verdict_before: Verdict) -> Iterator[str]:
    if move.unlucky:
        yield tr("This move loses the game, but was reasonable without knowing the hidden cards.")
    if move.ends_proof:
        yield tr("After this move, the analysis no longer finds a win.")
    yield cause_sentence(before, move)
    if move.lost_game and not move.unlucky:
        yield tr("The game can no longer be won.")
    elif move.mark and not move.cause:
        yield tr("This move lowers your odds.")
    if move.mark and verdict_before is Verdict.LOST:
        yield tr("The game was in fact already lost.")


def _luck(before: Position, move: ReviewedMove) -> Iterator[str]:
    if abs(move.luck) < NOTABLE_LUCK or move.odds is None or move.lost_game:
        return
    if move.mark:
        text = tr("What it turns up then lowers your odds to {odds}.")
        if move.luck > 0:
            text = tr("Luckily, what it turns up raises your odds to {odds}.")
        yield text.format(odds=percent(move.odds))
        return
    if move.move != DRAW and (reserve := before.play(move.move).reserve):
        yield tr("You turn up {card}.").format(card=the_card(reserve[-1]))
    yield tr("Luck is on your side.") if move.luck > 0 else tr("That is down to luck, not to you.")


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
            text = tr("The game was lost by bad luck, at move {ply}.")
        else:
            text = tr("The game could be won until move {ply}, which lost it.")
        return text.format(ply=losing.ply)
    winnable = [move.ply for move in review.moves if move.verdict is Verdict.WINNABLE]
    if last is Verdict.LOST and review.verdict is Verdict.WINNABLE:
        text = tr("The game could still be won before move {ply}, and is lost now.")
        return text.format(ply=max(winnable, default=0) + 1)
    if last is Verdict.LOST:
        return tr("This game is lost, but the analysis cannot tell if it ever could be won.")
    return tr("The analysis cannot tell whether this game can still be won.")


def _score(cards_up: int) -> str:
    return signed(casino_score(cards_up))


def _points(review: Review, comparison: Comparison, coach_cards_up: int) -> str:
    best, sentences = (
        comparison.best,
        [tr("Without seeing more than you, the coach scores {coach}.")],
    )
    if best.proven:
        sentences.append(tr("By knowing every card, the best score is {best}."))
    else:
        sentences.append(tr("By knowing every card, one can score {best} or more."))
    costliest = review.decisive_move
    if costliest and costliest.cards_lost:
        sentences.append(tr("Move {ply} is the one that cost most."))
    scores = {"coach": _score(coach_cards_up), "best": _score(best.cards_up)}
    return " ".join(sentences).format(ply=costliest and costliest.ply, **scores)


def _cards(comparison: Comparison) -> str:
    """Where the best line wins, the outcome has said it all."""
    own, best = comparison.cards_up[-1], comparison.best
    if best.cards_up == own:
        return tr("Nobody could have sent more cards up.") if best.proven else ""
    if best.cards_up == len(DECK):
        return ""
    text = tr("By knowing every card, {best} can go up: you have {own}.")
    return text.format(best=best.cards_up, own=own)


def _faults(review: Review) -> str:
    """It counts marks, and says nothing of other moves that the coach would not have played."""
    faults = [move for move in review.moves if move.is_fault]
    if review.odds is None or not review.moves or not all(move.mark for move in faults):
        return ""
    worst, count = review.worst_move, len(faults)
    if worst is None:
        return tr("The analysis finds no clear fault.")
    if count == 1 and worst.lost_game:
        return tr("It is the only fault that the analysis finds.")
    if count == 1:
        return tr("The analysis finds one fault, at move {ply}.").format(ply=worst.ply)
    text = tr("The analysis finds {count} faults, the costliest at move {ply}.")
    return text.format(count=count, ply=worst.ply)


KEY_MOMENTS = 4
_WEIGHT_OF_LUCK = 0.4  # there is more to learn from a fault than from a card


def key_moments(review: Review, count: int = KEY_MOMENTS) -> list[ReviewedMove]:
    """The few moves that mattered most, the decisive one among them, in the order of play."""
    decisive = review.decisive_move

    def weight(move: ReviewedMove) -> tuple[bool, float]:
        return move is decisive, move.given_away if move.mark else _WEIGHT_OF_LUCK * abs(move.luck)

    return sorted(sorted(filter(move_label, review.moves), key=weight)[-count:])


def stops(review: Review) -> list[ReviewedMove]:
    """The key moments and every other costly move, in the order of play."""
    key = key_moments(review)
    return [move for move in review.moves if move.mark or move.cards_lost or move in key]


def cursor_words(job: "ReviewJob", game: Game) -> MoveWords:
    """On the move that was played at the game's cursor; for a plain one, on the position too."""
    state = " · ".join(filter(None, (odds_words(job, game.cursor), verdict_words(job, game))))
    if game.can_redo:
        words = move_words(game.positions, job.review, game.cursor + 1)
        return words if words.why else words._replace(why=state)
    over = tr("Every card is up.") if game.ends_in_a_win else tr("No move was played after it.")
    return MoveWords(tr("Last position"), "", over, state, "")


def variation_words(variation: Game, first_ply: int) -> MoveWords:
    """While a better play is shown from position `first_ply`. Its progress stands as the odds."""
    heading = tr("Instead of move {ply}").format(ply=first_ply + 1)
    progress = f"{variation.cursor - first_ply}/{len(variation.moves) - first_ply}"
    if variation.can_redo:
        words = move_in_words(variation.position, variation.moves[variation.cursor])
    else:
        words = tr("To try the rest yourself, choose “Replay from here”.")
    return MoveWords(heading, progress, words, "", "")


def overview(job: "ReviewJob", game: Game) -> str:
    if job.review.finished:
        # No line begins with a move's number.
        return re.sub(r" (?=\d)", "\u00a0", summary(job.review, won=game.ends_in_a_win))
    if job.running and job.odds[-1] is not None:
        return tr("Your moves are judged. A few positions are still being analysed.")
    if job.running:
        return tr("The game is being analysed. You can already step through it.")
    if job.too_long:
        text = tr("This game is too long to analyse (over {limit} moves). You can step through it.")
        return text.format(limit=grouped(MAX_REVIEWED_MOVES))
    return tr("The analysis could not be finished, but you can step through the game.")


def odds_words(job: "ReviewJob", ply: int) -> str:
    if comparison := job.review.comparison:
        text = tr("Cards up: {own}, against {best} for the best play")
        return text.format(own=comparison.cards_up[ply], best=comparison.best_cards_up[ply])
    odds = job.odds[ply]
    if not job.has_odds or (odds is None and not job.running):
        return ""
    return tr("Apparent odds: {odds}").format(odds="…" if odds is None else percent(odds))


def verdict_words(job: "ReviewJob", game: Game) -> str:
    """Beside odds that may well disagree with it, the verdict says that it is the truth."""
    verdict = job.verdicts[game.cursor]
    if game.position.won:
        return tr("Game won")
    if game.rules.scored:  # nearly always lost, and not what it is played for
        return ""
    if verdict is Verdict.UNKNOWN:
        return "…" if job.running else tr("Outcome unknown")
    text = tr("In fact: {verdict}") if job.has_odds else tr("This position is {verdict}")
    return text.format(verdict=verdict_name(verdict))


def graph_explanation(job: "ReviewJob") -> str:
    if job.has_odds:
        return tr(
            "The curve gives your odds from the cards that you had seen. Its ground is green "
            "while the game could be won by knowing them all."
        )
    if job.too_long:
        return ""
    return tr(
        "The curves give the cards that you had up, and those of the best play after as many "
        "draws. The ground is green while the game could be won by knowing every card."
    )


def graph_description(job: "ReviewJob") -> str:
    """For a player who cannot see the graph."""
    first, last, sentences = job.odds[0], job.odds[-1], []
    if first is not None and last is not None:
        text = tr("Your chances go from {first} at the deal to {last} at the end.")
        sentences.append(text.format(first=percent(first), last=percent(last)))
    sentences += [f"{moment_name(move)}." for move in stops(job.review)]
    sentences.append(tr("Left and Right step through the moves, Up and Down the key moments."))
    return " ".join(sentences)
