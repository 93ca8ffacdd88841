"""Why a plan begins as it does, and what it is for. All of it is read from the plan itself."""

from enum import Enum, auto
from functools import reduce
from typing import NamedTuple

from canfield.rules import Card, Move, Pile, Position
from canfield.rules.moves import COLUMNS, DRAW, Moves
from canfield.rules.plain_moves import (
    covered_base_card,
    joined_round_the_corner,
    progress_moves,
    reserve_moves,
    stock_cycle,
)
from canfield.rules.position import Cards
from canfield.rules.safe_moves import safe_move

_MOST_CARDS_ON_THE_WAY = 2


class Reason(Enum):
    """For the first move. Those with a note are about a card."""

    SEES_STOCK = auto()
    SEES_STOCK_FIRST = auto()  # before playing it
    REACHES = auto()  # on top of the waste
    REACHES_SOME_CARD = auto()
    WINS = auto()
    EMPTIES_RESERVE = auto()
    SHOWS_RESERVE = auto()
    FREES_COLUMN = auto()  # for the reserve's
    JOINS = auto()  # the same, by building on a base-rank card
    PREPARES_JOIN = auto()
    UNDOES_JOIN = auto()  # the base-rank card that then goes up
    LETS_UP = auto()  # that it uncovers
    UNCOVERS = auto()  # that it uncovers
    SUPPORTS = auto()  # that is then built on the one played
    PRECEDES = auto()  # that then follows it up
    SHIFTS = auto()  # that the plan could not reach otherwise
    MAY_SUPPORT = auto()
    """A card that is hidden in the reserve could lie on it."""
    EMPTIES_COLUMN = auto()
    IS_SAFE = auto()
    STARTS_FOUNDATION = auto()
    GOES_UP = auto()
    LEAVES_WASTE = auto()
    SERVES_THE_AIM = auto()
    """Nothing more can be said of it than what the plan is for."""


class Goal(Enum):
    RESERVE = auto()
    """The reserve's card is built on a column."""
    RESERVE_UP = auto()
    COLUMN = auto()
    """The reserve's card leaves it by refilling a column."""
    RESERVE_AFTERWARDS = auto()
    """It could leave at once, but other cards are to be played first."""
    FOUNDATION = auto()
    FINISH = auto()
    """The columns are put in order, so that the cards go up by themselves."""
    MORE_CARDS = auto()
    """All that is left to hope for in a lost game."""


class Aim(NamedTuple):
    goal: Goal
    card: Card | None
    through: tuple[Card, ...] = ()
    """The last cards that lead to it, those that the reason names apart."""
    cards_up: int = 0
    """How many more, for `Goal.MORE_CARDS`."""


class Holding(Enum):
    SUPPORTS = auto()
    """The plan builds the other card on it."""
    HIDES = auto()
    """Sending it up would shift the stock, and put the other card out of the plan's reach."""
    IS_BUILT = auto()
    """The plan plays it to a column."""
    GOES_UP_LATER = auto()
    SHIFTS = auto()
    """It would change the cards that come on top in the next passes."""
    MAY_SUPPORT = auto()
    """A card that is hidden in the reserve could lie on it."""


class HeldBack(NamedTuple):
    """A card that could go up, and that a draw passes over."""

    card: Card
    why: Holding
    other: Card | None = None


class Explanation(NamedTuple):
    reason: Reason
    card: Card | None = None
    held_back: HeldBack | None = None
    aim: Aim | None = None

    @property
    def cards(self) -> tuple[Card, ...]:
        """Those to point at. The aim's are left out, so that the next step stands out."""
        other = self.held_back.other if self.held_back else None
        return tuple(dict.fromkeys(filter(None, (self.card, other))))

    def reason_alone(self) -> "Explanation":
        if self.reason is Reason.SEES_STOCK_FIRST:
            return Explanation(Reason.SEES_STOCK)
        return Explanation(self.reason, self.card)


class _Play(NamedTuple):
    """A move of cards."""

    before: Position
    move: Move
    card: Card
    onto: Card | None

    @property
    def goes_up(self) -> bool:
        return self.move.target is Pile.FOUNDATION


def explain(
    position: Position, plan: Moves, *, stock_is_new: bool = False, is_lost: bool = False
) -> Explanation:
    """`stock_is_new` while some of it has not been turned."""
    plays, end = _plays(position, plan), reduce(Position.play, plan, position)
    waiting = () if stock_is_new else position.reserve[:-1]  # known as a set after one pass
    if plan[0] == DRAW:
        why = _why_draw(position, plan, plays, stock_is_new, waiting)
    else:
        why = Explanation(*_why_play(plays[0], plays[1:], plan, end.won, waiting))
    if is_lost:
        more = end.cards_up - position.cards_up
        aim = Aim(Goal.MORE_CARDS, None, cards_up=more) if more else None
    elif position.frees_reserve(plan[0]) or why.reason is Reason.WINS:
        aim = None
    else:
        named = {why.card, plays[0].card if plan[0] != DRAW else None}
        aim = _aim(position, plays, named, end.won)
    if aim and why.held_back and why.held_back.card == aim.card:
        why = why._replace(held_back=None)  # the aim says when it is to be played
    elif aim and why.held_back:
        aim = aim._replace(through=())  # enough cards are named already
    if aim and why.reason in (Reason.GOES_UP, Reason.LEAVES_WASTE):
        why = Explanation(Reason.SERVES_THE_AIM)
    return why._replace(aim=aim)


def _plays(position: Position, plan: Moves) -> list[_Play]:
    """Until a card leaves the reserve: what follows is for the next one."""
    plays = []
    for move in plan:
        if move != DRAW:
            onto = next(reversed(position.cards(position.landing(move))), None)
            plays.append(_Play(position, move, position.lead_card(move), onto))
        if position.frees_reserve(move):
            break
        position = position.play(move)
    return plays


def _why_draw(
    position: Position, plan: Moves, plays: list[_Play], is_new: bool, waiting: Cards
) -> Explanation:
    going_up = [it for it in position.legal_moves() if it.target is Pile.FOUNDATION]
    reached = _card_drawn_to(position, plan)
    if reached or not is_new:
        why = Explanation(Reason.REACHES if reached else Reason.REACHES_SOME_CARD, reached)
    elif position.redeals_left is None and (moves := going_up or list(progress_moves(position))):
        return Explanation(Reason.SEES_STOCK_FIRST, position.lead_card(moves[0]))
    else:
        why = Explanation(Reason.SEES_STOCK)
    held = (_why_hold(position, move, plays, waiting) for move in going_up)
    return why._replace(held_back=next(filter(None, held), None))


def _why_hold(
    position: Position, move: Move, plays: list[_Play], waiting: Cards
) -> HeldBack | None:
    card, from_waste = position.lead_card(move), move.source is Pile.WASTE
    if guest := next((it.card for it in plays if it.onto == card and not it.goes_up), None):
        return HeldBack(card, Holding.SUPPORTS, guest)
    own = next((it for it in plays if it.card == card), None)
    if own and not own.goes_up:
        return HeldBack(card, Holding.IS_BUILT)
    others = [it for it in plays if it.card != card]
    if from_waste and (missed := _first_missed(position.play(move), others)):
        return HeldBack(card, Holding.HIDES, missed)
    if own:
        return HeldBack(card, Holding.GOES_UP_LATER)
    if from_waste:
        changed = _tops_of_next_pass(position) ^ _tops_of_next_pass(position.play(move))
        return HeldBack(card, Holding.SHIFTS) if position.stock and changed - {card} else None
    if move.source in COLUMNS and any(position.can_lie_on(it, card) for it in waiting):
        return HeldBack(card, Holding.MAY_SUPPORT)
    return None


def _tops_of_next_pass(position: Position) -> set[Card]:
    if position.redeals_left == 0:
        return set()
    cards = position.waste + position.stock[::-1]
    size = position.rules.draw_size(position.redeals + 1)
    return {*cards[size - 1 :: size], *cards[-1:]}


def _card_drawn_to(position: Position, plan: Moves) -> Card | None:
    """The waste's top card after the plan's first draws, if it is played before the next one."""
    clicks = next((count for count, move in enumerate(plan) if move != DRAW), len(plan))
    for move in plan[clicks:]:
        if move.source is Pile.WASTE:
            return reduce(Position.play, plan[:clicks], position).waste[-1]
        if move == DRAW:
            break
    return None


def _why_play(
    first: _Play, later: list[_Play], plan: Moves, wins: bool, waiting: Cards
) -> tuple[Reason, Card | None]:
    position, move = first.before, first.move
    after = position.play(move)
    if after.won:
        return Reason.WINS, None
    if move.source is Pile.RESERVE:
        if position.rules.reserve_face_up and after.reserve:
            return Reason.UNCOVERS, after.reserve[-1]
        return Reason.SHOWS_RESERVE if after.reserve else Reason.EMPTIES_RESERVE, None
    corner = covered_base_card(position, move)
    if corner and corner == joined_round_the_corner(position, plan):
        if position.frees_reserve(move):
            return Reason.JOINS, position.reserve[-1]
        if not position.empties_column(move):
            return Reason.PREPARES_JOIN, None
    if position.frees_reserve(move):
        return Reason.FREES_COLUMN, position.reserve[-1]
    if base := _base_card_freed(after, move, later, wins):
        return Reason.UNDOES_JOIN, base
    return _what_it_allows(first, later, after) or _what_it_does(first, waiting)


def _base_card_freed(after: Position, move: Move, later: list[_Play], wins: bool) -> Card | None:
    """A base-rank card that the move uncovers in a column, and that then goes up."""
    card = after.cards(move.source)[-1:] if move.source in COLUMNS else ()
    if not card or card[0].rank != after.base:
        return None
    next_use = next((it for it in later if card[0] in (it.card, it.onto)), None)
    return card[0] if (next_use.goes_up if next_use else wins) else None


def _what_it_allows(
    first: _Play, later: list[_Play], after: Position
) -> tuple[Reason, Card] | None:
    """The first of the later plays that needs this one."""
    position, source = first.before, first.move.source
    top, uncovered = position.cards(source)[-1], after.cards(source)[-1:]
    missed = _first_missed(position, later) if source is Pile.WASTE else None
    for play in later:
        stays_uncovered = play.before.cards(source) == after.cards(source)
        if stays_uncovered and (play.card,) == uncovered:
            return Reason.LETS_UP if play.goes_up else Reason.UNCOVERS, play.card
        if stays_uncovered and (play.onto,) == uncovered:
            return Reason.UNCOVERS, uncovered[0]
        if play.onto == top and play.goes_up == first.goes_up:
            return Reason.PRECEDES if play.goes_up else Reason.SUPPORTS, play.card
        if play.card == missed and missed in position.stock:
            return Reason.SHIFTS, play.card
        if play.card == first.card:
            break
    return None


def _first_missed(position: Position, plays: list[_Play]) -> Card | None:
    """The first of their cards from the waste that drawing would not reach, from this position."""
    for card in (it.card for it in plays if it.move.source is Pile.WASTE):
        drawn = next((it for it in stock_cycle(position) if it.waste[-1:] == (card,)), None)
        if drawn is None:
            return card
        position = drawn._replace(waste=drawn.waste[:-1])
    return None


def _what_it_does(play: _Play, waiting: Cards) -> tuple[Reason, Card | None]:
    position, move = play.before, play.move
    if play.goes_up and play.card.rank == position.base:
        return Reason.STARTS_FOUNDATION, None
    if move == safe_move(position):
        return Reason.IS_SAFE, None
    if position.empties_column(move):
        return Reason.EMPTIES_COLUMN, None
    if play.goes_up:
        return Reason.GOES_UP, None
    if move.source is Pile.WASTE:
        supports = any(position.can_lie_on(it, play.card) for it in waiting)
        return Reason.MAY_SUPPORT if supports else Reason.LEAVES_WASTE, None
    return Reason.UNCOVERS, position.cards(move.source)[-move.size - 1]


def _aim(position: Position, plays: list[_Play], named: set[Card | None], wins: bool) -> Aim | None:
    """The reserve's card if the plan gets it out, or else the next card to go up."""
    if not (plays and plays[-1].before.frees_reserve(plays[-1].move)):
        card = next((it.card for it in plays if it.goes_up), None)
        if card is None:
            return Aim(Goal.FINISH, None) if wins else None
        return None if card in named else Aim(Goal.FOUNDATION, card)
    card, last = position.reserve[-1], plays[-1]
    goal = Goal.COLUMN if last.card != card else Goal.RESERVE_UP if last.goes_up else Goal.RESERVE
    at_once = reserve_moves(position)
    if last.move in at_once or (goal is Goal.RESERVE and at_once):
        goal, way = Goal.RESERVE_AFTERWARDS, [it.card for it in plays[:-1]]
    else:
        way = _chain(plays)
    last_ones = [it for it in dict.fromkeys(way) if it != card][-_MOST_CARDS_ON_THE_WAY:]
    through = tuple(it for it in last_ones if it not in named)
    return Aim(goal, card, through) if through or card not in named else None


def _chain(plays: list[_Play]) -> list[Card]:
    """The cards that lead to the last play: each places or uncovers the one that the next needs."""
    chain = [plays[-1]]
    for play in reversed(plays[:-1]):
        pile, needs = play.before.cards(play.move.source), chain[0]
        uncovered = pile[: -play.move.size][-1:] if play.move.source in COLUMNS else ()
        if needs.onto in (pile[-1], *uncovered) or (needs.card,) == uncovered:
            chain.insert(0, play)
    return [it.card for it in chain]
