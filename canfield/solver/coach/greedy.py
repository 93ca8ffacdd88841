"""Play under the rules that have no network: always the nearest progress, the reserve first."""

from collections.abc import Iterator

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import DRAW, Moves
from canfield.rules.plain_moves import arrangements, column_cards_up, reserve_moves, stock_cycle
from canfield.rules.safe_moves import safe_move
from canfield.rules.seen import Seen

_ENOUGH_ARRANGEMENTS = 40


def greedy_moves(seen: Seen) -> Moves:
    """Up to the next unseen card, the win, or the last progress that can be found."""
    position, moves = seen.position, []
    while not position.won and (line := _next_progress(seen, position)):
        for move in line:
            moves.append(move)
            position = position.play(move)
            if position.won or seen.shows_unseen_card(position):
                return tuple(moves)
    return tuple(moves)


def _next_progress(seen: Seen, position: Position) -> Moves:
    if safe := safe_move(position, with_base_cards=True):
        return (safe,)
    tables = []
    for line, arranged in _uncovering_arrangements(position):
        if arranged.won:  # a move between columns can set the finish off
            return line
        if move := _best_table_move(arranged):
            return (*line, move)
        tables.append((line, arranged))
    # When one free pass will show every card, keep the choices open for the solver.
    patient = position.rules.passes is None and 0 < seen.unseen_in_stock == len(seen.unseen)
    for clicks, drawn in enumerate(stock_cycle(position)):
        if seen.shows_unseen_card(drawn):
            return (DRAW,) * clicks
        for line, arranged in tables:
            if move := _best_waste_move(arranged._replace(waste=drawn.waste), patient):
                return (*[DRAW] * clicks, *line, move)
    return ()


def _best_table_move(position: Position) -> Move | None:
    moves = reserve_moves(position) + column_cards_up(position)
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


def _priority(position: Position, move: Move) -> tuple[int, ...]:
    goes_up = move.target is Pile.FOUNDATION
    return (
        position.frees_reserve(move),
        goes_up and position.lead_card(move).rank == position.base,  # it would go up next anyway
        move.source is Pile.WASTE and bool(reserve_moves(position.play(move))),
        goes_up,
        move.source is Pile.RESERVE,
        bool(position.cards(move.target)) if not goes_up else True,
        0 if goes_up else -len(position.cards(move.target)),
    )


def _uncovering_arrangements(start: Position) -> Iterator[tuple[Moves, Position]]:
    """Those that uncover a new card or empty a column, the nearest first."""
    uncovered: set[tuple[Card, ...]] = set()
    for line, position in arrangements(start, _ENOUGH_ARRANGEMENTS):
        ends = {column[-1:] for column in position.columns}
        if not ends <= uncovered:
            uncovered |= ends
            yield line, position
