"""`canfield show`: a position, as text or JSON."""

import json
from argparse import Namespace

from canfield.cli.arguments import deal_texts, link_of
from canfield.language import tr
from canfield.rules import Position
from canfield.rules.cards import RANK_LETTERS
from canfield.rules.position import Cards
from canfield.rules.rule_words import rules_name
from canfield.wording.names import game_name, pile_name, rank_name


def run(arguments: Namespace) -> int:
    link = link_of(arguments, deal_texts(arguments))
    position = link.position()
    print(
        json.dumps(as_json(link.deal, position))
        if arguments.json
        else _as_text(link.deal, position)
    )
    return 0


def as_json(deal: int, position: Position) -> dict[str, object]:
    left = position.redeals_left
    return {
        "deal": deal,
        "rules": position.rules.name,
        "base": RANK_LETTERS[position.base - 1],
        "reserve": _names(position.reserve),
        "foundations": [_names(cards) for cards in position.foundations],
        "columns": [_names(cards) for cards in position.columns],
        "stock": _names(position.stock),
        "waste": _names(position.waste),
        "won": position.won,
        **({} if left is None else {"redeals_left": left}),
        "legal": _legal(position),
    }


def _as_text(deal: int, position: Position) -> str:
    rows = {pile_name(pile): _names(position.cards(pile)) for pile in position.rules.piles}
    rows[tr("Legal moves")] = _legal(position)
    base = tr("Base rank: {rank}").format(rank=rank_name(position.base))
    heading = [game_name(deal), rules_name(position.rules), base, *[tr("Won")] * position.won]
    if position.redeals_left is not None:
        heading.append(tr("Redeals left: {count}").format(count=position.redeals_left))
    if position.rules.scored:
        heading.append(tr("Score: {score}").format(score=position.score))
    lines = (f"{name:14}{' '.join(words) or '-'}" for name, words in rows.items())
    return "\n".join([" · ".join(heading), *lines])


def _names(cards: Cards) -> list[str]:
    return [str(card) for card in cards]


def _legal(position: Position) -> list[str]:
    return sorted(map(str, position.legal_moves()))
