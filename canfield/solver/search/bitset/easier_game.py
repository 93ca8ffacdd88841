"""Short proofs of loss: even with most of the talon laid face up, the reserve cannot be cleared.

Only the first cards of the talon, its *head*, are still dealt in threes. The others are *free*:
playable at any time. Every real game is a game of this kind, so a loss here is a real loss. Little
is left to search, because a free card is only played at the moment when another card needs it.
"""

from collections.abc import Iterator
from typing import NamedTuple

from canfield.solver.budget import Budget
from canfield.solver.search.bitset.card_sets import (
    BIT,
    NEXT_IN_SUIT,
    PARENT_UNIT,
    UNIT,
    members,
    with_twins,
)
from canfield.solver.search.bitset.set_view import UP, SetView, Talon, playable_cards

_HEAD_SIZES = (0, 3, 6, 9, 12, 15, 18)  # beyond that, the real game is no harder to search
_MAX_POSITIONS = 100_000  # bounds the memory


class _State(NamedTuple):
    """The fields without a note are those of a Node."""

    table: int
    bottoms: int
    tops: int
    wanted: int
    left: int
    free: int
    undecided: int
    """Pairs of free twins of which one is built: which one is settled when it matters."""
    head: Talon
    playable: int
    steps: bytes


class EasierGame:
    """Tries ever longer heads, a little at a time, until one loses."""

    def __init__(self, view: SetView, budget: Budget) -> None:
        self.lost = False
        self._view = view
        self._budget = budget
        self._numbered = numbered = view.numbered
        sizes = _HEAD_SIZES if numbered.cards_per_draw > 1 else (0,)
        self._head_sizes = [
            size for size in sizes if numbered.reserve and size < len(numbered.talon)
        ]
        self._path: list[Iterator[_State]] = []
        self._seen: dict[int, int] = {}

    def run(self, positions: int) -> Iterator[bytes]:
        """Search about that many more positions, yielding the steps that clear the reserve.

        They may be impossible in the real game, unless it draws one card. Raises OutOfBudgetError.
        """
        goal = self._budget.positions + positions
        path, seen = self._path, self._seen
        while self._budget.positions < goal and len(seen) < _MAX_POSITIONS and not self.lost:
            if not path:
                seen.clear()
                if not self._head_sizes:
                    return
                path.append(iter([self._start(self._head_sizes.pop(0))]))
            state = next(path[-1], None)
            if state is None:
                path.pop()
                self.lost = not path
            elif not state.left:
                path.clear()
                yield state.steps
            else:
                key = state.table | state.wanted << 52 | (state.bottoms | state.undecided) << 104
                tried = seen.get(key)
                if tried is None or state.playable & ~tried:
                    seen[key] = state.playable | (tried or 0)
                    self._budget.spend()
                    path.append(self._successors(state))

    def _start(self, head_size: int) -> _State:
        _, _, table, bottoms, tops, wanted, left, talon, _, playable = self._view.start()
        head, free = talon[:head_size], sum(talon[head_size:])
        # Playing the first free card uncovers the head's last, which so counts as playable.
        playable = playable & ~free | sum(head[-1:])
        return _State(table, bottoms, tops, wanted, left, free, 0, head, playable, b"")

    def _successors(self, state: _State) -> Iterator[_State]:
        top = BIT[self._numbered.reserve[state.left - 1]]
        at_hand = (state.table & with_twins(state.tops) | state.free | top) & ~state.undecided
        if safe := at_hand & self._view.safe_cards[state.wanted]:
            yield self._send_up(state, safe.bit_length() - 1)
            return
        for card in members((state.bottoms | top) & self._numbered.buildable):
            if ready := self._uncover(state, (card + 2) % 52):
                yield self._build(ready, card)
        for card in members(state.wanted):
            yield from self._raise_suit(state, card, top)
        for card in members(state.playable & self._numbered.buildable):
            if ready := self._uncover(state, (card + 2) % 52):
                yield self._build(ready, card)

    def _raise_suit(self, state: _State, card: int, top: int) -> Iterator[_State]:
        """Send up the suit's free cards, for the sake of the first card that is not free."""
        while (bit := BIT[card]) & (state.free | state.undecided):
            if bit & state.undecided:
                if bit & with_twins(state.tops):
                    yield self._send_up(_settle(state, built=card), card)
                state = _settle(state, built=card ^ 1)
            state = self._send_up(state, card)
            if not NEXT_IN_SUIT[card]:
                return
            card = NEXT_IN_SUIT[card].bit_length() - 1
        if bit & (top | state.playable):
            yield self._send_up(state, card)
        elif bit & state.table and (ready := self._uncover(state, card)):
            yield self._send_up(ready, card)

    def _uncover(self, state: _State, card: int) -> _State | None:
        """Have a card of this one's kind uncovered, by the shortest run of free cards."""
        table, bottoms, tops, wanted, left, free, undecided, head, playable, steps = state
        link, run = card, b""
        while not tops & (pair := 3 * UNIT[link]):
            built = free & pair & self._numbered.buildable
            if not built:
                return None
            if built == pair:
                built, undecided = UNIT[link], undecided | pair
            else:
                undecided &= ~pair
            table, free = table | built, free ^ built
            run = bytes([built.bit_length() - 1]) + run
            link = (link + 2) % 52
        tops += UNIT[card] - UNIT[link]
        steps += run
        return _State(table, bottoms, tops, wanted, left, free, undecided, head, playable, steps)

    def _build(self, state: _State, card: int) -> _State:
        table, bottoms, tops, wanted, left, free, undecided, head, playable, steps = state
        bit, arrival = BIT[card], card
        if bit & playable:
            head, playable = self._take(head, bit)
        else:
            left -= 1
            arrival = self._numbered.reserve[left]
            bottoms = (bottoms | BIT[arrival]) ^ bit
        steps += bytes([card])
        table |= BIT[arrival]
        tops += UNIT[arrival] - PARENT_UNIT[card]
        return _State(table, bottoms, tops, wanted, left, free, undecided, head, playable, steps)

    def _send_up(self, state: _State, card: int) -> _State:
        table, bottoms, tops, wanted, left, free, undecided, head, playable, steps = state
        bit = BIT[card]
        if bit & free:
            free ^= bit
        elif bit & playable:
            head, playable = self._take(head, bit)
        elif bit & bottoms:
            left -= 1
            refill = self._numbered.reserve[left]
            table, bottoms = table ^ bit | BIT[refill], bottoms ^ bit | BIT[refill]
            tops += UNIT[refill] - UNIT[card]
        elif bit & table:
            table ^= bit
            tops += PARENT_UNIT[card] - UNIT[card]
        else:
            left -= 1
        steps += bytes([card + UP])
        wanted ^= bit | NEXT_IN_SUIT[card]
        return _State(table, bottoms, tops, wanted, left, free, undecided, head, playable, steps)

    def _take(self, head: Talon, bit: int) -> tuple[Talon, int]:
        at = head.index(bit)
        head = head[:at] + head[at + 1 :]
        return head, playable_cards(head, at, self._numbered.cards_per_draw)


def _settle(state: _State, built: int) -> _State:
    pair = 3 * UNIT[built]
    return state._replace(
        table=state.table & ~pair | BIT[built],
        free=state.free & ~pair | BIT[built ^ 1],
        undecided=state.undecided ^ pair,
        steps=state.steps.replace(bytes([built ^ 1]), bytes([built])),
    )
