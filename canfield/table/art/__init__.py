"""The artwork: cards, shadows and the table, painted as vectors at whatever size is asked.

Every function leaves the painter as it found it. Caching pixmaps is the caller's job.
"""

from canfield.table.art.blank import CARD_RATIO, CORNER, PAPER, fill
from canfield.table.art.cards import index_height, paint_back, paint_face, paint_small_face
from canfield.table.art.felt import CREAM, GOLD, paint_felt, paint_shadow, table_colour
from canfield.table.art.glyphs import paint_rank, paint_suit, suit_colour
from canfield.table.art.look import BACKS, TABLES, Look

__all__ = [
    "BACKS",
    "CARD_RATIO",
    "CORNER",
    "CREAM",
    "GOLD",
    "PAPER",
    "TABLES",
    "Look",
    "fill",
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
