"""Depth-first search."""

from canfield.solver.budget import Budget
from canfield.solver.card_sets import (
    ALL,
    BIT,
    FIRST_TWINS,
    NEXT_IN_SUIT,
    PARENT_UNIT,
    UNIT,
    Layout,
    set_of,
)
from canfield.solver.safe_cards import SafeCards

Step = tuple[int, bool]


def find_win(layout: Layout, budget: Budget) -> list[Step] | None:
    reserve, draw, buildable = layout.reserve, layout.cards_per_draw, layout.buildable
    safe_cards = SafeCards(buildable)
    dead: dict[int, int] = {}
    steps: list[Step] = []
    spend = budget.spend

    def reach(talon: tuple[int, ...], waste: int) -> int:
        if not talon:
            return 0
        cards = sum(talon[draw - 1 :: draw]) | talon[-1]
        return cards | sum(talon[waste - 1 :: draw]) if waste % draw else cards

    def finish(table: int, wanted: int, talon: tuple[int, ...], waste: int, playable: int) -> bool:
        if not wanted:
            return True
        key = table | wanted << 52
        tried = dead.get(key)
        if tried is not None:
            playable &= ~tried
            if not playable:
                return False
        spend()
        counts = (table | table >> 1) & FIRST_TWINS | table & table << 1 & ~FIRST_TWINS
        places = (counts >> 2 | (counts & 3) << 50) & buildable
        if (counts & ~places).bit_count() < 4:
            fits = liftable = ALL
        else:
            fits = places & ~counts
            fits = ((fits | fits >> 1) & FIRST_TWINS) * 3
            liftable = counts & buildable
            liftable = counts & ~(liftable << 2 | liftable >> 50)
            liftable = ((liftable | liftable >> 1) & FIRST_TWINS) * 3
        up = table & wanted & liftable
        safe = up & safe_cards[wanted]
        if safe:
            up = safe & -safe
        while up:
            card = up.bit_length() - 1
            bit = BIT[card]
            up ^= bit
            if finish(table ^ bit, wanted ^ bit | NEXT_IN_SUIT[card], talon, waste, playable):
                steps.append((card, True))
                return True
        if not safe:
            for goes_up, cards in ((True, playable & wanted), (False, playable & fits)):
                if cards:
                    for bit in talon[waste - 1 :] + talon[: waste - 1]:
                        if bit & cards:
                            card = bit.bit_length() - 1
                            at = talon.index(bit)
                            rest = talon[:at] + talon[at + 1 :]
                            if (
                                finish(
                                    table,
                                    wanted ^ bit | NEXT_IN_SUIT[card],
                                    rest,
                                    at,
                                    reach(rest, at),
                                )
                                if goes_up
                                else finish(table | bit, wanted, rest, at, reach(rest, at))
                            ):
                                steps.append((card, goes_up))
                                return True
        dead[key] = playable | (tried or 0)
        return False

    def clear(
        table: int,
        bottoms: int,
        tops: int,
        wanted: int,
        left: int,
        talon: tuple[int, ...],
        waste: int,
        playable: int,
    ) -> bool:
        if not left:
            return finish(table, wanted, talon, waste, playable)
        key = table | wanted << 52 | bottoms << 104
        tried = dead.get(key)
        if tried is not None:
            playable &= ~tried
            if not playable:
                return False
        spend()
        liftable = ((tops | tops >> 1) & FIRST_TWINS) * 3
        fits = (liftable >> 2 | (liftable & 3) << 50) & buildable
        top = reserve[left - 1]
        top_bit = BIT[top]
        up = (table & liftable | top_bit) & wanted
        safe = up & safe_cards[wanted]
        if safe:
            up = safe & -safe
            fits = 0
        while up:
            card = up.bit_length() - 1
            bit = BIT[card]
            up ^= bit
            after = wanted ^ bit | NEXT_IN_SUIT[card]
            if card == top:
                won = clear(table, bottoms, tops, after, left - 1, talon, waste, playable)
            elif bit & bottoms:
                won = clear(
                    table ^ bit | top_bit,
                    bottoms ^ bit | top_bit,
                    tops - UNIT[card] + UNIT[top],
                    after,
                    left - 1,
                    talon,
                    waste,
                    playable,
                )
            else:
                won = clear(
                    table ^ bit,
                    bottoms,
                    tops - UNIT[card] + PARENT_UNIT[card],
                    after,
                    left,
                    talon,
                    waste,
                    playable,
                )
            if won:
                steps.append((card, True))
                return True
        cards = (bottoms | top_bit) & fits
        while cards:
            card = cards.bit_length() - 1
            bit = BIT[card]
            cards ^= bit
            if clear(
                table | top_bit,
                (bottoms | top_bit) ^ bit,
                tops - PARENT_UNIT[card] + UNIT[top],
                wanted,
                left - 1,
                talon,
                waste,
                playable,
            ):
                steps.append((card, False))
                return True
        if not safe:
            for goes_up, cards in ((True, playable & wanted), (False, playable & fits)):
                while cards:
                    card = cards.bit_length() - 1
                    bit = BIT[card]
                    cards ^= bit
                    at = talon.index(bit)
                    rest = talon[:at] + talon[at + 1 :]
                    if goes_up:
                        won = clear(
                            table,
                            bottoms,
                            tops,
                            wanted ^ bit | NEXT_IN_SUIT[card],
                            left,
                            rest,
                            at,
                            reach(rest, at),
                        )
                    else:
                        won = clear(
                            table | bit,
                            bottoms,
                            tops - PARENT_UNIT[card] + UNIT[card],
                            wanted,
                            left,
                            rest,
                            at,
                            reach(rest, at),
                        )
                    if won:
                        steps.append((card, goes_up))
                        return True
        if len(dead) > 1_000_000:
            dead.clear()
        dead[key] = playable | (tried or 0)
        return False

    columns = [column for column in layout.columns if column]
    talon = tuple(BIT[card] for card in layout.talon)
    try:
        won = clear(
            sum(map(set_of, columns)),
            set_of(column[0] for column in columns),
            sum(UNIT[column[-1]] for column in columns),
            layout.wanted,
            len(reserve),
            talon,
            layout.waste_size,
            reach(talon, layout.waste_size),
        )
    finally:
        dead.clear()
    return steps[::-1] if won else None
