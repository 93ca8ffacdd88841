"""What the panel offers when no game is under way."""

from datetime import date

from canfield.engine.results.daily_record import DayMark
from canfield.engine.session import Session
from canfield.engine.storage.result_queries import Selection
from canfield.language import tr
from canfield.window.actions import Actions, Do
from canfield.window.notices.notice import Notice


def today_notice(session: Session, actions: Actions) -> Notice:
    today, game = date.today(), session.own_game
    days = session.history.tally(Selection(daily_only=True)).days
    mark, run = days.marks.get(today), days.current_run(today)
    offers = [actions.offer(Do.NEW_GAME), actions.offer(Do.PUZZLE, tr("Puzzle"))]
    if mark and mark is not DayMark.TRIED:
        words = tr("You have won today’s deal.")
    elif game.origin.daily == today.isoformat() and game.is_blocked:
        words = tr("Today’s deal can be won: you can try it again.")
        offers.insert(0, actions.offer(Do.REPLAY))
    else:
        words = tr("You have begun today’s deal.") if mark else tr("Today’s deal is waiting.")
        offers.insert(0, actions.offer(Do.DAILY_DEAL))
    streak = tr("Streak: %n day(s).", "", run) if run else ""
    return Notice(tr("Today"), f"{words} {streak}".strip(), offers, takes_enter=bool(game.moves))
