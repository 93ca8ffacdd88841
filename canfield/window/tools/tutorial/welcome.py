"""What the first launch says."""

from canfield.engine.wording.names import rank_name
from canfield.language import tr
from canfield.window.actions import Actions, Do
from canfield.window.notices.notice import Notice


def welcome(base: int, actions: Actions) -> Notice:
    text = tr(
        "Send the 52 cards up to the foundations, suit by suit, from the base rank (here, {rank}). "
        "New to the game? The tutorial takes two minutes, and stays in the Help menu."
    )
    offer = actions.offer(Do.TUTORIAL, tr("Start the tutorial"))
    return Notice(
        tr("Welcome to Canfield"), text.format(rank=rank_name(base)), [offer], takes_enter=False
    )
