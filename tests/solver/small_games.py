"""Random late positions, and a search that prunes nothing to judge them by."""

from canfield.rules import RULE_SETS, Building, Card, Pile, Position, RuleSet, Suit, deal
from canfield.rules.moves import DRAW

RULE_NAMES = [*RULE_SETS, "random"]


def random_rules(chance):
    """Nearly always a combination that does not ship."""
    passes = chance.choice([None, 1, 1, 2, 4])
    return RuleSet(
        "random",
        chance.randint(1, 4),
        chance.random() < 0.7,
        building=chance.choice(list(Building)),
        whole_columns=chance.random() < 0.25,
        passes=passes,
        draw_shrinks=passes is not None and chance.random() < 0.5,
        reserve_size=chance.randint(0, 16),
        refills=chance.random() < 0.7,
        column_count=chance.choice([1, 2, 2, 3, 3, 4]),
        base_rank=chance.choice([None, None, 1, 7]),
    )


def rule_sets(chance, name, count):
    """For one of RULE_NAMES: that many of a variant, or several times as many random rules."""
    if name in RULE_SETS:
        return [RULE_SETS[name]] * count
    return [random_rules(chance) for _ in range(6 * count)]


def varied_positions(chance, rule_sets):
    """Under each of the rules: one early in a game, two late, and one with a long column."""
    for rules in rule_sets:
        position = deal(chance.randint(1, 10**6), rules)
        for _ in range(chance.randrange(25)):
            if legal := list(position.legal_moves()):
                position = position.play(chance.choice(legal))
        yield position
        yield late_position(chance, rules, most_cards=12)
        yield late_position(chance, rules, most_cards=35)
        if rules.base_rank is None:
            yield long_column_position(chance, rules)


def late_position(chance, rules, most_cards=11):
    """Some have a reserve, some have empty columns, and some have a buried base-rank card."""
    base = rules.base_rank or chance.randint(1, 13)
    suits = chance.sample(list(Suit), 4)
    runs = [[Card((base + step - 1) % 13 + 1, suit) for step in range(13)] for suit in suits]
    whole_suit = chance.random() < 0.3 and rules.base_rank is None
    missing = [13 * whole_suit, 1, 1, 0]
    for _ in range(chance.randint(1, max(1, most_cards - 9 * whole_suit))):
        index = chance.randrange(4)
        missing[index] = min(missing[index] + 1, 12 if index else 13)
    foundations = [tuple(run[: 13 - count]) for run, count in zip(runs, missing, strict=True)]
    loose = [card for run, up in zip(runs, foundations, strict=True) for card in run[len(up) :]]
    chance.shuffle(loose)
    if whole_suit:
        loose.sort(key=lambda card: card.rank == base)
    count = max(1, rules.column_count - chance.choice([2, 1, 0, 0, 0]))
    columns = [_column(loose, base, rules, chance) for _ in range(count)]
    columns += [()] * (rules.column_count - count)
    has_reserve = (all(columns) or not rules.refills) and chance.random() < 0.7
    reserve = chance.randint(0, len(loose)) if has_reserve else 0
    waste = chance.randint(reserve, len(loose))
    return Position(
        rules,
        base,
        reserve=tuple(loose[:reserve]),
        foundations=tuple(sorted(foundations, key=len, reverse=True)),
        columns=tuple(columns),
        stock=tuple(loose[waste:]),
        waste=tuple(loose[reserve:waste]),
        redeals=chance.randrange(rules.passes) if rules.passes else 0,
    )


def played_position(chance, rules):
    """Near the end of a careless game, which is nearly always lost by then."""
    positions = [deal(chance.randint(1, 10**6), rules)]
    while len(positions) < 150 and (position := positions[-1]).next_draw_size:
        moves = [*position.moves_from(Pile.RESERVE), *position.moves_from(Pile.WASTE), DRAW]
        positions.append(position.play(moves[0] if chance.random() < 0.7 else DRAW))
    return chance.choice(positions[-6:])


def long_column_position(chance, rules):
    """No card is up but one, and the first column holds every rank in both colours."""
    deck = [Card(rank, suit) for rank in range(1, 14) for suit in Suit]
    chance.shuffle(deck)
    first = deck.pop()
    columns = [_column(deck, first.rank, rules, chance, chance.randint(25, 40))]
    for _ in range(rules.column_count - 1):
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


def plainly_most_up(position, max_positions):
    """The most cards that any line sends up. None when there are too many positions."""
    seen, open_positions = {position}, [position]
    while open_positions and len(seen) < max_positions:
        position = open_positions.pop()
        for after in map(position.play, position.legal_moves()):
            after = after._replace(columns=tuple(sorted(after.columns)))
            if after not in seen:
                seen.add(after)
                open_positions.append(after)
    return None if open_positions else max(position.cards_up for position in seen)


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
        fits = [card for card in loose if rules.follows(card, column[-1])]
        if not fits:
            break
        loose.remove(fits[0])
        column.append(fits[0])
    return tuple(column)
