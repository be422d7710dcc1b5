"""The compiled distances. Twin: `textbook/distances.py`.

Every distance in the library is made in two steps. The features are added, first to last, to a
*total*, such as the sum of squared differences. `finish` turns a total into the distance. Since
the order of the additions never varies, a pair of points gets the same distance to the last bit,
whichever search asks and whatever else is in the batch.
"""

import math
from typing import Any, NamedTuple

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.rounding import RELATIVE
from nnlib.runtime.compiling import large_step, loop, step

# In the order of METRICS. A user's function is never measured here.
EUCLIDEAN, MANHATTAN, CHEBYSHEV, COSINE, HAMMING, MAHALANOBIS, MINKOWSKI, FUNCTION = range(8)

TILE = 64  # points looked at together: enough to fill the processor's vectors several times
TINY = 1e-280  # a smaller total may have lost terms to underflow
RESCALE = 2.0**600  # brings any such sum of squares, or one that overflowed, back into range


Vectors = tuple[Vector, ...]  # one or two. The compiler knows which, from the tuple's type
Four = tuple[float, float, float, float]


class Formula(NamedTuple):
    """A metric as compiled code takes it."""

    kind: int  # one of the numbers above
    p: float  # Minkowski's exponent
    W: Matrix  # the whitening (d, d) for Mahalanobis, and otherwise empty


@step
def add(kind: int, p: float, total: float, difference: float) -> float:
    """A total with one more feature in it."""
    if kind == MANHATTAN:
        return total + abs(difference)
    if kind == CHEBYSHEV:
        return max(total, abs(difference))
    if kind == HAMMING:
        return total + (1.0 if difference != 0 else 0.0)
    if kind == MINKOWSKI:  # a whole power is a few multiplications, and far quicker
        return total + (abs(difference) ** int(p) if p == int(p) else abs(difference) ** p)
    return total + difference * difference


@large_step
def add_up(
    formula: Formula, columns: Matrix, start: int, queries: Vectors, totals: Vectors, spare: Vector
) -> None:
    """Put in totals[a][i] the total from queries[a] to the point columns[:, start + i].

    The points are columns, and the inner loops run over them. Their steps do not depend on each
    other, so the processor takes several at once. Two queries share the fetching of each point.
    """
    for a in range(len(queries)):
        for i in range(len(totals[a])):
            totals[a][i] = 0.0
    # Given the kind as a constant, the compiler drops the tests in `add` from the inner loop.
    if formula.kind in (EUCLIDEAN, COSINE):
        _add_features(EUCLIDEAN, formula.p, columns, start, queries, totals)
    else:
        _add_up_otherwise(formula, columns, start, queries, totals, spare)


@loop  # not a step: built into a search, it would crowd the usual case out of the registers
def _add_up_otherwise(
    formula: Formula, columns: Matrix, start: int, queries: Vectors, totals: Vectors, spare: Vector
) -> None:
    if formula.kind == MANHATTAN:
        _add_features(MANHATTAN, formula.p, columns, start, queries, totals)
    elif formula.kind == CHEBYSHEV:
        _add_features(CHEBYSHEV, formula.p, columns, start, queries, totals)
    elif formula.kind == HAMMING:
        _add_features(HAMMING, formula.p, columns, start, queries, totals)
    elif formula.kind == MINKOWSKI:
        _add_features(MINKOWSKI, formula.p, columns, start, queries, totals)
    else:
        for a in range(len(queries)):
            _add_whitened(formula.W, columns, start, queries[a], totals[a], spare)


@large_step
def _add_features(
    kind: int, p: float, columns: Matrix, start: int, queries: Vectors, totals: Vectors
) -> None:
    first = np.uintp(start)  # unsigned: a check for a negative index would slow the inner loop
    d, count = len(queries[0]), len(totals[0])
    for j in range(0, d - 3, 4):  # four features for each time that a total is fetched
        q, other = _four(queries[0], j), _four(queries[-1], j)
        for i in range(count):
            at = first + np.uintp(i)
            x = columns[j, at], columns[j + 1, at], columns[j + 2, at], columns[j + 3, at]
            totals[0][i] = _add_four(kind, p, totals[0][i], x, q)
            if len(queries) == 2:
                totals[-1][i] = _add_four(kind, p, totals[-1][i], x, other)
    for j in range(d - d % 4, d):
        for a in range(len(queries)):
            own, value = totals[a], queries[a][j]
            for i in range(count):
                own[i] = add(kind, p, own[i], columns[j, first + np.uintp(i)] - value)


@step
def _four(point: Vector, j: int) -> Four:
    return point[j], point[j + 1], point[j + 2], point[j + 3]


@step
def _add_four(kind: int, p: float, total: float, x: Four, q: Four) -> float:
    for j in range(4):
        total = add(kind, p, total, x[j] - q[j])
    return total


@step
def _add_whitened(
    W: Matrix, columns: Matrix, start: int, q: Vector, totals: Vector, whitened: Vector
) -> None:
    """`sum_of_squares` for many points at once."""
    for row in range(len(W)):
        for i in range(len(totals)):
            whitened[i] = 0.0
        for j in range(row + 1):
            weight, value, column = W[row, j], q[j], columns[j, start:]
            for i in range(len(totals)):
                whitened[i] += weight * (column[i] - value)
        for i in range(len(totals)):
            totals[i] += whitened[i] * whitened[i]


@step
def sum_of_squares(W: Matrix, x: Vector, y: Vector, scale: float) -> float:
    """The squared length of scale · W (x - y). An empty W stands for the identity.

    Subtracting before whitening gives equal differences equal lengths, so ties stay ties.
    """
    total = 0.0
    if len(W) == 0:
        for j in range(len(x)):
            total += ((x[j] - y[j]) * scale) ** 2
    for row in range(len(W)):
        whitened = 0.0
        for j in range(row + 1):
            whitened += W[row, j] * (x[j] - y[j])
        total += (whitened * scale) ** 2
    return total


@step
def finish(formula: Formula, total: float, x: Vector, y: Vector) -> float:
    """The distance from x to y, given their total. One out of range is added up again, scaled."""
    kind, p, in_range = formula.kind, formula.p, TINY < total < math.inf
    if kind == COSINE:
        return total / 2  # 1 - cos = ‖x - y‖² / 2 on unit vectors, and small angles keep digits
    if kind == MINKOWSKI:
        return total ** (1 / p) if in_range else _scaled_minkowski(p, x, y)
    if kind != EUCLIDEAN and kind != MAHALANOBIS:
        return total
    if in_range:
        return math.sqrt(total)
    scale = RESCALE if total <= TINY else 1 / RESCALE
    return math.sqrt(sum_of_squares(formula.W, x, y, scale)) / scale


@large_step
def finish_all(
    formula: Formula, columns: Matrix, start: int, q: Vector, totals: Vector, limit: float
) -> None:
    """`finish` the totals of `add_up`, in place. One above the limit may become infinite."""
    plain = formula.kind == EUCLIDEAN or formula.kind == MAHALANOBIS
    for i in range(len(totals) if plain else 0):
        plain &= (totals[i] > TINY) & (totals[i] < math.inf)
    if plain:  # the usual case, in which the processor takes several roots at once
        for i in range(len(totals)):
            totals[i] = math.sqrt(totals[i])
    elif formula.kind == COSINE:
        for i in range(len(totals)):
            totals[i] /= 2
    elif formula.kind not in (MANHATTAN, CHEBYSHEV, HAMMING):
        _finish_each(formula, columns, start, q, totals, limit)


@loop
def _finish_each(
    formula: Formula, columns: Matrix, start: int, q: Vector, totals: Vector, limit: float
) -> None:
    for i in range(len(totals)):
        within = totals[i] <= limit
        totals[i] = finish(formula, totals[i], columns[:, start + i], q) if within else math.inf


@step
def _scaled_minkowski(p: float, x: Vector, y: Vector) -> float:
    largest = total = 0.0
    for j in range(len(x)):
        largest = max(largest, abs(x[j] - y[j]))
    if not 0 < largest < math.inf:
        return largest
    for j in range(len(x)):
        total += (abs(x[j] - y[j]) / largest) ** p
    return largest * total ** (1 / p)


@loop
def fill_unit_rows(X: Matrix, units: Matrix) -> int:
    """Scale each row to length 1. Return the first row that is all zeros, or -1."""
    for i in range(len(X)):
        row, unit, largest, total = X[i], units[i], 0.0, 0.0
        for j in range(len(row)):
            largest = max(largest, abs(row[j]))
        if largest == 0:
            return i
        for j in range(len(row)):
            unit[j] = row[j] / largest  # first, so that no square overflows or vanishes
        for j in range(len(row)):
            total += unit[j] * unit[j]
        for j in range(len(row)):
            unit[j] /= math.sqrt(total)
    return -1


@step
def tied_up_to(kind: int, distance: Any, margin: Any) -> Any:
    """The largest distance that equals this one up to rounding. See `nnlib.rounding`."""
    if kind == COSINE:  # the margin is a length, like ‖x - y‖ = √(2 · distance)
        margin = margin * (np.sqrt(2 * distance) + margin / 2)
    return distance + RELATIVE * distance + margin
