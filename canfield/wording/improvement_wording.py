"""Answers "am I getting better?" in the player's language."""

from canfield.engine.results.improvement import LEAST_GAMES, Direction, Improvement, Match, Weakness
from canfield.language import tr
from canfield.solver.thumb_rules import Rule


def trend_words(improvement: Improvement) -> tuple[str, str]:
    """A title and a text."""
    trend = improvement.trend
    if trend is None:
        text = tr(
            "A trend takes {least} games played out without looking at the hidden cards. "
            "So far, you have {count} whose accuracy is known."
        )
        count = len(improvement.rated)
        return tr("Too few games to tell"), text.format(least=LEAST_GAMES, count=count)
    title = {
        Direction.UP: tr("You are getting better"),
        Direction.DOWN: tr("Your accuracy has dropped"),
        Direction.UNCLEAR: tr("No clear change lately"),
    }[trend.direction]
    text = tr("Accuracy of {now} over your last {games} games, against {before} just before.")
    return title, text.format(now=round(trend.now), before=round(trend.before), games=trend.games)


def match_words(match: Match | None) -> str:
    if match is None:
        text = tr("From {least} deals on, your wins are compared with the coach’s.")
        return text.format(least=LEAST_GAMES)
    text = tr(
        "Wins on your last {deals} deals, at the first try and without looking at the hidden "
        "cards: you {own_wins}, the coach {coach_wins}."
    )
    return text.format(**match._asdict())


def weakness_words(weakness: Weakness | None) -> str:
    if weakness is None:
        return tr("No mistake of yours stands out so far.")
    text = tr("The rule that your recent mistakes break most: “{rule}”, {times} times in {games}.")
    games = tr("%n game(s)", "", weakness.games)
    found = text.format(rule=rule_title(weakness.rule), times=weakness.mistakes, games=games)
    return f"{found} {rule_words(weakness.rule)}"


def rating_words(rating: int | None) -> str:
    if rating is None:
        return tr("Try a puzzle to get a rating.")
    return tr("Your puzzle rating: {rating}.").format(rating=rating)


def rule_title(rule: Rule) -> str:
    """As on the strategy page."""
    return {
        Rule.RESERVE: tr("Play only for the reserve"),
        Rule.SHIFT: tr("Shift the groups"),
        Rule.HOLD: tr("Hold a card back"),
        Rule.JOIN: tr("Join columns"),
        Rule.NEARER: tr("Get nearer"),
        Rule.SPARE: tr("Keep cards to play"),
        Rule.FREE_COLUMN: tr("Keep a column free"),
    }[rule]


def rule_words(rule: Rule) -> str:
    return {
        Rule.RESERVE: tr(
            "See the whole stock first. Then play the shortest way that brings a card out of "
            "the reserve, and nothing else."
        ),
        Rule.SHIFT: tr(
            "To reach a card, play one or two that come before it. "
            "If it already comes on top, play it first, or it may shift out of reach."
        ),
        Rule.HOLD: tr("Send a card up only when you have to: another may need to lie on it."),
        Rule.JOIN: tr("Join columns on a base-rank card: the reserve fills the gap."),
        Rule.NEARER: tr(
            "When no card can leave the reserve within four moves, "
            "play what leaves the fewest cards missing."
        ),
        Rule.SPARE: tr(
            "Between two equal ways, take the one that leaves the most cards of the stock playable."
        ),
        Rule.FREE_COLUMN: tr("Once the reserve is empty, keep a column free while you play on."),
    }[rule]
