"""The game that has given way to another, and that Undo returns to."""

from typing import NamedTuple

from canfield.engine.game import Game


class SetAside(NamedTuple):
    """It lasts for as long as the game in its place has had no move."""

    id: int
    deal: int
    for_a_new_deal: bool
    """Whether the game in its place was only just dealt, and so is not worth keeping."""


def set_aside_for(
    coming: Game, leaving: Game, earlier: SetAside | None, *, just_dealt: bool
) -> SetAside | None:
    """What Undo returns to once one game has replaced another.

    Going through several new deals keeps the way back to the game that came before them all.
    """
    only_looked_at = earlier is not None and earlier.for_a_new_deal
    if leaving.moves and not leaving.ends_in_a_win and not only_looked_at:
        return SetAside(leaving.id, leaving.deal, just_dealt)
    if earlier and earlier.id != coming.id:
        return earlier._replace(for_a_new_deal=just_dealt)
    return None
