"""The k best neighbours found so far, for one query.

They lie in two arrays, `distances` and `indices`, in the order of a max-heap: the entry at i is
no better than those at 2i + 1 and 2i + 2. So the worst is at 0, where a new point has to beat
it, and replacing it takes log k steps. "Better" means nearer, or as near and an earlier row.
"""

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import step
from nnlib.metrics.kernels import finish, total_limit

NOBODY = np.iinfo(np.intp).max


def empty_results(m: int, k: int) -> tuple[Matrix, Indices]:
    """A heap for each of m queries, filled with entries that any real point beats."""
    return np.full((m, k), np.inf), np.full((m, k), NOBODY, dtype=np.intp)


@step
def better(distance: float, index: int, other_distance: float, other_index: int) -> bool:
    # & and | in place of `and` and `or`: no branch for the processor to guess wrong.
    return (distance < other_distance) | ((distance == other_distance) & (index < other_index))


@step
def replace_worst(distances: Vector, indices: Indices, k: int, distance: float, index: int) -> None:
    """Drop the worst of the first k entries, and let the new one sink to its place."""
    at, child = 0, 1
    while child < k:
        other = min(child + 1, k - 1)
        child += better(distances[child], indices[child], distances[other], indices[other])
        if not better(distance, index, distances[child], indices[child]):
            break
        distances[at], indices[at] = distances[child], indices[child]
        at, child = child, 2 * child + 1
    distances[at], indices[at] = distance, index


@step
def offer(distances: Vector, indices: Indices, distance: float, index: int) -> bool:
    """Keep a point if it beats the worst so far, and say whether it did."""
    if not better(distance, index, distances[0], indices[0]):
        return False
    replace_worst(distances, indices, len(distances), distance, index)
    return True


@step
def offer_totals(
    kind: int,
    W: Matrix,
    X: Matrix,
    q: Vector,
    slack: float,
    rows: Indices,
    totals: Vector,
    distances: Vector,
    indices: Indices,
) -> None:
    """Offer each X[rows[p]], whose total is totals[p]. Most fail before any root is taken."""
    limit = total_limit(kind, distances[0] + slack)
    for p in range(len(rows)):
        if totals[p] <= limit:
            offer(distances, indices, finish(kind, totals[p], W, X[rows[p]], q), rows[p])
            limit = total_limit(kind, distances[0] + slack)


@step
def sort_heap(distances: Vector, indices: Indices) -> None:
    """Put the best first, by moving the worst to the end again and again."""
    for last in range(len(distances) - 1, 0, -1):
        distance, index = distances[last], indices[last]
        distances[last], indices[last] = distances[0], indices[0]
        replace_worst(distances, indices, last, distance, index)
