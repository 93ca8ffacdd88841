"""The game's things in the player's language: cards, piles, moves and times."""

from canfield.engine.game import Game
from canfield.engine.side_game import SideGame
from canfield.language import tr
from canfield.rules import Card, Move, Pile, Position, Suit
from canfield.rules.cards import ACE, JACK, KING, QUEEN
from canfield.rules.moves import COLUMNS, DRAW, FOUNDATIONS


def rank_name(rank: int) -> str:
    names = {ACE: tr("ace"), JACK: tr("jack"), QUEEN: tr("queen"), KING: tr("king")}
    return names.get(rank, str(rank))


def card_name(card: Card) -> str:
    suits = {
        Suit.CLUBS: tr("clubs"),
        Suit.DIAMONDS: tr("diamonds"),
        Suit.HEARTS: tr("hearts"),
        Suit.SPADES: tr("spades"),
    }
    return tr("{rank} of {suit}").format(rank=rank_name(card.rank), suit=suits[card.suit])


def the_card(card: Card) -> str:
    """A card's name with its article, which in French depends on the rank."""
    articles = {ACE: tr("the {card}", "ace"), QUEEN: tr("the {card}", "queen")}
    return articles.get(card.rank, tr("the {card}")).format(card=card_name(card))


def pile_name(pile: Pile) -> str:
    if pile in COLUMNS:
        return tr("Column {number}").format(number=COLUMNS.index(pile) + 1)
    if pile in FOUNDATIONS:
        return tr("Foundation {number}").format(number=FOUNDATIONS.index(pile) + 1)
    return {Pile.STOCK: tr("Stock"), Pile.WASTE: tr("Waste"), Pile.RESERVE: tr("Reserve")}[pile]


def passes_left(position: Position) -> list[str]:
    """What the stock has to say where passes are limited, in one or two short phrases."""
    left = position.redeals_left
    if left is None:
        return []
    if position.refusal(DRAW):
        return [tr("No pass left")]
    if not left:
        passes = tr("One pass only") if position.rules.passes == 1 else tr("Last pass")
    elif position.stock:
        passes = tr("Pass {place} of {count}").format(
            place=position.redeals + 1, count=position.rules.passes
        )
    else:
        passes = tr("%n more pass(es)", "", left)
    size = tr("Draws %n card(s)", "", position.next_draw_size)
    return [passes, size] if position.rules.draw_shrinks else [passes]


def game_name(deal: int) -> str:
    return tr("Game no. {deal}").format(deal=deal)


def game_title(game: Game) -> str:
    return game.title() if isinstance(game, SideGame) and game.title else game_name(game.deal)


def move_count(count: int) -> str:
    return tr("%n move(s)", "", count)


def duration(milliseconds: int) -> str:
    minutes, seconds = divmod(milliseconds // 1000, 60)
    hours, minutes = divmod(minutes, 60)
    return f"{hours}:{minutes:02}:{seconds:02}" if hours else f"{minutes}:{seconds:02}"


def percent(share: float) -> str:
    """Only a certainty reads as 0 or 100."""
    rate = round(100 * share)
    return tr("{rate}%").format(rate=rate if share in (0, 1) else min(max(rate, 1), 99))


def signed(score: int) -> str:
    return f"{score:+}".replace("-", "−") if score else "0"


def level_name(level: str) -> str:
    return {"easy": tr("Easy"), "medium": tr("Medium"), "hard": tr("Hard")}[level]


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def move_phrase(position: Position, move: Move) -> str:
    """A move of cards, as in "the 7 of hearts on the 8 of spades"."""
    card = the_card(position.lead_card(move))
    if move.size > 1:
        card = tr("{card} and its run").format(card=card)
    if move.target is Pile.FOUNDATION:
        return tr("{card} to its foundation").format(card=card)
    if column := position.cards(move.target):
        return tr("{card} on {other}").format(card=card, other=the_card(column[-1]))
    return tr("{card} to an empty column").format(card=card)


def move_in_words(position: Position, move: Move) -> str:
    """Any move that is about to be made, as a sentence."""
    if move == DRAW:
        return tr("Draw.") if position.stock else tr("Turn the waste over.")
    if move.target is Pile.FOUNDATION:
        return tr("Send {card} up.").format(card=the_card(position.lead_card(move)))
    return tr("Play {move}.").format(move=move_phrase(position, move))


def move_report(before: Position, move: Move) -> str:
    """What a move did and which card it turned up, for a player who cannot see the table."""
    after = before.stages(move)[0]
    if move == DRAW and not after.waste:
        return tr("The waste is turned over.")
    parts = [] if move == DRAW else [sentence(move_phrase(before, move))]
    refilled = move.source in COLUMNS and after.reserve != before.reserve
    for pile in (Pile.WASTE if move == DRAW else move.source, *[Pile.RESERVE] * refilled):
        cards = after.cards(pile)
        parts.append(f"{pile_name(pile)}, {card_name(cards[-1]) if cards else tr('empty')}")
    return ". ".join(parts) + "."
