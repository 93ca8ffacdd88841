"""Gives a wrong move its better play, run through to a gain, and its cause.

A gain is a card that leaves the reserve, or the win.
"""

from collections.abc import Iterable, Iterator

from canfield.rules import Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.solver.advice import advise
from canfield.solver.coach.history import SeenHistory
from canfield.solver.review.causes import (
    Step,
    after_steps,
    can_wait,
    causes,
    has_a_place,
    put_out_of_reach,
    steps_of,
    within_reach,
)
from canfield.solver.review.report import CauseKind, MistakeCause, ReviewedMove, Room

_MOST_GAINS = 4
_LONGEST_LINE = 120  # moves; the coach is asked for no more beyond it
_SHIFTS = CauseKind.OUT_OF_REACH, CauseKind.OUT_OF_STEP


def explained_by_coach(history: SeenHistory, judged: ReviewedMove) -> ReviewedMove:
    """Against what the coach would have played instead, seeing each card only as it came.

    A step that the move made impossible is the plainest cause, so the others come after it.
    """
    explained = _explained(history, judged, _coach_lines(history, judged.ply - 1))
    if explained.cause:
        return explained
    line = coach_play(history, judged.ply - 1)
    explained = judged._replace(better=line, missed=_missed(history, judged.ply - 1, line))
    found = (find(history, explained) for find in (_haste, _less_room, _up_too_soon, _card_let_go))
    return explained._replace(cause=next(filter(None, found), None))


def coach_play(history: SeenHistory, ply: int) -> Moves:
    """From position `ply` to its first gain."""
    return next(_coach_lines(history, ply))


def explained_by_win(history: SeenHistory, judged: ReviewedMove, win: Moves) -> ReviewedMove:
    """Against a line that wins from the position before the move."""
    return _explained(history, judged, _up_to_each_gain(history.position(judged.ply - 1), win))


def explained_by_best_line(history: SeenHistory, judged: ReviewedMove, line: Moves) -> ReviewedMove:
    """Against the line that sends most cards up, whose gain only shows at its end."""
    return _explained(history, judged, [line])


def _explained(history: SeenHistory, judged: ReviewedMove, lines: Iterable[Moves]) -> ReviewedMove:
    """With the shortest line that shows a cause; failing that, one that the player did not play.

    The best cause is a step that the player never made. Next comes a card that the move kept from
    coming, and that the player only got back by a detour. Seen cards are named first.
    """
    before, tried = history.position(judged.ply - 1), []
    unseen = history.seen(judged.ply - 1).unseen
    for line in lines:
        missed = _missed(history, judged.ply - 1, line)
        offered = judged._replace(better=line, missed=missed)
        found = sorted(causes(before, judged.move, line), key=lambda it: it.card in unseen)
        if cause := next((it for it in found if it.step in missed), None):
            return offered._replace(cause=cause)
        cause = next((it for it in found if it.kind in _SHIFTS), None)
        tried.append(offered._replace(cause=cause))
    return max(tried, key=lambda it: (it.cause is not None, bool(it.missed)))


def _haste(history: SeenHistory, judged: ReviewedMove) -> MistakeCause | None:
    if not judged.was_hasty:
        return None
    before, move = history.position(judged.ply - 1), judged.move
    if can_wait(before, move):
        return MistakeCause(CauseKind.TOO_SOON, before.lead_card(move))
    if put_out_of_reach(before, move):
        return MistakeCause(CauseKind.BLIND_SHIFT, before.lead_card(move))
    return None


def _less_room(history: SeenHistory, judged: ReviewedMove) -> MistakeCause | None:
    """Compares the tables on which the reserve's next card would show."""
    seen, move = history.seen(judged.ply - 1), judged.move
    if seen.unseen_in_stock or not seen.unseen or move == DRAW:
        return None
    before, advised = seen.position, history.advice(judged.ply - 1).moves
    after, better = before.play(move), _after(before, advised)
    ends: list[Position | None]
    if not seen.shows_unseen_card(after):
        # The move is given its due: the coach's way on from it, or the better play's own steps.
        ends = [_after(after, history.advice(judged.ply).moves)]
        ends.append(after_steps(after, steps_of(before, advised)))
    else:  # what a longer play does first may be just as possible afterwards
        ends = [] if DRAW in advised else [after]

    def room(end: Position) -> int:
        return sum(has_a_place(end, card) for card in seen.unseen)

    kept = [room(end) for end in ends if end and seen.shows_unseen_card(end)]
    if not (kept and seen.shows_unseen_card(better) and max(kept) < room(better)):
        return None
    counts = Room(max(kept), room(better), len(seen.unseen))
    return MistakeCause(CauseKind.LESS_ROOM, before.lead_card(move), room=counts)


def _up_too_soon(history: SeenHistory, judged: ReviewedMove) -> MistakeCause | None:
    """The better play keeps the card in a column, or could still put it in one."""
    seen, move = history.seen(judged.ply - 1), judged.move
    if move.target is not Pile.FOUNDATION:
        return None
    before = seen.position
    moved, better = before.lead_card(move), _after(before, history.advice(judged.ply - 1).moves)
    is_placed = any(column[-1:] == (moved,) for column in better.columns)
    fits = any(column and better.can_lie_on(moved, column[-1]) for column in better.columns)
    if not (is_placed or (fits and moved in within_reach(better))):
        return None
    # Until the stock has been seen, nobody knows which cards the reserve hides.
    known = before.reserve[-1:] if seen.unseen_in_stock else before.reserve
    for card in reversed(known):
        if before.can_lie_on(card, moved) and not has_a_place(before.play(move), card):
            return MistakeCause(CauseKind.UP_TOO_SOON, card, moved)
    return None


def _card_let_go(history: SeenHistory, judged: ReviewedMove) -> MistakeCause | None:
    """Playing from the waste always trades some cards for others: only a playable one counts."""
    seen, move = history.seen(judged.ply - 1), judged.move
    before = seen.position
    better = _after(before, history.advice(judged.ply - 1).moves)
    kept = set(within_reach(better)).difference(seen.unseen)
    cards = [card for card in put_out_of_reach(before, move) if card in kept]
    useful = [card for card in cards if has_a_place(before, card) or has_a_place(better, card)]
    named = useful or (cards if move == DRAW else [])
    return MistakeCause(CauseKind.LET_GO, named[0]) if named else None


def _missed(history: SeenHistory, start: int, line: Moves) -> tuple[int, ...]:
    """A step was made anyway if the player made it with the reserve no further on than the line."""
    position = history.position(start)
    played = steps_of(position, history.moves[start:])
    steps, missed = steps_of(position, line), []
    for index, move in enumerate(line):
        after = position.play(move)
        if move != DRAW and not any(
            _does_the_same(step, steps[index], from_waste=move.source is Pile.WASTE)
            for later, step in played.items()
            if len(history.position(start + later).reserve) >= len(after.reserve)
        ):
            missed.append(index)
        position = after
    return tuple(missed)


def _does_the_same(played: Step, step: Step, *, from_waste: bool) -> bool:
    """Which of two columns takes a card from the waste is no difference worth a lesson."""
    return played._replace(onto=step.onto) == step if from_waste else played == step


def _coach_lines(history: SeenHistory, ply: int) -> Iterator[Moves]:
    """Longer and longer. Each ends in a gain, unless the coach finds none at all."""
    position, gains = history.position(ply), 0
    line: Moves = ()
    while gains < _MOST_GAINS and len(line) < _LONGEST_LINE:
        advised = advise(history.position(0), history.moves[:ply] + line).moves
        if not advised:
            break
        before, position = position, _after(position, advised)
        line += advised
        if _is_gain(before, position):
            gains += 1
            yield line
    if not gains:
        last_card = max((index for index, move in enumerate(line) if move != DRAW), default=0)
        yield line[: max(last_card + 1, len(history.advice(ply).moves))]


def _up_to_each_gain(position: Position, line: Moves) -> Iterator[Moves]:
    for count, move in enumerate(line, start=1):
        before, position = position, position.play(move)
        if _is_gain(before, position):
            yield line[:count]


def _is_gain(before: Position, after: Position) -> bool:
    return after.won or len(after.reserve) < len(before.reserve)


def _after(position: Position, line: Moves) -> Position:
    for move in line:
        position = position.play(move)
    return position
