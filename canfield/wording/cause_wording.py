"""Why a move was wrong, and what to play in its place. One sentence each.

They name only cards that show in the position before the move, or in its strip of the stock.
"""

from canfield.language import tr
from canfield.rules import Card, Pile, Position
from canfield.rules.cards import ACE, QUEEN, rank_above
from canfield.rules.moves import DRAW, Moves
from canfield.solver.review.causes import drawn_to, put_out_of_reach, steps_of
from canfield.solver.review.report import CauseKind, MistakeCause, ReviewedMove, Room
from canfield.wording.names import move_phrase, rank_name, sentence, the_card


def cause_sentence(before: Position, move: ReviewedMove) -> str:
    """Empty for a move without a cause."""
    if not (move.cause and move.better):
        return ""
    text = sentence(_obstacle(before, move, move.cause))
    if _reserve_waits_for(before, move.cause, move.better):
        return tr("{cause}, and the reserve was waiting for it.").format(cause=text)
    return f"{text}."


def better_sentence(before: Position, move: ReviewedMove) -> str:
    """Empty for a move without a better play."""
    if not move.better:
        return ""
    if move.cards_lost:
        text = tr("For the score, it was better to {play}.")
    elif (move.lost_game or move.ends_proof) and not move.mark:
        text = tr("To win, you could {play}.")
    else:
        text = tr("It was better to {play}.")
    return text.format(play=_opening(before, move, move.better))


def _name(position: Position, card: Card) -> str:
    """Only the rank of one that lies face down in the reserve."""
    if position.rules.reserve_face_up or card not in position.reserve[:-1]:
        return the_card(card)
    articles = {
        ACE: tr("an {rank} hidden in the reserve", "ace"),
        8: tr("an {rank} hidden in the reserve", "8"),
        QUEEN: tr("a {rank} hidden in the reserve", "queen"),
    }
    text = articles.get(card.rank, tr("a {rank} hidden in the reserve"))
    return text.format(rank=rank_name(card.rank))


def _obstacle(before: Position, move: ReviewedMove, cause: MistakeCause) -> str:
    match cause.kind:
        case CauseKind.OUT_OF_REACH | CauseKind.OUT_OF_STEP | CauseKind.LET_GO:
            text = _shift(before, move, cause).format(effect=_does_not_come(before, move, cause))
        case CauseKind.SUPPORT_GONE | CauseKind.UP_TOO_SOON:
            text = tr("{moved} goes up too soon: {card} could have gone on it")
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
        case CauseKind.BLIND_SHIFT:
            count = len(put_out_of_reach(before, move.move))
            effect = tr("%n card(s) will no longer come up", "", count)
            text = _shift(before, move, cause).format(effect=effect)
        case CauseKind.LESS_ROOM:
            assert cause.room
            text = _less_room(cause.room)
    moved = "" if move.move == DRAW else the_card(before.lead_card(move.move))
    return text.format(card=_name(before, cause.card), moved=moved)


def _shift(before: Position, move: ReviewedMove, cause: MistakeCause) -> str:
    if move.move == DRAW:
        return tr("you draw too soon: {effect}")
    if cause.kind is CauseKind.BLIND_SHIFT or cause.card in before.stock[: move.unseen_in_stock]:
        return tr("you shift the stock before you have seen it all: {effect}")
    return tr("this move shifts the stock: {effect}")


def _does_not_come(before: Position, move: ReviewedMove, cause: MistakeCause) -> str:
    if cause.kind is CauseKind.OUT_OF_STEP:
        return tr("{card} no longer comes up at the right time")
    if not drawn_to(before, cause.card):
        return tr("the play that brought up {card} no longer works")
    if cause.step is None or cause.step in move.missed:
        return tr("{card} no longer comes up")
    return tr("{card} no longer comes up without a detour")


def _less_room(room: Room) -> str:
    if room.after_move:
        text = tr(
            "the reserve’s next card will have only %n chance(s) in {hidden} of leaving at once, "
            "instead of {better}",
            "",
            room.after_move,
        )
    else:
        text = tr(
            "the reserve’s next card will have no chance of leaving at once, "
            "instead of {better} in {hidden}"
        )
    return text.format(hidden=room.hidden, better=room.after_better)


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


def _opening(before: Position, move: ReviewedMove, better: Moves) -> str:
    """How the better play begins. What the player did anyway is only said to come first."""
    if better[0] == DRAW and move.was_hasty:
        return tr("go on drawing", "infinitive")
    if better[0] == DRAW:
        text = tr("draw without playing {card}")
        return text.format(card=the_card(before.lead_card(move.move)))
    is_new = 0 in move.missed
    if better[0].target is Pile.FOUNDATION:
        text = tr("send up {card}", "infinitive") if is_new else tr("first send up {card}")
        return text.format(card=the_card(before.lead_card(better[0])))
    text = tr("play {move}", "infinitive") if is_new else tr("first play {move}")
    return text.format(move=move_phrase(before, better[0]))
