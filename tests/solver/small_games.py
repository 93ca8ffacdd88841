"""Random late positions, and a search that prunes nothing to judge them by."""

from canfield.rules import Card, Position, Suit
from canfield.rules.cards import rank_above


def late_position(chance, rules, most_cards=11):
    """Some have a reserve, some have empty columns, and some have a buried base-rank card."""
    base = chance.randint(1, 13)
    suits = chance.sample(list(Suit), 4)
    runs = [[Card((base + step - 1) % 13 + 1, suit) for step in range(13)] for suit in suits]
    whole_suit = chance.random() < 0.3
    missing = [13 * whole_suit, 1, 1, 0]
    for _ in range(chance.randint(1, max(1, most_cards - 9 * whole_suit))):
        index = chance.randrange(4)
        missing[index] = min(missing[index] + 1, 12 if index else 13)
    foundations = [tuple(run[: 13 - count]) for run, count in zip(runs, missing, strict=True)]
    loose = [card for run, up in zip(runs, foundations, strict=True) for card in run[len(up) :]]
    chance.shuffle(loose)
    if whole_suit:
        loose.sort(key=lambda card: card.rank == base)
    columns = [_column(loose, base, rules, chance) for _ in range(chance.choice([2, 3, 4, 4, 4]))]
    columns += [()] * (4 - len(columns))
    reserve = chance.randint(0, len(loose)) if all(columns) and chance.random() < 0.7 else 0
    waste = chance.randint(reserve, len(loose))
    return Position(
        rules,
        base,
        reserve=tuple(loose[:reserve]),
        foundations=tuple(sorted(foundations, key=len, reverse=True)),
        columns=tuple(columns),
        stock=tuple(loose[waste:]),
        waste=tuple(loose[reserve:waste]),
    )


def long_column_position(chance, rules):
    """No card is up but one, and the first column holds every rank in both colours."""
    deck = [Card(rank, suit) for rank in range(1, 14) for suit in Suit]
    chance.shuffle(deck)
    first = deck.pop()
    columns = [_column(deck, first.rank, rules, chance, chance.randint(25, 40))]
    for _ in range(3):
        columns.append(_column(deck, first.rank, rules, chance, chance.randint(1, 6)))
    reserve = chance.choice([0, 1, 3]) if all(columns) else 0
    foundations = ((first,), (), (), ())
    return Position(
        rules,
        first.rank,
        tuple(deck[:reserve]),
        foundations,
        tuple(columns),
        (),
        tuple(deck[reserve:]),
    )


def plainly_winnable(position, max_positions):
    """Try every legal move everywhere. None when there are too many positions."""
    seen, open_positions = {position}, [position]
    while open_positions and len(seen) < max_positions:
        position = open_positions.pop()
        for move in sorted(position.legal_moves(), key=lambda move: move.target == "f"):
            after = position.play(move)
            if after.won:
                return True
            after = after._replace(columns=tuple(sorted(after.columns)))
            if after not in seen:
                seen.add(after)
                open_positions.append(after)
    return None if open_positions else False


def wins(position, moves):
    for move in moves:
        if position.refusal(move) is not None:
            return False
        position = position.play(move)
    return position.won


def _column(loose, base, rules, chance, length=None):
    column = [loose.pop()] if loose else []
    length = length or chance.choice([1, 1, 2, 3, 5])
    while 0 < len(column) < length and (rules.builds_on_base or column[-1].rank != base):
        top = column[-1]
        fits = [card for card in loose if rank_above(card.rank) == top.rank and card.red != top.red]
        if not fits:
            break
        loose.remove(fits[0])
        column.append(fits[0])
    return tuple(column)
