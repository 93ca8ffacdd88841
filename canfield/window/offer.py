"""What a button says and does."""

from collections.abc import Callable
from typing import NamedTuple


class Offer(NamedTuple):
    text: str
    run: Callable[[], object]
    icon: str = ""
    """What stands for the text when there is no room for it."""
