"""The distance from every row of one table to every row of another."""

import math
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import Matrix, Vector, as_matrix, column_names
from nnlib.metrics.fitted import Metric, MetricLike, make_metric, require_in_range
from nnlib.metrics.loops import Formula, add_up, finish_all
from nnlib.runtime.compiling import loop
from nnlib.runtime.threads import map_chunks

CHUNK_STEPS = 30_000_000  # coordinate differences that take a few milliseconds
WIDTH = 128  # points in a tile: enough to share the cost of starting a loop, and fit the cache


def pairwise_distances(
    X: ArrayLike,
    Y: ArrayLike | None = None,
    *,
    metric: MetricLike = "euclidean",
    p: float = 2,
    covariance: ArrayLike | None = None,
) -> Matrix:
    """The distance from each row of X to each row of Y.

    Parameters
    ----------
    X : shape (n, d)
    Y : shape (m, d), optional
        By default X itself.
    metric : str or function
        "euclidean", "manhattan", "chebyshev", "minkowski", "cosine", "hamming" (a count),
        "mahalanobis", or a function f(x, y) of two rows.
    p : number
        The exponent, for Minkowski.
    covariance : shape (d, d), optional
        For Mahalanobis. Without Y it defaults to that of X. With Y it is required.

    Returns
    -------
    shape (n, m)

    Examples
    --------
    >>> pairwise_distances([[0, 0], [3, 0]], [[3, 4]])
    array([[5.],
           [4.]])
    """
    if metric == "mahalanobis" and Y is not None and covariance is None:
        raise ValueError(
            "With both X and Y, metric='mahalanobis' needs covariance=, since either could be "
            "the queries. Pass that of the training data: np.cov(X_train, rowvar=False)."
        )
    points, columns = as_matrix(X), column_names(X)
    fitted = make_metric(points, metric, p, covariance, columns)
    left = fitted.prepare(points, "X")
    right = left if Y is None else fitted.check_rows(Y, "Y", columns)
    distances = np.empty((len(left), len(right)))

    def fill(start: int, stop: int) -> None:
        require_in_range(measure(fitted, left[start:stop], right, distances[start:stop]))

    size = queries_per_block(fitted, len(right))
    map_chunks(fill, len(left), size, "Measuring distances", threaded=not fitted.function)
    return distances


def queries_per_block(metric: Metric, n: int) -> int:
    """How many queries to `measure` at once against n points.

    About 64 should share the work of laying out each tile, unless that would hold off an
    interrupt or take more than 32 MB.
    """
    steps = n * metric.steps
    return max(CHUNK_STEPS // steps, min(64, 50 * CHUNK_STEPS // steps, 2**22 // n), 1)


def measure(metric: Metric, Q: Matrix, X: Matrix, distances: Matrix) -> Matrix:
    """Fill in and return the distances (len(Q), len(X)) between prepared rows."""
    if metric.function is None:
        _fill_distances(metric.formula, Q, X, np.empty((metric.d + 4) * (WIDTH + 8)), distances)
        return distances
    for i, q in enumerate(Q):
        # Copies, since a function that changed its arguments would change the stored points.
        distances[i] = [_as_distance(metric.function(q.copy(), x), q) for x in X.copy()]
    return distances


def _as_distance(value: Any, q: Vector) -> float:
    number = np.asarray(value)
    if number.ndim or number.dtype.kind not in "biuf" or not 0 <= number < np.inf:
        raise ValueError(
            f"The metric function returned {value!r} for the point {q}. "
            "It must return one finite number, 0 or more."
        )
    return float(number)


@loop
def _fill_distances(
    formula: Formula, Q: Matrix, X: Matrix, memory: Vector, distances: Matrix
) -> None:
    """Lay a tile of X out in columns, and let every query visit it while it is in the cache."""
    # The processor is quickest with rows that begin at a multiple of 64 bytes, and that do not
    # lie a power of two apart.
    d, skip = X.shape[1], 8 - np.intp(memory.ctypes.data) // 8 % 8
    lines = memory[skip : skip + (d + 3) * (WIDTH + 8)].reshape((d + 3, WIDTH + 8))
    tile, origin = lines[3:], np.intp(0)
    for start in range(0, len(X), WIDTH):
        points = X[start : start + WIDTH]
        for i in range(len(points)):
            for j in range(d):
                tile[j, i] = points[i, j]
        totals = lines[0, : len(points)], lines[1, : len(points)]
        for query in range(0, len(Q), 2):
            pair = query, min(query + 1, len(Q) - 1)  # an odd one out is paired with itself
            add_up(formula, tile, origin, (Q[pair[0]], Q[pair[1]]), totals, lines[2])
            for a in range(pair[1] - query + 1):
                own, row = totals[a], distances[query + a, start:]
                finish_all(formula, tile, origin, Q[query + a], own, math.inf)
                for i in range(len(own)):
                    row[i] = own[i]
