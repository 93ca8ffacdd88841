"""The answer to "Can I still win?"."""

from canfield.engine.session import Session
from canfield.language import tr
from canfield.solver import Verdict
from canfield.solver.verdict import BestResult
from canfield.window.actions import Actions, Command
from canfield.window.notices.notice import Notice


def verdict_notice(verdict: Verdict, session: Session, actions: Actions) -> Notice:
    offer = actions.offer
    if verdict is Verdict.WINNABLE:
        title, text = (
            tr("Yes, you can still win"),
            tr("There is a way to win from here."),
        )
        return Notice(title, text, [offer(Command.WINNING_HINT), offer(Command.SHOW_SOLUTION)])
    if verdict is Verdict.UNKNOWN:
        text = tr("No way to win was found, and no proof that there is none. Play on!")
        return Notice(tr("Hard to say"), text)
    return _lost(session, actions)


def _lost(session: Session, actions: Actions) -> Notice:
    game, known = session.own_game, session.solver_help
    ways_on = [actions.offer(Command.NEW_GAME)]
    if known.deal_verdict is not Verdict.LOST:
        title, text = tr("No, this position is lost"), tr("No sequence of moves wins from here.")
        ways_on.insert(0, actions.offer(Command.BACK_TO_WINNABLE))
    else:
        title = tr("This deal could never be won")
        text = tr("You made no mistake: no sequence of moves wins it.")
    if game.rules.scored:
        text = tr("Not every card can go up, but each one that does adds to your score.")
        if known.best_result:
            text = _best_result(known.best_result, game.position.cards_up)
    if game.is_blocked:
        title, text = tr("This game is blocked"), f"{title}. {text}"
    return Notice(title, text, ways_on)


def _best_result(best: BestResult, cards_up: int) -> str:
    if best.proven and best.cards_up == cards_up:
        return tr("Nobody could have sent more cards up on this deal.")
    if best.proven:
        return tr("At best, %n card(s) could have gone up.", "", best.cards_up)
    return tr("At least %n card(s) could have gone up.", "", max(best.cards_up, cards_up))
