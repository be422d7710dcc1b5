"""Distances on wide data in which most of each column is one value, such as one-hot data.

Twin: `textbook/distances.py`. Such data tie so heavily that no shortlist stays short. But where
a query has a column's usual value, the column adds 0 for all but a few points, and those few can
be listed. The other terms are added in the order of `add_up`, so no distance changes by a bit.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import kernel, step
from nnlib.metrics.fitted import Metric
from nnlib.metrics.kernels import CHEBYSHEV, HAMMING, MANHATTAN, finish

MOST_UNUSUAL = 1 / 40  # of all entries: with more, a plain scan or a shortlist is as quick


class Sparse(NamedTuple):
    """Column j is `usual[j]`, but `values[i]` in row `rows[i]` for starts[j] <= i < starts[j+1]."""

    usual: Vector
    starts: Indices
    rows: NDArray[np.uintp]  # unsigned, which spares the check for a negative index
    values: Vector


def as_sparse(metric: Metric, X: Matrix) -> Sparse | None:
    """The unusual entries of X by column, or None if listing them would not pay."""
    if metric.name in ("mahalanobis", "function") or metric.d < 32 or X.size < 10_000:
        return None
    few = np.sort(X[:: 1 + len(X) // 32], axis=0)
    usual = few[len(few) // 2]  # a value that fills over half of a column is its median
    if np.mean(few != usual) > MOST_UNUSUAL or np.mean(unusual := usual != X) > MOST_UNUSUAL:
        return None
    rows, columns = np.divmod(np.flatnonzero(unusual), metric.d)
    order = np.argsort(columns, kind="stable")
    starts = np.searchsorted(columns[order], np.arange(metric.d + 1))
    return Sparse(usual, starts, rows[order].astype(np.uintp), X[rows, columns][order])


def sparse_block(metric: Metric, Q: Matrix, X: Matrix, sparse: Sparse) -> Matrix:
    """The distances (len(Q), len(X)) between prepared rows. `sparse` is `as_sparse(metric, X)`."""
    distances = np.zeros((len(Q), len(X)))
    _fill_block(metric.kind, metric.W, Q, X, sparse, np.empty(len(X)), distances)
    return distances


@kernel
def _fill_block(
    kind: int, W: Matrix, Q: Matrix, X: Matrix, sparse: Sparse, column: Vector, distances: Matrix
) -> None:
    for i, q in enumerate(Q):
        totals = distances[i]
        for j, usual in enumerate(sparse.usual):
            rows = sparse.rows[sparse.starts[j] : sparse.starts[j + 1]]
            values = sparse.values[sparse.starts[j] : sparse.starts[j + 1]]
            if q[j] == usual:
                for p, row in enumerate(rows):
                    totals[row] = _add(kind, totals[row], values[p] - usual)
            else:  # every point has a term: lay the column out in full
                column[:] = usual
                for p, row in enumerate(rows):
                    column[row] = values[p]
                value = q[j]
                for p in range(len(totals)):
                    totals[p] = _add(kind, totals[p], column[p] - value)
        for p in range(len(totals)):
            totals[p] = finish(kind, totals[p], W, X[p], q)


@step
def _add(kind: int, total: float, difference: float) -> float:
    """A total with one more feature in it."""
    if kind == MANHATTAN:
        return total + abs(difference)
    if kind == CHEBYSHEV:
        return max(total, abs(difference))
    if kind == HAMMING:
        return total + (difference != 0)
    return total + difference**2
