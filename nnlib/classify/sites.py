"""Merge equal rows into sites, so that 30,000 copies of a point cost a search no more than one."""

import numpy as np

from nnlib.arrays import Indices, Matrix
from nnlib.classify.vote import Census
from nnlib.search.copies import number_rows


def take_census(X: Matrix, labels: Indices, n_classes: int) -> tuple[Indices, Census, Indices]:
    """Return one row number for each site, the census, and each row's entry in the census.

    >>> X, labels = np.array([[5.0], [9], [5], [5]]), np.array([1, 0, 0, 1])
    >>> rows, census, entries = take_census(X, labels, 2)
    >>> rows.tolist(), census.counts.tolist(), entries.tolist()
    ([0, 1], [1, 2, 1], [1, 2, 0, 1])
    """
    site_of_row = number_rows(X)
    rows = np.unique(site_of_row, return_index=True)[1]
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
