"""A limit to what the last pass can bring: the result of a player who never covers a card.

Once a kind is uncovered it stays so, whatever is built on it or goes up. No move then spoils
another, so playing each card as soon as possible is best, and there is nothing to search. He is
never behind a real player: if he neither clears the reserve nor beats the best result, the position
can be dropped, and the cards that he could not place count as lacking.
"""

from canfield.solver.search.any_rules.column_sets import ColumnSets
from canfield.solver.search.any_rules.numbering import Numbering
from canfield.solver.search.any_rules.talon_row import TalonRow
from canfield.solver.search.bitset.card_sets import BIT


class Optimist:
    def __init__(
        self, numbering: Numbering, columns: ColumnSets, reserve: bytes, row: TalonRow
    ) -> None:
        self._numbering = numbering
        self._columns = columns
        self._reserve = reserve
        self._row = row

    def falls_short(
        self, shape: int, left: int, wanted: int, talon: int, top: int, goal: int
    ) -> int | None:
        """The cards that lacked a place, if he neither sends up `goal` more nor clears the reserve.

        Otherwise None. The columns must still be refilled, and a click must turn one card.
        """
        numbering, reserve, (row, up_to) = self._numbering, self._reserve, self._row
        kinds, guests, next_in_suit = numbering.kinds, numbering.guests, numbering.next_in_suit
        table, bottoms, uncovered = self._columns.cards(shape)
        fitting = numbering.children(uncovered) & numbering.buildable
        built = table ^ bottoms
        next_reserve_card = BIT[reserve[left - 1]]
        keys = bottoms | next_reserve_card  # playing any of these takes a card from the reserve
        unbuilt = 0  # sent up from the waste, where it could also have waited for a place
        turned, lacking, covered = top, 0, 0

        while goal:
            if cards := wanted & table & uncovered:
                card = cards.bit_length() - 1
                bit = BIT[card]
                wanted ^= bit | next_in_suit[card]
                goal -= 1
                if bit & built:
                    uncovered |= numbering.parents(kinds[card])
                    fitting |= kinds[card] & numbering.buildable
                if not bit & keys:
                    continue
                keys ^= bit
            elif cards := keys & fitting or next_reserve_card & wanted:
                keys ^= cards & -cards
            elif cards := unbuilt & fitting:
                card = cards.bit_length() - 1
                unbuilt ^= BIT[card]
                uncovered |= kinds[card]
                fitting |= guests[card]
                continue
            else:
                useful = (fitting | wanted) & talon
                bit = row[top]
                if not bit & useful:
                    lacking |= keys | bit
                    covered |= wanted & table
                    stock = talon & ~up_to[turned]
                    if not stock & useful:
                        return lacking | stock | numbering.children(numbering.whole_kinds(covered))
                    top = turned + 1
                    while not (bit := row[top]) & useful:
                        top += 1
                    lacking |= stock & up_to[top - 1]
                    turned = top
                talon ^= bit
                while not row[top] & talon:
                    top -= 1
                card = bit.bit_length() - 1
                if bit & fitting:
                    table |= bit
                    uncovered |= kinds[card]
                    fitting |= guests[card]
                else:
                    wanted ^= bit | next_in_suit[card]
                    goal -= 1
                    unbuilt |= bit
                    lacking |= bit
                continue

            left -= 1
            if not left:
                break
            card = reserve[left]
            table |= next_reserve_card
            uncovered |= kinds[card]
            fitting |= guests[card]
            next_reserve_card = BIT[reserve[left - 1]]
            keys |= next_reserve_card
        return None
