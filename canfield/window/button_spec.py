"""What a button says and does."""

from collections.abc import Callable
from typing import NamedTuple


class ButtonSpec(NamedTuple):
    text: str
    run: Callable[[], object]
    help_note: str = ""
    """For one that looks at the hidden cards: what that costs."""
    confirmation: str = ""
    """What the button says once it has done something that does not show."""
