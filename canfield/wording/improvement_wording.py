"""Answers "am I getting better?" in the player's language."""

from canfield.engine.results.improvement import LEAST_GAMES, Direction, Improvement, Match, Weakness
from canfield.language import tr
from canfield.solver.review.report import CauseKind
from canfield.wording.cause_wording import habit


def trend_words(improvement: Improvement) -> tuple[str, str]:
    """A title and a text."""
    trend = improvement.trend
    if trend is None:
        text = tr(
            "A trend takes {least} games played out without help. So far, you have {count} "
            "whose accuracy is known."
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
        "Wins on your last {deals} deals, at the first try and without help: "
        "you {own_wins}, the coach {coach_wins}."
    )
    return text.format(**match._asdict())


def weakness_words(weakness: Weakness | None) -> str:
    if weakness is None:
        return tr("No mistake of yours stands out so far.")
    text = tr("Your commonest mistake: {mistake}, {times} times in {games}.")
    games = tr("%n game(s)", "", weakness.games)
    found = text.format(mistake=_mistake(weakness.kind), times=weakness.mistakes, games=games)
    return f"{found} {habit(weakness.kind)}"


def rating_words(rating: int | None) -> str:
    if rating is None:
        return tr("Try a puzzle to get a rating.")
    return tr("Your puzzle rating: {rating}.").format(rating=rating)


def _mistake(kind: CauseKind) -> str:
    match kind:
        case CauseKind.OUT_OF_REACH | CauseKind.OUT_OF_STEP | CauseKind.LET_GO:
            return tr("putting a card of the stock out of reach")
        case CauseKind.SUPPORT_GONE | CauseKind.UP_TOO_SOON:
            return tr("sending a card up too soon")
        case CauseKind.PLACE_TAKEN | CauseKind.LESS_ROOM:
            return tr("taking another card’s place")
        case CauseKind.BURIED:
            return tr("covering a card that was to go up")
        case CauseKind.PASSED:
            return tr("drawing past a useful card")
        case CauseKind.TOO_SOON | CauseKind.BLIND_SHIFT:
            return tr("playing before you have seen the stock")
