"""Merge equal rows into sites, so that 30,000 copies of a point cost a search no more than one."""

import numpy as np
from numpy.typing import NDArray

from nnlib.arrays import Indices, Matrix
from nnlib.classify.vote import Census
from nnlib.machine import compiled


def take_census(X: Matrix, labels: Indices, n_classes: int) -> tuple[Indices, Census, Indices]:
    """Return one row number for each site, the census, and each row's entry in the census.

    >>> X, labels = np.array([[5.0], [9], [5], [5]]), np.array([1, 0, 0, 1])
    >>> rows, census, entries = take_census(X, labels, 2)
    >>> rows.tolist(), census.counts.tolist(), entries.tolist()
    ([0, 1], [1, 2, 1], [1, 2, 0, 1])
    """
    rows, site_of_row = number_rows(np.ascontiguousarray(X).view(np.uint64))
    pairs, entries, counts = np.unique(
        site_of_row * n_classes + labels, return_inverse=True, return_counts=True
    )
    sites, classes = np.divmod(pairs, n_classes)
    starts = np.flatnonzero(np.diff(sites, prepend=-1, append=len(rows)))
    doubles = np.arange(n_classes)
    if len(pairs) > len(rows):  # some site holds two classes
        doubles = _first_doubles(sites, classes, counts)
    return rows, Census(starts, classes, counts, doubles), entries


def _first_doubles(sites: Indices, classes: Indices, counts: Indices) -> Indices:
    """For each class, the first class that has the same counts on the same sites."""
    by_class = np.column_stack([sites, counts])[np.argsort(classes, kind="stable")]
    parts = np.split(by_class, np.cumsum(np.bincount(classes))[:-1])
    first: dict[bytes, int] = {}
    return np.array([first.setdefault(part.tobytes(), c) for c, part in enumerate(parts)])


@compiled
def number_rows(bits: NDArray[np.uint64]) -> tuple[Indices, Indices]:
    """Number the distinct rows as they appear. Return the first row of each, and all numbers.

    This is `np.unique(axis=0)` by a hash table, which takes one pass where that takes a sort.
    """
    n, d = bits.shape
    table = np.full(2 * n, -1)
    firsts, numbers, count = np.empty(n, dtype=np.intp), np.empty(n, dtype=np.intp), 0
    for row in range(n):
        code = np.uint64(0)
        for j in range(d):
            # Round numbers differ only in their high bits, and a product carries bits only
            # upwards. The shift brings them down again.
            code = (code ^ bits[row, j]) * np.uint64(0x9E3779B97F4A7C15)
            code ^= code >> np.uint64(32)
        slot = np.intp(code % np.uint64(len(table) - 1))
        while table[slot] >= 0 and not _same(bits, firsts[table[slot]], row):
            slot = (slot + 1) % len(table)
        if table[slot] < 0:
            table[slot], firsts[count] = count, row
            count += 1
        numbers[row] = table[slot]
    return firsts[:count].copy(), numbers


@compiled(inline="always")
def _same(bits: NDArray[np.uint64], a: int, b: int) -> bool:
    j = 0
    while j < bits.shape[1] and bits[a, j] == bits[b, j]:
        j += 1
    return j == bits.shape[1]
