"""What the first launch says."""

from canfield.language import tr
from canfield.window.actions import Actions, Command
from canfield.window.notices.notice import Notice
from canfield.wording.names import rank_name


def welcome(base: int, actions: Actions) -> Notice:
    text = tr(
        "Send the 52 cards up to the foundations, suit by suit, from the base rank (here, {rank}). "
        "New to the game? The tutorial takes two minutes, and stays in the Help menu."
    )
    offer = actions.offer(Command.TUTORIAL, tr("Start the tutorial"))
    return Notice(
        tr("Welcome to Canfield"), text.format(rank=rank_name(base)), [offer], takes_enter=False
    )
