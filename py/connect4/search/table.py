"""The transposition table: bounds on the scores of positions already searched.

Multiplying a key by an odd number scrambles it without losing anything. The top bits of
that hash choose a place, and an entry keeps all but the topmost 16, which its place implies.
So two positions are never mistaken for each other, as long as there are 2**16 places or more.

     63                   16 15    12 11      6 5       0
    |    rest of the hash   |  work  |  upper  |  lower  |

Waiting for memory costs more than searching a few nodes. So late positions, which are many
and cheap, go in a small table that stays in the processor's cache. Early ones go in a big
table, two to a bucket: one entry that took much work, and the newest.
"""

from ..compiler.language import ALL_BITS, Table, Unsigned
from .board import CELLS, Bitboard, key_of, mirrored
from .settings import LAST_MIRRORED_PLY, TABLE_BYTES, USE_MIRRORS, USE_TABLE

SCRAMBLE = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio
DATA_BITS = 16
DATA = (1 << DATA_BITS) - 1
BOUND = 63
WORK_SHIFT = 12
MOST_WORK = 15
BEYOND_SCORES = 31
"""Bounds are stored as distances from this, so that an entry of zeros says nothing."""

FIRST_LATE_PLY = CELLS - 18

LATE_BITS = 16
LATE_ENTRIES = Table(Unsigned, 1 << LATE_BITS)
BUCKETS = (TABLE_BYTES // 8 - LATE_ENTRIES.length) // 2
EARLY_ENTRIES = Table(Unsigned, 2 * BUCKETS)


def hash_of(mover: Bitboard, occupied: Bitboard, ply: int) -> Unsigned:
    """A position's name in the table. Early on, when it is likely to be met, its mirror's too."""
    key = key_of(mover, occupied)
    if USE_MIRRORS and ply <= LAST_MIRRORED_PLY:
        key = min(key, mirrored(key))
    return key * SCRAMBLE & ALL_BITS


def recall(hashed: Unsigned, ply: int) -> int:
    """What is known of a position, to be read by `lower_bound` and `upper_bound`."""
    if not USE_TABLE:
        return 0
    if ply >= FIRST_LATE_PLY:
        return data_if_same(LATE_ENTRIES[hashed >> 64 - LATE_BITS], hashed)
    slot = bucket_of(hashed)
    return data_if_same(EARLY_ENTRIES[slot], hashed) | data_if_same(EARLY_ENTRIES[slot + 1], hashed)


def lower_bound(known: int) -> int:
    """The score is at least this."""
    return (known & BOUND) - BEYOND_SCORES


def upper_bound(known: int) -> int:
    """The score is at most this."""
    return BEYOND_SCORES - (known >> 6 & BOUND)


def remember(hashed: Unsigned, ply: int, lower: int, upper: int, nodes: int) -> None:
    """Store bounds that took this many nodes to prove."""
    bounds = lower + BEYOND_SCORES | (BEYOND_SCORES - upper) * 64
    entry = (hashed << DATA_BITS | bounds) & ALL_BITS
    if ply >= FIRST_LATE_PLY:
        LATE_ENTRIES[hashed >> 64 - LATE_BITS] = entry
        return
    slot = bucket_of(hashed)
    kept = EARLY_ENTRIES[slot]
    work = work_of(nodes)
    if data_if_same(kept, hashed):
        work = max(work, work_in(kept))
    elif work >= work_in(kept):
        EARLY_ENTRIES[slot + 1] = kept
    else:
        slot += 1
    EARLY_ENTRIES[slot] = (entry | work << WORK_SHIFT) & ALL_BITS


def age_entries() -> None:
    """Make every entry look cheaper, so that those of old games give way to new ones."""
    for slot in range(0, 2 * BUCKETS, 2):
        kept = EARLY_ENTRIES[slot]
        EARLY_ENTRIES[slot] = (kept - (min(work_in(kept), 1) << WORK_SHIFT)) & ALL_BITS


def forget_positions() -> None:
    """Empty the table."""
    LATE_ENTRIES.clear()
    EARLY_ENTRIES.clear()


def bucket_of(hashed: Unsigned) -> int:
    """Scale the hash to the table, which need not be a power of two long."""
    return 2 * (((hashed >> 32) * BUCKETS & ALL_BITS) >> 32)


def data_if_same(entry: Unsigned, hashed: Unsigned) -> int:
    """The entry's data if it is about this position, else 0."""
    difference = (entry ^ hashed << DATA_BITS) & ALL_BITS
    return (difference & DATA) * (difference <= DATA)


def work_in(entry: Unsigned) -> int:
    """How costly an entry was to prove."""
    return entry >> WORK_SHIFT & MOST_WORK


def work_of(nodes: int) -> int:
    """A logarithm of the nodes: one more for each tripling."""
    work = 0
    while nodes > 2 and work < MOST_WORK:
        nodes = nodes * 85 >> 8
        work += 1
    return work
