"""What the panel offers at the first launch, and when no game is under way."""

from datetime import date
from functools import partial

from PySide6.QtCore import QLocale

from canfield.engine.session import Session
from canfield.language import DEFAULT_LANGUAGE, tr
from canfield.rules import Link
from canfield.storage.outcomes import Selection
from canfield.storage.record import Help
from canfield.window.actions import Actions, Command, UseLanguage
from canfield.window.notices.board import Notice
from canfield.window.settings import Settings
from canfield.window.widgets.buttons import ButtonSpec
from canfield.wording.names import rank_name


def welcome_notice(base: int, settings: Settings, actions: Actions) -> Notice:
    text = tr(
        "Send the 52 cards up to the foundations, suit by suit, from the base rank (here, {rank}). "
        "New to the game? The tutorial takes two minutes, and stays in the Help menu."
    )
    offers = [actions.offer(Command.TUTORIAL)]
    system_language = QLocale(QLocale.system().uiLanguages()[0]).language()
    if settings.now.language == DEFAULT_LANGUAGE and system_language != QLocale.Language.French:
        offers.insert(0, actions.offer(UseLanguage("en"), "Play in English"))  # never translated
    text = text.format(rank=rank_name(base))
    return Notice(tr("Welcome to Canfield"), text, offers, takes_enter=False)


def today_notice(session: Session, actions: Actions) -> Notice:
    today = date.today()
    games = session.history.games_of_day(today)
    offers = [actions.offer(Command.NEW_GAME), actions.offer(Command.PUZZLE)]
    if not games:
        words = tr("Today’s deal is waiting.")
        offers.insert(0, actions.offer(Command.DAILY_DEAL))
    elif any(game.won and game.help != Help.SHOWN for game in games):
        words = tr("You have won today’s deal.")
    elif games[0].blocked or games[0].won:
        words = tr("Today’s deal can be won: you can try it again.")
        again = partial(session.start, Link(games[0].deal, games[0].rules))
        offers.insert(0, ButtonSpec(tr("Play it again"), again))
    else:
        words = tr("You have begun today’s deal.")
        offers.insert(0, ButtonSpec(tr("Resume"), partial(session.resume, games[0].id)))
    run = session.history.tally(Selection(daily_only=True)).days.current_run(today)
    streak = tr("Streak: %n day(s).", "", run) if run else ""
    text = f"{words} {streak}".strip()
    return Notice(tr("Today"), text, offers, takes_enter=bool(session.own_game.moves))
