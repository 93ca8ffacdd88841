"""Warns that a command would mark a game as helped, until the player has once gone on anyway."""

from collections.abc import Callable
from functools import partial

from canfield.language import tr
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic
from canfield.window.offer import Offer
from canfield.window.settings import Settings


def run_after_help_warning(
    command: Callable[[], None],
    settings: Settings,
    board: NoticeBoard,
    *,
    unaided: bool,
    words: Callable[[], tuple[str, str]],
) -> None:
    """`unaided` is whether a win without help is at stake.

    `words` gives the warning and the text of the button that goes on, in the current language.
    """

    def go_on() -> None:
        board.hide(Topic.QUESTION)
        command()

    def accept() -> None:
        settings.change(help_explained=True)
        go_on()

    def write() -> Notice:
        text, anyway = words()
        cancel = Offer(tr("Do without"), partial(board.dismiss, Topic.QUESTION))
        return Notice(tr("This counts as help"), text, Offer(anyway, accept), [cancel])

    if unaided and not settings.now.help_explained:
        board.show(Topic.QUESTION, write)
    else:
        go_on()
