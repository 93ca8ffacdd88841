"""What the first launch says."""

from canfield.engine.wording import rank_name
from canfield.language import tr
from canfield.window.notices.board import NoticeBoard
from canfield.window.notices.notice import Notice, Topic


def welcome(board: NoticeBoard, base: int) -> None:
    def write() -> Notice:
        text = tr(
            "Foundations start from the base rank, here {rank}, and rise by suit. "
            "Try to empty the reserve: its top card is yours to play, "
            "and it refills the empty columns."
        )
        return Notice(tr("Welcome to Canfield"), text.format(rank=rank_name(base)))

    board.show(Topic.WELCOME, write)
