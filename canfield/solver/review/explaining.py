"""Gives a wrong move its better play, run through to a gain, and its cause.

A gain is a card that leaves the reserve, or the win.
"""

from collections.abc import Iterable, Iterator

from canfield.rules import Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.solver.advice import advise
from canfield.solver.coach.history import SeenHistory
from canfield.solver.review.causes import Step, can_wait, causes, steps_of
from canfield.solver.review.report import CauseKind, MistakeCause, ReviewedMove

_MOST_GAINS = 4
_LONGEST_LINE = 120  # moves; the coach is asked for no more beyond it
_SHIFTS = CauseKind.OUT_OF_REACH, CauseKind.OUT_OF_STEP


def explained_by_coach(history: SeenHistory, judged: ReviewedMove) -> ReviewedMove:
    """Against what the coach would have played instead, seeing each card only as it came."""
    explained = _explained(history, judged, _coach_lines(history, judged.ply - 1))
    before = history.position(judged.ply - 1)
    if not explained.cause and explained.was_hasty and can_wait(before, judged.move):
        cause = MistakeCause(CauseKind.TOO_SOON, before.lead_card(judged.move), None, None)
        return explained._replace(cause=cause)
    return explained


def explained_by_win(history: SeenHistory, judged: ReviewedMove, win: Moves) -> ReviewedMove:
    """Against a line that wins from the position before the move."""
    return _explained(history, judged, _up_to_each_gain(history.position(judged.ply - 1), win))


def explained_by_best_line(history: SeenHistory, judged: ReviewedMove, line: Moves) -> ReviewedMove:
    """Against the line that sends most cards up, whose gain only shows at its end."""
    return _explained(history, judged, [line])


def _explained(history: SeenHistory, judged: ReviewedMove, lines: Iterable[Moves]) -> ReviewedMove:
    """With the shortest line that shows a cause; failing that, one that the player did not play.

    The best cause is a step that the player never made. Next comes a card that the move kept from
    coming, and that the player only got back by a detour.
    """
    before, tried = history.position(judged.ply - 1), []
    for line in lines:
        missed = _missed(history, judged.ply - 1, line)
        offered = judged._replace(better=line, missed=missed)
        found = list(causes(before, judged.move, line))
        if cause := next((it for it in found if it.step in missed), None):
            return offered._replace(cause=cause)
        cause = next((it for it in found if it.kind in _SHIFTS), None)
        tried.append(offered._replace(cause=cause))
    return max(tried, key=lambda it: (it.cause is not None, bool(it.missed)))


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
