"""Why a move was wrong, and what to play in its place."""

from collections import defaultdict
from itertools import accumulate

from canfield.language import tr
from canfield.rules import Card, Pile, Position
from canfield.rules.cards import rank_above
from canfield.rules.moves import DRAW, Moves
from canfield.solver.review.causes import drawn_to, steps_of
from canfield.solver.review.report import CauseKind, MistakeCause, Review, ReviewedMove
from canfield.wording.names import move_phrase, sentence, signed, the_card


def cause_sentence(before: Position, move: ReviewedMove) -> str:
    """Empty for a move without a cause."""
    if not (move.cause and move.better):
        return ""
    text = _obstacle(before, move, move.cause)
    if move.unlucky or move.cards_lost:
        text = tr("in hindsight, {cause}").format(cause=text)
    if _reserve_waits_for(before, move.cause, move.better):
        return tr("{cause}, and the reserve was waiting for it.").format(cause=sentence(text))
    return f"{sentence(text)}."


def better_sentence(before: Position, move: ReviewedMove, last: Position) -> str:
    """It names nothing that the player did anyway, in a game that ended in position `last`."""
    if not move.better:
        return ""
    positions = list(accumulate(move.better, Position.play, initial=before))
    phrases = {index: move_phrase(positions[index], move.better[index]) for index in move.missed}
    play = _opening(before, move, move.better, phrases.pop(0, ""))
    # Any other step may be just as possible after the move played.
    if move.cause and move.cause.step in phrases:
        later = phrases[move.cause.step]
        play = tr("{opening}, so as to play {move} later").format(opening=play, move=later)
    if move.cards_lost:
        text = tr("For the score: {play}. That line ends at {score}.")
        return text.format(play=play, score=signed(positions[-1].score))
    text = tr("Better: {play}.") if move.mark else tr("To win: {play}.")
    return f"{text.format(play=play)} {_gain(positions[-2], positions[-1], last)}".rstrip()


def _card_in_its_place(position: Position, card: Card) -> str:
    """Its name, and that it is in the reserve if it is."""
    name = the_card(card)
    return tr("{card} from the reserve").format(card=name) if card in position.reserve else name


def _obstacle(before: Position, move: ReviewedMove, cause: MistakeCause) -> str:
    card = _card_in_its_place(before, cause.card)
    match cause.kind:
        case CauseKind.OUT_OF_REACH | CauseKind.OUT_OF_STEP:
            text = _does_not_come(before, move, cause)
        case CauseKind.SUPPORT_GONE:
            text = tr("once up, {moved} can no longer hold {card}")
        case CauseKind.PLACE_TAKEN if cause.other:
            text = tr("{moved} takes the place where {card} could have gone")
        case CauseKind.PLACE_TAKEN:
            text = tr("{moved} fills the empty column where {card} could have gone")
        case CauseKind.BURIED:
            text = tr("{moved} blocks {card}, which could have gone up")
        case CauseKind.PASSED if drawn_to(before.play(DRAW), cause.card):
            text = tr("you draw past {card}, which you could have played")
        case CauseKind.PASSED:
            text = tr("you draw past {card}: drawing will not bring it back")
        case CauseKind.TOO_SOON:
            text = tr("{card} could wait: you had not yet seen the whole stock")
    moved = "" if move.move == DRAW else the_card(before.lead_card(move.move))
    return text.format(card=card, moved=moved)


def _does_not_come(before: Position, move: ReviewedMove, cause: MistakeCause) -> str:
    came = cause.kind is CauseKind.OUT_OF_REACH and drawn_to(before, cause.card)
    if move.move == DRAW:
        if came:
            return tr("you draw too soon: {card} no longer comes up")
        return tr("you draw too soon: the play that brought up {card} no longer works")
    if not came:
        return tr("this move shifts the stock: the play that brought up {card} no longer works")
    if cause.step in move.missed:
        return tr("this move shifts the stock: {card} no longer comes up")
    return tr("this move shifts the stock: {card} no longer comes up without a detour")


def _reserve_waits_for(before: Position, cause: MistakeCause, better: Moves) -> bool:
    """Whether the better play puts the reserve's top card straight onto a card that is lost."""
    if cause.step is None or not before.reserve:
        return False
    if cause.kind not in (CauseKind.OUT_OF_REACH, CauseKind.PLACE_TAKEN, CauseKind.SUPPORT_GONE):
        return False
    steps, waiting = steps_of(before, better), before.reserve[-1]
    index = next((index for index in steps if better[index].source is Pile.RESERVE), None)
    if index is None or index < cause.step or steps[index].card != waiting:
        return False
    if steps[index].goes_up:
        follows = waiting == cause.card._replace(rank=rank_above(cause.card.rank))
        return follows and steps[cause.step].goes_up
    return steps[index].onto == cause.card


def _opening(before: Position, move: ReviewedMove, better: Moves, first_card: str) -> str:
    if first_card:
        return tr("play {move}").format(move=first_card)
    if move.move == DRAW:
        return tr("do not draw yet")
    if move.was_hasty:
        text = tr("leave {card} and see more of the stock")
    elif better[0] == DRAW:
        text = tr("draw without playing {card}")
    elif better[0].source is move.move.source and better[0].size == move.move.size:
        text = tr("play {card} elsewhere")
    else:
        text = tr("do not play {card} yet")
    return text.format(card=the_card(before.lead_card(move.move)))


def _gain(before: Position, after: Position, last: Position) -> str:
    if after.won:
        return "" if last.won else tr("That line wins the game.")
    if len(after.reserve) < min(len(before.reserve), len(last.reserve)):
        text = tr("That line gets {card} out of the reserve.")
        return text.format(card=the_card(before.reserve[-1]))
    return ""


def next_game_advice(review: Review) -> str:
    if kind := costliest_fault(review):
        return habit(kind)
    return tr("Before each move, ask yourself whether it helps to empty the reserve.")


def costliest_fault(review: Review) -> CauseKind | None:
    """The kind that cost most. The losing move costs a whole game."""
    costs: dict[CauseKind, float] = defaultdict(float)
    for move in review.moves:
        if (move.is_fault or move.cards_lost) and (kind := _lesson(move)):
            costs[kind] += move.cards_lost or (1 if move.lost_game else move.given_away)
    return max(costs, key=costs.__getitem__, default=None)


def habit(kind: CauseKind) -> str:
    """What avoids this kind of fault."""
    match kind:
        case CauseKind.OUT_OF_REACH | CauseKind.OUT_OF_STEP:
            return tr(
                "Each card played from the waste changes which ones come up on the next pass. "
                "Play the one that you need first."
            )
        case CauseKind.SUPPORT_GONE:
            return tr("Before you send a card up, check that no other needs to lie on it.")
        case CauseKind.PLACE_TAKEN:
            return tr("Before you fill a place in a column, check that no other card needs it.")
        case CauseKind.BURIED:
            return tr("Do not cover a card that will soon go up.")
        case CauseKind.PASSED:
            return tr("Before each draw, look at the waste: its card may not come back.")
        case CauseKind.TOO_SOON:
            return tr(
                "On the first pass, play little but what frees the reserve. "
                "You will choose better once you have seen the whole stock."
            )


def _lesson(move: ReviewedMove) -> CauseKind | None:
    if move.was_hasty:  # whatever hindsight shows, seeing the stock first would have avoided it
        return CauseKind.TOO_SOON
    if move.move == DRAW:
        return CauseKind.PASSED
    return move.cause.kind if move.cause else None
