"""Deal numbers. A number keeps its cards for ever, so nothing here may change its result."""

from canfield.language import tr
from canfield.rules.cards import DECK, Card, Suit
from canfield.rules.errors import MalformedError, grouped, quoted
from canfield.rules.position import Position
from canfield.rules.rule_sets import STANDARD, RuleSet

MAX_DEAL = 2**31 - 1
MAX_RANDOM_DEAL = 1_000_000
"""New games stay short enough to read out; any larger number can still be asked for."""


def deal(number: int, rules: RuleSet = STANDARD) -> Position:
    """The opening position of a deal. Raises MalformedError outside 1 to MAX_DEAL."""
    if not 1 <= number <= MAX_DEAL:
        raise out_of_range(str(number), too_large=number > 0)
    cards = _shuffle(number)
    if rules.base_rank is None:
        first = [cards[rules.reserve_size]]
    else:
        first = [card for card in cards if card.rank == rules.base_rank]
    for card in first:
        cards.remove(card)
    reserve, others = cards[: rules.reserve_size], cards[rules.reserve_size :]
    return Position(
        rules=rules,
        base=first[0].rank,
        reserve=tuple(reserve),
        foundations=tuple(tuple(first[index : index + 1]) for index in range(len(Suit))),
        columns=tuple((card,) for card in others[: rules.column_count]),
        stock=tuple(reversed(others[rules.column_count :])),
        waste=(),
    )


def out_of_range(number: str, *, too_large: bool) -> MalformedError:
    if too_large:
        message = tr("The deal number {number} is too large: the last deal is {last}.")
    elif number.startswith("-"):
        message = tr("The deal number {number} is negative: deals start at 1.")
    else:
        message = tr("There is no deal zero: deals start at 1.")
    return MalformedError(message.format(number=quoted(number), last=grouped(MAX_DEAL)))


def _shuffle(number: int) -> list[Card]:
    """The FreeCell shuffle."""
    deck, dealt, state = list(DECK), [], number
    for left in range(len(deck), 0, -1):
        state = (state * 214013 + 2531011) & 0x7FFFFFFF
        index = (state >> 16) % left
        dealt.append(deck[index])
        deck[index] = deck[left - 1]
    return dealt
