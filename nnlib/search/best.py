"""The best neighbours of each query, while a search finds them.

A search appends every point within the query's current radius to a list, in no order. Now and
then `trim` shrinks the radius until it holds little more than k points, and drops what lies
beyond. Only what is left at the end is sorted.

The loops here avoid `if` where the answer is a toss-up, since a processor that guesses it wrong
loses the time of dozens of comparisons. They count and compare whole lists instead, which it does
many entries at a time.
"""

import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.metrics.loops import TILE, tied_up_to
from nnlib.runtime.compiling import loop, step


class Wanted(NamedTuple):
    """What to find for each of m queries."""

    k: int  # the k nearest, or with 0 all that lie within the radius
    radii: Vector  # (m,) how far to look
    margins: Vector  # (m,) the rounding up to which distances tie
    with_ties: bool = False  # whether all that tie with the k-th follow it, with perhaps a few more

    def of(self, queries: Indices) -> "Wanted":
        """The same for some of the queries."""
        return Wanted(self.k, self.radii[queries], self.margins[queries], self.with_ties)


class Neighbours(NamedTuple):
    """One list for each query, end to end: the a-th is at starts[a] : starts[a + 1]."""

    starts: Indices
    distances: Vector
    rows: Indices


# Fills the lists of the queries from a given one on, and returns the first that had no room.
Search = Callable[[int, Neighbours], int]


def gather(
    search: Search, queries: Indices, wanted: Wanted
) -> Iterator[tuple[Indices, Neighbours]]:
    """Run a search, and yield the numbers of some queries with their lists until all are done.

    Nobody knows beforehand how many points will tie, so the room grows as needed.
    """
    first, room = 0, (len(queries) + 2) * ((wanted.k or 16) + 2) + 8 * TILE
    while first < len(queries):
        starts = np.zeros(len(queries) + 1, dtype=np.intp)
        found = Neighbours(starts, np.empty(room), np.empty(room, dtype=np.intp))
        done = search(first, found)
        if done > first:
            end, most = starts[done], room if wanted.with_ties else wanted.k
            found = Neighbours(starts[first : done + 1], found.distances[:end], found.rows[:end])
            yield queries[first:done], in_order(found, most) if wanted.k else found
        first, room = done, 4 * room if done == first or room < 2**16 else room


@loop
def pick_from_table(kind: int, table: Matrix, wanted: Wanted, first: int, found: Neighbours) -> int:
    """The `Search` in a table whose row a has the distances from query a to all points."""
    for a in range(first, len(table)):
        start = end = found.starts[a]
        radius, margin, due = wanted.radii[a], wanted.margins[a], wanted.k
        for row in range(0, table.shape[1], TILE):
            distances = table[a, row : row + TILE]
            if not count_within(distances, radius):
                continue
            if end + TILE > len(found.rows):
                return a
            for i in range(len(distances)):
                end = append(found, end, distances[i], row + i, radius)
            if 0 < due <= end - start:
                end, radius, due = trim(kind, found, start, end, wanted.k, margin)
        found.starts[a + 1], _, _ = trim(kind, found, start, end, wanted.k, margin)
    return len(table)


@step
def append(found: Neighbours, end: int, distance: float, row: int, radius: float) -> int:
    """Write a point at the end of a list, and return the new end: past it, if it is within."""
    found.distances[np.uintp(end)], found.rows[np.uintp(end)] = distance, row
    return end + int(distance <= radius)


@step
def trim(
    kind: int, found: Neighbours, start: int, end: int, k: int, margin: float
) -> tuple[int, float, int]:
    """Keep the k nearest of a list, all that tie with the k-th, and few others.

    Return its new end, the radius that now matters, and the length at which to trim it again.
    """
    if k == 0:
        return end, math.inf, 0
    distances, rows, kept = found.distances[start:end], found.rows[start:end], start
    radius = tied_up_to(kind, holds_k(distances, k), margin)
    for i in range(len(rows)):
        kept = append(found, kept, distances[i], rows[i], radius)
    return kept, radius, 1 + (kept - start) * 4 // 3


@step
def holds_k(values: Vector, k: int) -> float:
    """One of the values, such that k or a few more are at most that.

    Each value that lies between the closest guesses so far is tried, and about ln n of them do.
    """
    too_small, enough, stride = -math.inf, math.inf, len(values) + 1
    if k == 1:
        for value in values:
            enough = min(enough, value)
        return enough
    while stride > 1:  # a few from all over the list come first, in case it is sorted
        stride = max(stride // 32, 1)
        for i in range(0, len(values), stride):
            value = values[np.uintp(i)]
            if (too_small < value) & (value < enough):
                count = count_within(values, value)
                if k <= count <= k + k // 4:
                    return value
                enough, too_small = (value, too_small) if count > k else (enough, value)
    return enough


@step
def count_within(values: Vector, limit: float) -> int:
    """How many values are at most the limit."""
    count = 0
    for i in range(len(values)):
        count += values[i] <= limit
    return count


def in_order(found: Neighbours, most: int) -> Neighbours:
    """The lists sorted by distance and then by row, and cut to at most that many entries."""
    size, starts = int(found.starts[-1]), np.zeros(len(found.starts), dtype=np.intp)
    lists = Neighbours(starts, np.empty(size), np.empty(size, dtype=np.intp))
    end = _sort_lists(found, most, np.empty((2, size + 1), dtype=np.intp), lists)
    return Neighbours(starts, lists.distances[:end], lists.rows[:end])


@loop
def _sort_lists(found: Neighbours, most: int, memory: Indices, lists: Neighbours) -> int:
    """Deal each list into as many buckets as it has entries. That leaves little to be sorted."""
    for a in range(len(found.starts) - 1):
        start, n, first = found.starts[a], found.starts[a + 1] - found.starts[a], lists.starts[a]
        distances, buckets, places = found.distances[start:], memory[0], memory[1]
        nearest, farthest, fullest, places[0] = math.inf, 0.0, 0, first
        for i in range(n):
            nearest, farthest = min(nearest, distances[i]), max(farthest, distances[i])
            places[i + 1] = 0
        for i in range(n):
            share = (
                (distances[i] - nearest) / (farthest - nearest) if distances[i] < farthest else 1
            )
            buckets[i] = int(share * (n - 1))
            places[buckets[i] + 1] += 1
        for bucket in range(n):  # from the sizes of the buckets to where they begin
            fullest = max(fullest, places[bucket + 1])
            places[bucket + 1] += places[bucket]
        for i in range(n):
            at, places[buckets[i]] = places[buckets[i]], places[buckets[i]] + 1
            lists.distances[at], lists.rows[at] = distances[i], found.rows[start + i]
        _shell_sort(lists.distances[first : first + n], lists.rows[first : first + n], fullest)
        lists.starts[a + 1] = first + min(n, most)
    return lists.starts[-1]


@step
def _shell_sort(distances: Vector, rows: Indices, disorder: int) -> None:
    """Insertion sorts over ever smaller gaps. No entry is more than `disorder` out of place."""
    gap = 1
    while gap < disorder // 9:
        gap = 3 * gap + 1
    while gap:
        for i in range(gap, len(rows)):
            distance, row, at = distances[i], rows[i], i
            while at >= gap and (distance, row) < (distances[at - gap], rows[at - gap]):
                distances[at], rows[at] = distances[at - gap], rows[at - gap]
                at -= gap
            distances[at], rows[at] = distance, row
        gap //= 3
