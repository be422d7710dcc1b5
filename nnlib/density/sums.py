"""The inner loops of the window method: Σᵢ φ((q − xᵢ)/h), as a logarithm, for many queries q.

The plain version is `nnlib.textbook.density.parzen_density`. These loops differ in four ways.

- The samples are stored by column and taken a tile at a time. A tile stays in the processor's
  cache while every query visits it, and a loop along it handles several samples at once.
- A query passes over a tile that is too far away to reach the last digit of its sum.
- The Gaussian sum is kept relative to its largest term, so it cannot underflow to zero.
- `exp` is written out in `vectorised`, because the usual one takes one number at a time.

Each query is summed alone and in the same order, so neither threads nor batches change a bit.
Coordinates are subtracted first and scaled afterwards, which keeps a large offset harmless.

The three `*_log_sums` leave out the window's constant factor. They take:

    columns    (d, n)  the distinct samples, sorted by their first feature
    counts     (n,)    how often each occurs
    Q          (m, d)  the queries
    h          (d,)    the bandwidths
    left_out   (m,)    the sample that each query ignores, or -1
    slack      (m, d)  for a window that ends: how far off its edge, in u, is still on the edge
"""

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.density.vectorised import exp, minimum, weighted_sum
from nnlib.runtime.compiling import compiled

TILE = 512

# A Gaussian term whose ‖u‖² exceeds the smallest by this much is exp(−60) of the largest term.
# Ten billion such terms together would not reach the last digit of the sum.
NEGLIGIBLE = 120.0


@compiled
def gaussian_log_sums(
    columns: Matrix, counts: Vector, Q: Matrix, h: Vector, left_out: Indices
) -> Vector:
    """log Σ exp(−‖u‖²/2), computed as −nearest/2 + log Σ exp((nearest − ‖u‖²)/2)."""
    scales = 1 / h  # multiplying is several times quicker than dividing
    sums, nearest, reach = np.zeros(len(Q)), np.empty(len(Q)), np.empty(len(Q))
    for i in range(len(Q)):
        nearest[i] = np.inf  # the smallest ‖u‖² so far
        reach[i] = h[0] * _gaussian_reach(columns, Q[i], scales, left_out[i])
    for start in range(0, len(counts), TILE):
        weights = counts[start : start + TILE]
        squares = np.empty(len(weights))
        for i in range(len(Q)):
            if _gap(columns, start, Q[i, 0]) > reach[i]:
                continue
            _squared_lengths(columns, start, Q[i], scales, squares)
            _overwrite(squares, left_out[i] - start, np.inf)
            smallest = minimum(squares)
            if smallest < nearest[i]:  # a new largest term: restate the sum relative to it
                sums[i] *= np.exp((smallest - nearest[i]) / 2)
                nearest[i] = smallest
            if smallest - nearest[i] < NEGLIGIBLE:
                _bells(squares, nearest[i])
                sums[i] += weighted_sum(squares, weights)
    for i in range(len(Q)):
        sums[i] = np.log(sums[i]) - nearest[i] / 2
    return sums


@compiled
def hypercube_log_sums(
    columns: Matrix, counts: Vector, Q: Matrix, h: Vector, left_out: Indices, slack: Matrix
) -> Vector:
    """The log of the number of samples within h/2 of the query along every feature."""
    sums = np.zeros(len(Q))
    for start in range(0, len(counts), TILE):
        weights = counts[start : start + TILE]
        inside = np.empty(len(weights))
        for i in range(len(Q)):
            if _gap(columns, start, Q[i, 0]) > h[0] * (0.5 + slack[i, 0]):
                continue
            inside[:] = 1.0
            for j in range(len(h)):
                column, q, reach = columns[j, start:], Q[i, j], h[j] * (0.5 + slack[i, j])
                for t in range(len(inside)):
                    inside[t] *= abs(q - column[t]) <= reach
            _overwrite(inside, left_out[i] - start, 0.0)
            sums[i] += weighted_sum(inside, weights)
    return np.log(sums)


@compiled
def epanechnikov_log_sums(
    columns: Matrix, counts: Vector, Q: Matrix, h: Vector, left_out: Indices, slack: Matrix
) -> Vector:
    """log Σ max(1 − ‖u‖², 0)."""
    sums, scales = np.zeros(len(Q)), 1 / h
    for start in range(0, len(counts), TILE):
        weights = counts[start : start + TILE]
        terms = np.empty(len(weights))
        for i in range(len(Q)):
            if _gap(columns, start, Q[i, 0]) > h[0]:
                continue
            _squared_lengths(columns, start, Q[i], scales, terms)
            rim = 1 - 2 * slack[i].sum()  # a sample on the rim must leave no trace of rounding
            for t in range(len(terms)):
                terms[t] = 1 - terms[t] if terms[t] < rim else 0.0
            _overwrite(terms, left_out[i] - start, 0.0)
            sums[i] += weighted_sum(terms, weights)
    return np.log(sums)


@compiled
def _gap(columns: Matrix, start: int, position: float) -> float:
    """How far outside the tile a position on the first feature lies. Inside, it is negative."""
    last = min(start + TILE, columns.shape[1]) - 1
    return max(columns[0, start] - position, position - columns[0, last])


@compiled
def _gaussian_reach(columns: Matrix, q: Vector, scales: Vector, left_out: int) -> float:
    """A length ‖u‖ beyond which terms are negligible, judged by the samples sorted next to q."""
    start = max(np.searchsorted(columns[0], q[0]) - 1, 0)
    squares = np.empty(min(3, columns.shape[1] - start))
    _squared_lengths(columns, start, q, scales, squares)
    _overwrite(squares, left_out - start, np.inf)
    return 1.001 * np.sqrt(minimum(squares) + NEGLIGIBLE)  # 1.001: room for rounding


@compiled
def _squared_lengths(columns: Matrix, start: int, q: Vector, scales: Vector, out: Vector) -> None:
    """Fill `out` with ‖u‖² for the tile that begins at sample `start`."""
    out[:] = 0.0
    for j in range(len(q)):
        column, coordinate, scale = columns[j, start:], q[j], scales[j]
        for t in range(len(out)):
            u = (coordinate - column[t]) * scale
            out[t] += u * u


@compiled
def _overwrite(tile: Vector, place: int, value: float) -> None:
    """Set one entry, if it lies in this tile."""
    if 0 <= place < len(tile):
        tile[place] = value


@compiled
def _bells(squares: Vector, nearest: float) -> None:
    """Replace each square by exp((nearest − square)/2)."""
    for t in range(len(squares)):
        # The whole sum is at least 1, so a term of exp(−700) is as good as any smaller one.
        squares[t] = exp(max((nearest - squares[t]) / 2, -700.0))
