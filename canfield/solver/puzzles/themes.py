"""What a puzzle teaches."""

from enum import StrEnum

from canfield.solver.review.report import CauseKind


class PuzzleTheme(StrEnum):
    LOOK = "look"
    """Look through the stock before playing: a card that fits may cover one that is needed."""
    SHIFT = "shift"
    """Playing a card of the waste shifts the groups, and so decides which others come up."""
    HOLD = "hold"
    """Hold a card back from its foundation, because another needs to lie on it."""
    SPLIT = "split"
    """Move part of a column. Obvious play spoils nothing here, but never tries that."""


THEME_OF_CAUSE = {
    CauseKind.TOO_SOON: PuzzleTheme.LOOK,
    CauseKind.PLACE_TAKEN: PuzzleTheme.LOOK,
    CauseKind.OUT_OF_REACH: PuzzleTheme.SHIFT,
    CauseKind.OUT_OF_STEP: PuzzleTheme.SHIFT,
    CauseKind.PASSED: PuzzleTheme.SHIFT,
    CauseKind.SUPPORT_GONE: PuzzleTheme.HOLD,
    CauseKind.BURIED: PuzzleTheme.LOOK,
}
