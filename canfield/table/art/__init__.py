"""The artwork: cards, shadows and the table, painted as vectors at whatever size is asked.

Every function leaves the painter as it found it. Caching pixmaps is the caller's job.
"""

from canfield.table.art.backs import paint_back
from canfield.table.art.blank import CARD_RATIO, CORNER, PAPER
from canfield.table.art.faces import index_height, paint_face, paint_small_face
from canfield.table.art.felt import CREAM, GOLD, paint_felt, table_colour
from canfield.table.art.look import BACKS, TABLES, Look
from canfield.table.art.ranks import paint_rank
from canfield.table.art.shadow import paint_shadow
from canfield.table.art.suits import paint_suit, suit_colour

__all__ = [
    "BACKS",
    "CARD_RATIO",
    "CORNER",
    "CREAM",
    "GOLD",
    "PAPER",
    "TABLES",
    "Look",
    "index_height",
    "paint_back",
    "paint_face",
    "paint_felt",
    "paint_rank",
    "paint_shadow",
    "paint_small_face",
    "paint_suit",
    "suit_colour",
    "table_colour",
]
