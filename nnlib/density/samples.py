"""The stored samples of a window estimate: each distinct one once, with its count."""

from typing import NamedTuple

import numpy as np

from nnlib.arrays import Matrix, Vector


class Samples(NamedTuple):
    """The distinct samples as columns (d, distinct), sorted by the first feature, then the next.

    So rounded data cost only as much as their distinct values, a sum can pass over the samples
    that are far away along the first feature, and no result depends on the order of the rows.
    """

    columns: Matrix
    counts: Vector

    @property
    def n(self) -> int:
        """The number of samples, copies included."""
        return int(self.counts.sum())


def tally(X: Matrix) -> Samples:
    """Sort the rows of X (n, d), and count the copies of each.

    >>> tally(np.array([[5.0], [2.0], [5.0]]))
    Samples(columns=array([[2., 5.]]), counts=array([1., 2.]))
    """
    rows = X[np.lexsort(X.T[::-1])]
    edges = np.ones(len(X) + 1, dtype=bool)  # where a run of copies begins or ends
    edges[1:-1] = np.any(rows[1:] != rows[:-1], axis=1)
    rows = rows[edges[:-1]]
    counts = np.diff(np.flatnonzero(edges)).astype(np.float64)
    return Samples(np.ascontiguousarray(rows.T), counts)
