"""Play under the rules that have no network: always the nearest progress, the reserve first."""

from collections import deque
from collections.abc import Iterator

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen
from canfield.solver.coach.plain_moves import is_progress, reserve_moves

Line = tuple[Move, ...]

_MOST_ARRANGEMENTS = 40


def greedy_moves(seen: Seen) -> Line:
    """Up to the next unseen card, the win, or the last progress that can be found."""
    position, moves = seen.position, []
    while not position.won and (line := _next_progress(seen, position)):
        for move in line:
            moves.append(move)
            position = position.play(move)
            if position.won or seen.shows_unseen_card(position):
                return tuple(moves)
    return tuple(moves)


def _next_progress(seen: Seen, position: Position) -> Line:
    if safe := safe_move(position, with_base_cards=True):
        return (safe,)
    arrangements = []
    for line, arranged in _arrangements(position):
        if arranged.won:  # a move between columns can set the finish off
            return line
        if move := _best_table_move(arranged):
            return (*line, move)
        arrangements.append((line, arranged))
    # When one free pass will show every card, keep the choices open for the solver.
    patient = position.rules.passes is None and 0 < seen.unseen_in_stock == len(seen.unseen)
    for clicks, drawn in enumerate(_clicking_on(position)):
        if seen.shows_unseen_card(drawn):
            return (DRAW,) * clicks
        for line, arranged in arrangements:
            if move := _best_waste_move(arranged._replace(waste=drawn.waste), patient):
                return (*[DRAW] * clicks, *line, move)
    return ()


def _best_table_move(position: Position) -> Move | None:
    moves = reserve_moves(position)
    for pile in position.rules.column_piles:
        moves += [move for move in position.moves_from(pile) if move.target is Pile.FOUNDATION]
    return max(moves, key=lambda move: _priority(position, move), default=None)


def _best_waste_move(position: Position, patient: bool) -> Move | None:
    moves = position.moves_from(Pile.WASTE)
    if patient:
        moves = [
            move
            for move in moves
            if move.target is Pile.FOUNDATION or reserve_moves(position.play(move))
        ]
    return max(moves, key=lambda move: _priority(position, move), default=None)


def _priority(position: Position, move: Move) -> tuple[bool, ...]:
    goes_up = move.target is Pile.FOUNDATION
    return (
        position.frees_reserve(move),
        goes_up and position.lead_card(move).rank == position.base,  # it would go up next anyway
        move.source is Pile.WASTE and bool(reserve_moves(position.play(move))),
        goes_up,
        move.source is Pile.RESERVE,
        bool(position.cards(move.target)) if not goes_up else True,
    )


def _clicking_on(position: Position) -> Iterator[Position]:
    """This position, then each one that clicks on the stock alone can reach."""
    met = set()
    while (state := (len(position.waste), position.redeals)) not in met:
        met.add(state)
        yield position
        if position.refusal(DRAW) is None:
            position = position.play(DRAW)


def _arrangements(start: Position) -> Iterator[tuple[Line, Position]]:
    """The moves between columns that uncover a new card or empty a column, the fewest first."""
    queue: deque[tuple[Line, Position]] = deque([((), start)])
    met = {frozenset(start.columns)}
    uncovered: set[tuple[Card, ...]] = set()
    while queue:
        line, position = queue.popleft()
        ends = {column[-1:] for column in position.columns}
        if not ends <= uncovered:
            uncovered |= ends
            yield line, position
        if len(met) >= _MOST_ARRANGEMENTS:
            continue
        for move in position.legal_moves():
            if move.source in COLUMNS and not is_progress(position, move):
                after = position.play(move)
                if (columns := frozenset(after.columns)) not in met:
                    met.add(columns)
                    queue.append(((*line, move), after))
