"""A short cut for many queries on few points, as when a slider redraws the decision regions.

Twin: `nnlib.textbook.knn.classify_nearest`. An unweighted vote needs no sorted neighbours: only
the k-th distance, and how many points of each class lie within it. Those are counts, which the
processor makes several points at a time. Any vote in doubt is left UNDECIDED, for `vote.py`.

The loops compare *totals* (see `metrics/kernels.py`), which spares a square root for each point.
"""

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.classify.vote import UNDECIDED
from nnlib.machine import compiled
from nnlib.metrics.kernels import TINY, add_up

# A square root may round two totals to one distance, but not if they differ by these factors.
BELOW, ABOVE = 1 - 1e-15, 1 + 1e-15
INFINITY_BITS = 0x7FF0000000000000


@compiled
def kth_smallest(values: Vector, k: int, guess: float) -> float:
    """The k-th smallest of values that are not negative, found by counting: nothing is moved.

    Such floats are in the same order as their bits read as integers. The smallest of many
    integers is quicker to find, since no integer is NaN.
    """
    bits = values.view(np.int64)
    low, high = 0, INFINITY_BITS  # the answer lies from low to high
    pivot, passes = int(np.float64(guess).view(np.int64)), 0
    while low < high:
        pivot = min(max(pivot, low), high - 1)
        count, below, above = 0, 0, INFINITY_BITS
        for i in range(len(bits)):
            within = bits[i] <= pivot
            count += within
            below = max(below, bits[i] if within else 0)
            above = min(above, INFINITY_BITS if within else bits[i])
        if count < k:
            low = above
        else:
            low, high = below if count == k else low, below
        passes += 1
        if passes < 6:  # in a plane, the count grows about as the squared radius does
            scaled = np.int64(pivot).view(np.float64) * (k + 0.5) / (count + 0.5)
            pivot = int(np.float64(scaled).view(np.int64))
        else:  # halving is slower to start, but sure to end
            pivot = low + (high - low) // 2
    return np.int64(low).view(np.float64)


@compiled(inline="always")
def _count_below(values: Vector, start: int, stop: int, limit: float) -> int:
    count = 0
    for i in range(np.uintp(start), np.uintp(stop)):  # unsigned: no check for a negative index
        count += values[i] < limit
    return count


@compiled
def _nearest_leader(totals: Vector, starts: Indices, votes: Vector, most: float) -> int:
    """Of the classes with most votes, the one with a point clearly nearer than the others' are."""
    winner, nearest, second = UNDECIDED, np.inf, np.inf
    for c in range(len(votes)):
        if votes[c] == most:
            total = totals[starts[c] : starts[c + 1]].min()
            winner = c if total < nearest else winner
            nearest, second = min(total, nearest), min(second, max(total, nearest))
    return winner if nearest * ABOVE < second and second > 2 * TINY else UNDECIDED


@compiled
def count_within(
    kind: int, columns: Matrix, starts: Indices, Q: Matrix, k: int
) -> tuple[Matrix, Indices]:
    """The votes (m, c) and winners (m, 1). Class c is `columns[:, starts[c] : starts[c + 1]]`."""
    n, n_classes = columns.shape[1], len(starts) - 1
    votes, winners = np.zeros((len(Q), n_classes)), np.full((len(Q), 1), UNDECIDED)
    totals, inside, shell = np.empty(n), np.empty(n_classes), np.empty(n_classes)
    radius = 1.0
    for q in range(len(Q)):
        add_up(kind, columns, 0, n, Q[q], totals)
        radius = kth_smallest(totals, k, radius)  # on a grid, the last radius is a good guess
        if not 2 * TINY < radius < 1 / TINY:
            continue
        seen, size = 0.0, 0.0
        for c in range(n_classes):
            inside[c] = _count_below(totals, starts[c], starts[c + 1], radius * BELOW)
            shell[c] = _count_below(totals, starts[c], starts[c + 1], radius * ABOVE) - inside[c]
            seen, size = seen + inside[c], size + shell[c]
        if size > 1 and np.sum(totals == radius) < size:
            continue  # nearly at the radius, and only the square root can tell
        most, n_leaders = 0.0, 0
        for c in range(n_classes):
            vote = votes[q, c] = inside[c] * size + (k - seen) * shell[c]
            if vote > most:
                winners[q, 0], most, n_leaders = c, vote, 0
            n_leaders += vote == most
        if n_leaders > 1:
            winners[q, 0] = _nearest_leader(totals, starts, votes[q], most)
    return votes, winners
