"""The strategy page's rules of thumb: what they say to play, and which one a move breaks.

They are for `standard`, and look at most four moves of cards ahead. Draws are not counted.
"""

from collections.abc import Collection, Iterable, Iterator
from enum import StrEnum
from typing import NamedTuple

from canfield.rules import DECK, STANDARD, Card, Link, Move, Pile, Position, deal
from canfield.rules.moves import COLUMNS, DRAW, Moves
from canfield.rules.seen import Seen, replay

MOVES_AHEAD = 4


class Rule(StrEnum):
    """In the page's order. The values are stored with the games."""

    RESERVE = "reserve"
    """See the whole stock, then take the shortest way that brings out the reserve's card."""
    SHIFT = "shift"
    """A way may use cards of the stock that only come up once others have been played."""
    HOLD = "hold"
    """Send up only what a way needs. Between equal ways, send the fewest cards up."""
    JOIN = "join"
    """A way may build on a base-rank card."""
    NEARER = "nearer"
    """With no way, play what leaves the fewest cards missing; if a column is free, one card."""
    SPARE = "spare"
    """If it is still a tie, leave the most cards of the stock playable."""
    FREE_COLUMN = "free_column"
    """With the reserve empty, a way plays a card of the stock and leaves a column free. With
    the stock empty too, it sends a card up, the lowest first."""


ALL_RULES = frozenset(Rule)


def rules_broken(link: Link, plies: Iterable[int]) -> tuple[Rule, ...]:
    """For each of these moves of a game, counted from 1, that breaks a rule."""
    if link.rules != STANDARD:
        return ()
    states = replay(deal(link.deal), link.moves)
    broken = (rule_broken(Seen.of(*states[ply - 1]), link.moves[ply - 1]) for ply in plies)
    return tuple(filter(None, broken))


def rule_broken(seen: Seen, move: Move) -> Rule | None:
    """None for a move that the rules allow, as one of several perhaps."""
    position = seen.position
    if seen.unseen_in_stock:
        return None if move == DRAW else Rule.RESERVE
    planner = _Planner(position, ALL_RULES)
    best, own = planner.best(), planner.best_after(move)
    if best is None or (own and own.cost <= best.cost):
        return None
    if own and own.cost[:_FIRST_TIE_BREAK] == best.cost[:_FIRST_TIE_BREAK]:
        if own.cost.cards_up != best.cost.cards_up:
            return Rule.HOLD
        return Rule.SPARE if own.cost.playable != best.cost.playable else Rule.FREE_COLUMN
    if best.cost.falls_short and all(position.columns):
        return Rule.NEARER
    if not position.reserve:
        return Rule.FREE_COLUMN
    if move.target is Pile.FOUNDATION:
        return Rule.HOLD
    for rule in (Rule.JOIN, Rule.SHIFT):
        other = _Planner(position, ALL_RULES - {rule}).best()
        if not other or other.cost[:_FIRST_TIE_BREAK] > best.cost[:_FIRST_TIE_BREAK]:
            return rule
    return Rule.RESERVE


def next_moves(seen: Seen, rules: Collection[Rule] = ALL_RULES) -> Moves:
    """What these rules say to play next, draws included. Empty when they find nothing."""
    if seen.unseen_in_stock:
        return (DRAW,)
    position = seen.position
    way = _Planner(position, rules).best()
    talon, turned = len(position.waste) + len(position.stock), len(position.waste)
    moves: list[Move] = []
    for source, target, detail in way.steps if way else ():
        if source == _TALON:
            while turned != detail + 1:
                turned = 0 if turned == talon else min(turned + _DRAWN, talon)
                moves.append(DRAW)
            talon, turned = talon - 1, detail
        moves.append(Move(_SOURCES[source], _TARGETS[target], 1 if source == _TALON else detail))
    return tuple(moves)


# The search uses small integers, since `Position` is too slow for it. A card is 4 times its
# height above the base rank, plus its suit; odd suits are red. A set of cards is a set of bits.

_SUITS, _RANKS, _DRAWN = "CDSH", 13, 3
_SOURCES = (*COLUMNS, Pile.RESERVE, Pile.WASTE)
_TARGETS = (*COLUMNS, Pile.FOUNDATION)
_RESERVE, _TALON = 4, 5
_UP = -1  # before the columns, so that a tie goes as a click would
_CARDS = range(len(DECK))
_FIRST_SUIT = sum(1 << card for card in _CARDS[::4])
_TAKES = [(0b0101 if card % 2 else 0b1010) << (card // 4 - 1) % _RANKS * 4 for card in _CARDS]
"""The two cards that can lie on each."""

_Step = tuple[int, int, int]
"""Source, target, and the card's place in the talon or else the number of cards."""
_Table = tuple[tuple[bytes, ...], bytes, int, int]
"""The columns; the talon, which is the waste and then the stock; the size of the waste; and the
cards that the foundations take next. A column that is cleared stays empty: its card is unseen."""


class _Cost(NamedTuple):
    """The lowest is the best."""

    falls_short: bool
    distance: int
    """The moves of a way; or, for moves that fall short, the cards that are still missing."""
    cards_up: int
    playable: int
    """Negative."""
    height: int


_FIRST_TIE_BREAK = _Cost._fields.index("cards_up")


class _Way(NamedTuple):
    cost: _Cost
    length: int
    steps: tuple[_Step, ...]


class _Planner:
    """Of the reserve, it reads only the top card and the set of the others."""

    def __init__(self, position: Position, rules: Collection[Rule]) -> None:
        self._position, self._rules = position, frozenset(rules)
        talon = self._numbers((*position.waste, *reversed(position.stock)))
        wanted = sum(1 << card for card in self._numbers(filter(position.can_go_up, DECK)))
        columns = tuple(map(self._numbers, position.columns))
        self._start: _Table = columns, talon, len(position.waste), wanted
        self._reserve = self._numbers(position.reserve[-1:])
        self._hidden = sum(1 << card for card in self._numbers(position.reserve[:-1]))
        self._takes = _TAKES if Rule.JOIN in self._rules else [0] * 4 + _TAKES[4:]
        self._usable = -1
        if Rule.SHIFT not in self._rules:
            self._usable = sum(1 << talon[at] for at in _REACH[len(talon)][len(position.waste)])

    def best(self) -> _Way | None:
        return self._search({self._start: ()}, MOVES_AHEAD)

    def best_after(self, move: Move) -> _Way | None:
        """The best of those that begin with this legal move."""
        columns, talon, turned, wanted = start = self._start
        if move == DRAW:
            turned = len(self._position.play(move).waste)
            return self._search({(columns, talon, turned, wanted): ()}, MOVES_AHEAD)
        source = _SOURCES.index(move.source)
        target = COLUMNS.index(move.target) if move.target in COLUMNS else _UP
        step = source, target, turned - 1 if source == _TALON else move.size
        table = self._after(start, step)
        if self._arrives(start, step):
            return self._way(table, (step,))
        return self._search({table: (step,)}, MOVES_AHEAD - 1)

    def _search(self, level: dict[_Table, tuple[_Step, ...]], depth: int) -> _Way | None:
        """Breadth first, so the first ways found are the shortest."""
        met = dict(level)
        for _ in range(depth):
            options = [(table, step) for table in level for step in self._steps(table)]
            if ways := [
                self._way(self._after(table, step), (*level[table], step))
                for table, step in options
                if self._arrives(table, step)
            ]:
                return min(ways)
            level = {}
            for table, step in options:
                if (after := self._after(table, step)) not in met:
                    met[after] = level[after] = (*met[table], step)
        return self._nearest(met)

    def _nearest(self, met: dict[_Table, tuple[_Step, ...]]) -> _Way | None:
        """Of the moves that play a card of the stock or send one up, so that the game goes on."""
        columns, talon, _, wanted = self._start
        counts_cards = Rule.NEARER in self._rules and all(columns)
        distances = {
            table: self._missing(table) if counts_cards else len(steps)
            for table, steps in met.items()
            if table[1] != talon or table[3] != wanted
        }
        least = min(distances.values(), default=None)
        ways = (self._way(it, met[it], least) for it in distances if distances[it] == least)
        return min(ways, default=None)

    def _arrives(self, table: _Table, step: _Step) -> bool:
        """Whether this step completes a way."""
        columns, talon = table[:2]
        source, target, size = step
        clears = source < _RESERVE and size == len(columns[source])
        if self._reserve:
            return clears or source == _RESERVE
        if Rule.FREE_COLUMN not in self._rules:
            return source == _TALON or target == _UP
        if not self._start[1]:
            return target == _UP
        left = len(talon) - (source == _TALON)
        free = columns.count(b"") + clears - (target != _UP and not columns[target])
        return left < len(self._start[1]) and (free > 0 or not left)

    def _way(self, end: _Table, steps: tuple[_Step, ...], short_by: int | None = None) -> _Way:
        columns, talon, turned, wanted = end
        cards_up = playable = height = 0
        if Rule.HOLD in self._rules:
            cards_up = sum(target == _UP for _, target, _ in steps)
        if Rule.SPARE in self._rules:
            fitting = self._fitting(columns, wanted)
            playable = sum(fitting >> talon[at] & 1 for at in _REACH[len(talon)][turned])
        if Rule.FREE_COLUMN in self._rules and not (self._reserve or self._start[1]):
            height = (wanted & ~self._start[3]).bit_length() + 3 >> 2
        distance = len(steps) if short_by is None else short_by
        cost = _Cost(short_by is not None, distance, cards_up, -playable, height)
        return _Way(cost, len(steps), steps)

    def _missing(self, table: _Table) -> int:
        """The fewest cards that the reserve's card, or a whole column, lacks for a place.

        A column can only get them from the talon, and a foundation none from the reserve.
        """
        columns, talon, _, wanted = table
        piles = [pile for pile in (*columns, self._reserve) if pile]
        waiting, in_talon = sum(1 << pile[0] for pile in piles), sum(1 << card for card in talon)
        fewest = _RANKS
        for column in filter(None, columns):
            takes, others = self._takes[column[-1]], waiting ^ 1 << column[0]
            for count in range(fewest):
                if takes & others:
                    fewest = count
                if takes & others or not takes & in_talon:
                    break
                takes = self._takes[takes.bit_length() - 1]
        for card in (pile[0] for pile in piles if len(pile) == 1):
            suit = _FIRST_SUIT << card % 4
            lacking = suit & (1 << card) - (wanted & suit)
            if not lacking & self._hidden:
                fewest = min(fewest, lacking.bit_count())
        return fewest

    def _fitting(self, columns: tuple[bytes, ...], wanted: int) -> int:
        for column in columns:
            if column:
                wanted |= self._takes[column[-1]]
        return wanted

    def _steps(self, table: _Table) -> Iterator[_Step]:
        """The legal ones. Part of a column only moves to uncover a card that can go up."""
        columns, talon, turned, wanted = table
        gap = columns.index(b"") if b"" in columns else None
        fitting = self._fitting(columns, wanted) if gap is None else -1
        movers = [(card, _RESERVE, 1) for card in self._reserve if fitting >> card & 1]
        for source, column in enumerate(columns):
            if column and wanted >> column[-1] & 1:
                yield source, _UP, 1
            for at, card in enumerate(column):
                if fitting >> card & 1 and (not at or wanted >> column[at - 1] & 1):
                    movers.append((card, source, len(column) - at))
        fitting &= self._usable
        for at in _REACH[len(talon)][turned]:
            if fitting >> talon[at] & 1:
                movers.append((talon[at], _TALON, at))
        for card, source, detail in movers:
            if source >= _RESERVE and wanted >> card & 1:
                yield source, _UP, detail
            for target, column in enumerate(columns):
                if column and target != source and self._takes[column[-1]] >> card & 1:
                    yield source, target, detail
            if gap is not None and (source >= _RESERVE or detail < len(columns[source])):
                yield source, gap, detail

    def _after(self, table: _Table, step: _Step) -> _Table:
        (*columns,), talon, turned, wanted = table
        source, target, detail = step
        if source == _TALON:
            moved, turned = talon[detail : detail + 1], detail
            talon = talon[:detail] + talon[detail + 1 :]
        elif source == _RESERVE:
            moved = self._reserve
        else:
            moved, columns[source] = columns[source][-detail:], columns[source][:-detail]
        if target == _UP:
            wanted ^= 0b10001 << moved[0]
        else:
            columns[target] += moved
        return tuple(columns), talon, turned, wanted

    def _numbers(self, cards: Iterable[Card]) -> bytes:
        base = self._position.base
        return bytes((rank - base) % _RANKS * 4 + _SUITS.index(suit) for rank, suit in cards)


def _reach(size: int, turned: int) -> list[int]:
    """The places in a talon of the cards that drawing alone brings on top."""
    this_pass, next_pass = range(turned - 1, size, _DRAWN), range(_DRAWN - 1, size, _DRAWN)
    return sorted({*this_pass, *next_pass, size - 1} - {-1})


_REACH = [[_reach(size, turned) for turned in range(size + 1)] for size in range(35)]
