"""The transposition table: bounds on the scores of positions already searched.

Multiplying a key by an odd number scrambles it without losing anything. The top bits of
that hash choose a place, and an entry keeps all but the topmost 12, which its place implies.
So two positions are never mistaken for each other, as long as there are 2**12 places or more.

     63 or 127            12 11     8 7       0
    |    rest of the hash   |  work  |  bound  |

An entry is read and written in one instruction, so threads share the table without a lock.

Waiting for memory costs more than searching a few nodes. So late positions, which are many
and cheap, go in a small table that stays in the processor's cache. Early ones go in a big
table, two to a bucket: one entry that took much work, and the newest.
"""

from ..compiler.language import Table
from .board import ALL_BITS, BITS, CELLS, LEFT_HALF, Bitboard, key_of, mirrored
from .settings import CONNECT, LAST_MIRRORED_PLY, TABLE_BYTES, USE_MIRRORS, USE_TABLE, WIDTH

SCRAMBLE = 0x9E3779B97F4A7C15  # 2**64 over the golden ratio
LOW_HALF = 2**64 - 1
DATA_BITS = 12
DATA = (1 << DATA_BITS) - 1
WORK_SHIFT = 8
MOST_WORK = 15

# One byte holds either kind of bound. Read as the other kind, it is too far out to say anything.
#
#   1 ... 127              128        129 ... 255
#   at most -63 ... 63     nothing    at least -63 ... 63
BOUND = 255
AT_MOST, NOTHING, AT_LEAST = 64, 128, 192

# A slice finds its way back through the table, so a late search must not outgrow the small one.
# With many columns or long lines, fewer moves are forced and the same cells make a bigger tree.
FIRST_LATE_PLY = CELLS - (20 if WIDTH <= 9 and CONNECT <= 4 else 14)

# A long search, for which a big table is chosen, gains more from room than it loses to the cache.
LATE_BYTES = 2**19 if TABLE_BYTES >= 2**28 else 2**18
LATE_BITS = (LATE_BYTES // (BITS // 8)).bit_length() - 1
LATE_ENTRIES = Table(Bitboard, 1 << LATE_BITS)
BUCKETS = (TABLE_BYTES // (BITS // 8) - LATE_ENTRIES.length) // 2
EARLY_ENTRIES = Table(Bitboard, 2 * BUCKETS, shared=True)

MIRRORED_UNTIL = Table(int, 1)


def choose_mirroring(mover: Bitboard, occupied: Bitboard) -> None:
    """From a root that is all but its own mirror image, twins are met for much longer."""
    unmatched = mover ^ mirrored(mover) | occupied ^ mirrored(occupied)
    MIRRORED_UNTIL[0] = LAST_MIRRORED_PLY + (8 if unmatched.bit_count() <= 2 else 0)


def hash_of(mover: Bitboard, occupied: Bitboard, ply: int) -> Bitboard:
    """A position's name in the table. Early on, when it is likely to be met, its mirror's too."""
    key = key_of(mover, occupied)
    if USE_MIRRORS and ply <= MIRRORED_UNTIL[0]:
        key = min(key, mirrored(key))
    if BITS == 64:
        return key * SCRAMBLE & ALL_BITS
    # The low half stays as it is, so stirring it into the high half loses nothing either.
    stirred: Bitboard = (key * SCRAMBLE + (key >> 64)) * SCRAMBLE & LOW_HALF
    return (stirred << 64 | key & LOW_HALF) & ALL_BITS


def without_twins(mover: Bitboard, occupied: Bitboard, moves: Bitboard, ply: int) -> Bitboard:
    """In a position that is its own mirror image, the right half only repeats the left."""
    key = key_of(mover, occupied)
    if USE_MIRRORS and ply <= MIRRORED_UNTIL[0] and key == mirrored(key):
        return moves & LEFT_HALF
    return moves


def recall(hashed: Bitboard, ply: int) -> int:
    """What is known of a position, to be read by `lower_bound` and `upper_bound`."""
    if not USE_TABLE:
        return NOTHING
    if ply >= FIRST_LATE_PLY:
        nearest = difference(LATE_ENTRIES[hashed >> BITS - LATE_BITS], hashed)
    else:
        slot = bucket_of(hashed)
        kept = difference(EARLY_ENTRIES[slot], hashed)
        nearest = min(kept, difference(EARLY_ENTRIES[slot + 1], hashed))
    known: int = nearest & BOUND
    return known if nearest <= DATA else NOTHING


def lower_bound(known: int) -> int:
    """The score is at least this."""
    return known - AT_LEAST


def upper_bound(known: int) -> int:
    """The score is at most this."""
    return known - AT_MOST


def remember(hashed: Bitboard, ply: int, bound: int, is_lower: bool, nodes: int) -> None:
    """Store a bound that took this many nodes to prove."""
    entry = (hashed << DATA_BITS | bound + (AT_LEAST if is_lower else AT_MOST) & BOUND) & ALL_BITS
    if ply >= FIRST_LATE_PLY:
        LATE_ENTRIES[hashed >> BITS - LATE_BITS] = entry
        return
    slot = bucket_of(hashed)
    kept = EARLY_ENTRIES[slot]
    work = work_of(nodes)
    if difference(kept, hashed) <= DATA:
        work = max(work, work_in(kept))
    elif work >= work_in(kept):
        EARLY_ENTRIES[slot + 1] = kept
    else:
        slot += 1
    EARLY_ENTRIES[slot] = entry | (work & MOST_WORK) << WORK_SHIFT


def age_entries() -> None:
    """Make every entry look cheaper, so that those of old games give way to new ones."""
    for slot in range(0, 2 * BUCKETS, 2):
        kept = EARLY_ENTRIES[slot]
        if work_in(kept):
            EARLY_ENTRIES[slot] = (kept - (1 << WORK_SHIFT)) & ALL_BITS


def bucket_of(hashed: Bitboard) -> int:
    """Scale the hash to the table, which need not be a power of two long."""
    bucket: int = (hashed >> BITS - 32) * BUCKETS >> 32
    return 2 * bucket


def difference(entry: Bitboard, hashed: Bitboard) -> Bitboard:
    """Just the entry's data if it is about this position, and else a greater number."""
    return (entry ^ hashed << DATA_BITS) & ALL_BITS


def work_in(entry: Bitboard) -> int:
    """How costly an entry was to prove."""
    return entry >> WORK_SHIFT & MOST_WORK


def work_of(nodes: int) -> int:
    """A logarithm of the nodes: one more for each tripling."""
    work = 0
    while nodes > 2 and work < MOST_WORK:
        nodes = nodes * 85 >> 8
        work += 1
    return work
