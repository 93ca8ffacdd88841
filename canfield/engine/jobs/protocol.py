"""What passes between the window and a worker: one numbered pickle a line.

Both ends are this program, so a pickle can be trusted.
"""

from base64 import b64decode, b64encode
from typing import Any, NamedTuple

NO_TASK = 0
"""The number of a cancellation, and of the heartbeat that shows that the process is at work."""


class Item(NamedTuple):
    """One of the values that a generator task yields before it ends."""

    value: Any


def encode(number: int, content: object) -> bytes:
    import pickle  # not needed before the first paint

    return b64encode(pickle.dumps((number, content))) + b"\n"


def decode(line: bytes) -> tuple[int, Any]:
    import pickle

    number, content = pickle.loads(b64decode(line))
    return number, content
