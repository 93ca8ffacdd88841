"""The strip of the stock, in the player's language."""

from canfield.engine.advice.stock_strip import StripCard
from canfield.language import tr
from canfield.wording.names import card_name, sentence, the_card


def strip_card_words(shown: StripCard) -> str:
    """For a player who cannot see it."""
    if shown.clicks is None:
        place = tr("out of reach")
    elif shown.clicks:
        place = tr("%n click(s) away", "", shown.clicks)
        place += ", " + tr("on the next pass") if shown.next_pass else ""
    else:
        place = tr("on top of the waste")
    name = card_name(shown.card) if shown.card else tr("card not yet seen")
    return ", ".join([name, place, *([tr("playable")] if shown.playable else [])])


def out_of_reach_words(shown: StripCard, *, passes_are_limited: bool) -> str:
    card = the_card(shown.card) if shown.card else tr("this card")
    words = tr("Drawing alone will not bring {card} on top: another card has to be played first.")
    if passes_are_limited:
        words = tr("Drawing will not bring {card} on top in this pass.")
    return sentence(words.format(card=card))
