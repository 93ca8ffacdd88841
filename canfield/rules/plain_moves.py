"""What any player sees at a glance: progress, moves between columns, and where clicks lead.

Progress is a card that leaves the reserve or the waste, or that reaches a foundation. Play cannot
take it back.
"""

from collections import deque
from collections.abc import Callable, Iterable, Iterator

from canfield.rules.cards import Card, rank_below
from canfield.rules.moves import COLUMNS, DRAW, Move, Moves, Pile
from canfield.rules.position import Cards, Position


def is_progress(position: Position, move: Move) -> bool:
    """If not, the move draws or rearranges the columns."""
    return move != DRAW and (
        move.source is Pile.WASTE or move.target is Pile.FOUNDATION or position.frees_reserve(move)
    )


def progress_moves(position: Position) -> Iterator[Move]:
    """The legal moves that are progress."""
    yield from position.moves_from(Pile.RESERVE)
    yield from position.moves_from(Pile.WASTE)
    yield from column_cards_up(position)
    yield from filter(position.frees_reserve, column_moves(position))


def reserve_moves(position: Position) -> list[Move]:
    """The legal moves that take a card from the reserve."""
    moves = position.moves_from(Pile.RESERVE)
    for pile in position.rules.column_piles:
        moves += position.moves_from(pile, len(position.cards(pile)))
    return [move for move in moves if position.frees_reserve(move)]


def column_cards_up(position: Position) -> list[Move]:
    """The legal moves from a column to a foundation."""
    moves = (Move(pile, Pile.FOUNDATION) for pile in position.rules.column_piles)
    return [move for move in moves if position.refusal(move) is None]


def column_moves(position: Position) -> Iterator[Move]:
    """The moves between columns of `Position.legal_moves`, in its order but much sooner."""
    columns, whole_only = position.columns, position.rules.whole_columns
    # Most cards are ruled out by their rank alone.
    ranks = {rank_below(column[-1].rank) for column in columns if column}
    has_gap = not all(columns)
    for source, cards in enumerate(columns):
        for depth, card in enumerate(cards[:1] if whole_only else cards):
            if has_gap or card.rank in ranks:
                for target, place in enumerate(columns):
                    if target != source and (not place or position.can_lie_on(card, place[-1])):
                        yield Move(COLUMNS[source], COLUMNS[target], len(cards) - depth)


def covered_base_card(position: Position, move: Move) -> Card | None:
    """The base-rank card on which a move builds, if it does."""
    under = position.cards(move.target)[-1:] if move.target in COLUMNS else ()
    return under[0] if under and under[0].rank == position.base else None


def joined_round_the_corner(position: Position, line: Iterable[Move]) -> Card | None:
    """The base-rank card on which a line builds in order to free a column for the reserve.

    The line moves a whole column onto that card, or onto cards that it has first built on it.
    """
    covered = set()
    for move in line:
        covered.add(covered_base_card(position, move))
        if move.target in COLUMNS and position.reserve and position.empties_column(move):
            for card in reversed(position.cards(move.target)):
                if card in covered:
                    return card
        position = position.play(move)
    return None


def arrangements(
    start: Position, enough: int, order: Callable[[Iterable[Move]], Iterable[Move]] = iter
) -> Iterator[tuple[Moves, Position]]:
    """What the moves that are not progress can make of the columns, and how, the nearest first.

    It looks no further once it has found `enough`. `order` says which moves to try first.
    """
    queue: deque[tuple[Moves, Position]] = deque([((), start)])
    met = {frozenset(start.columns)}
    while queue:
        way, position = queue.popleft()
        yield way, position
        if len(met) >= enough:
            continue
        for move in order(column_moves(position)):
            if (columns := _columns_after(position, move)) in met or position.frees_reserve(move):
                continue
            met.add(columns)
            queue.append(((*way, move), position.play(move)))


def stock_cycle(position: Position) -> Iterator[Position]:
    """This position, then each other one that clicks on the stock alone reach, in order."""
    met = set()
    while (state := (len(position.waste), position.redeals)) not in met:
        met.add(state)
        yield position
        if position.refusal(DRAW) is None:
            position = position.play(DRAW)


def _columns_after(position: Position, move: Move) -> frozenset[Cards]:
    """With no refill. Most moves lead back to known columns, and this is quicker than `play`."""
    columns = list(position.columns)
    source, target = COLUMNS.index(move.source), COLUMNS.index(move.target)
    columns[target] += columns[source][-move.size :]
    columns[source] = columns[source][: -move.size]
    return frozenset(columns)
