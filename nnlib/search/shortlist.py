"""Rule most points out with a matrix product, and measure only the rest by subtraction.

‖q - x‖² = ‖q‖² + ‖x‖² - 2 q·x, and one matrix product gives every q·x far faster than any loop.
But the three terms nearly cancel, so the result may be mostly rounding. It is never reported. It
only gives each squared distance a lower and an upper bound, and a point stays on a query's
shortlist unless its lower bound is above the k-th smallest upper bound.

The bounds. Let u be half of `eps` in the product's precision, and S = ‖q‖² + ‖x‖², after
centring. Rounding q and x moves ‖q - x‖² by at most 4uS. A sum of d products is off by at most
du‖q‖‖x‖, so 2 q·x is off by duS, and the two squared norms by duS between them. The subtraction
that gives the reported distance is off by 2(d + 2)uS at most, when it has the same precision.
With a few single roundings, all that is below 2(d + 8) · eps · S.

float32 is tried first, being twice as fast. Where its bounds are too wide to rule much out, as
in tight clusters far apart, the query is left unsettled for float64, and then for a plain scan.
"""

import math
from typing import NamedTuple

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import kernel, map_chunks, one_blas_thread, step, thread_count
from nnlib.metrics.fitted import Metric, middle
from nnlib.metrics.kernels import finish, sum_of_squares
from nnlib.search.best import empty_results, offer, sort_best

QUERY_BLOCK, POINT_BLOCK = 512, 512  # one product's shape: its result should fit in the cache
RUN = 64  # products looked at together
LEAST_WORK = 10**7  # coordinate differences: a plain scan does fewer in a millisecond or two
GIVEN_UP = -1


def shortlist_pays(metric: Metric, n: int, m: int, k: int) -> bool:
    """Whether to shortlist for m queries on n points. Small searches are quicker without."""
    by_squares = metric.name in ("euclidean", "cosine", "mahalanobis")
    return by_squares and metric.d >= 8 and n >= 20 * k + 500 and m * n * metric.d >= LEAST_WORK


class Centred(NamedTuple):
    """Points in the precision of the product, and what each adds to the bounds."""

    rows: np.ndarray  # (n, d)
    halves: np.ndarray  # (n,) half of what the point adds to a lower bound
    widths: Vector  # (n,) what it adds to the upper bound, beyond that


class Lists(NamedTuple):
    """The shortlists of m queries, while they grow."""

    uppers: Matrix  # (m, k) the smallest upper bounds, kept by `offer`
    owners: Indices  # (m, k) the points that those belong to
    bars: Vector  # (m,) a point with a lower bound above this is ruled out
    rows: Indices  # (m, room) the points still in the running
    lowers: Matrix  # (m, room) their lower bounds
    counts: Indices  # (m,) how many there are, or GIVEN_UP


class Shortlist:
    """The stored points of a `BruteForce`, ready for matrix products."""

    def __init__(self, metric: Metric, X: Matrix) -> None:
        self.metric, self.X = metric, X
        self.places, slack = metric.coordinates(X)
        self.slack = slack.max()
        self.centre = middle(self.places)  # the bounds widen with the distance from here
        self.stored: dict[type, Centred] = {}

    def nearest(self, Q: Matrix, k: int) -> tuple[Matrix, Indices, Indices]:
        """The distances and indices (m, k), and the queries for which they are yet to be found."""
        distances, indices = empty_results(len(Q), k)
        unsettled = np.ones(len(Q), dtype=bool)

        def search(precision: type) -> None:
            waiting = unsettled.nonzero()[0]

            def settle(start: int, stop: int) -> None:
                part = waiting[start:stop]
                distances[part], indices[part], counts = self._search(Q[part], k, precision)
                unsettled[part] = counts == GIVEN_UP

            map_chunks(settle, len(waiting), self._chunk_size(len(waiting), k), "Searching")

        with one_blas_thread:  # the threads are ours, one for each chunk of queries
            for precision in (np.float32, np.float64):
                if unsettled.any():
                    if precision not in self.stored:
                        self.stored[precision] = self._centre(self.places, precision)
                    search(precision)
        return distances, indices, unsettled.nonzero()[0]

    def _chunk_size(self, m: int, k: int) -> int:
        """Equal chunks, as many for each thread, and none so long as to hold off an interrupt."""
        most = max(32, min(QUERY_BLOCK, 10**10 // self.X.size, 100_000 // k))
        threads = thread_count()
        return max(32, math.ceil(m / (threads * math.ceil(m / most / threads))))

    def _centre(self, places: Matrix, precision: type) -> Centred:
        rows = np.empty(places.shape, dtype=precision)
        halves, widths = np.empty(len(rows), dtype=precision), np.empty(len(rows))
        limits = np.finfo(precision)
        error = 2 * (self.metric.d + 8) * float(limits.eps)
        floor = float(limits.tiny) / float(limits.eps)  # below this, underflow takes digits too
        ceiling = float(limits.max) / 16

        def fill(start: int, stop: int) -> None:
            part = slice(start, stop)
            with np.errstate(over="ignore", invalid="ignore", under="ignore"):
                np.subtract(places[part], self.centre, out=rows[part], casting="same_kind")
                squares = np.vecdot(rows[part], rows[part]).astype(np.float64)
            # A point too large for this precision gets the bounds -∞ and ∞.
            huge = ~(squares < ceiling)
            rows[part][huge] = squares[huge] = 0
            halves[part] = np.where(huge, -np.inf, (squares * (1 - error) - floor) / 2)
            widths[part] = np.where(huge, np.inf, 2 * (squares * error + floor))

        map_chunks(fill, len(rows), 1 + 1_000_000 // self.metric.d, "Centring")
        return Centred(rows, halves, widths)

    def _search(self, Q: Matrix, k: int, precision: type) -> tuple[Matrix, Indices, Indices]:
        places, slack = self.metric.coordinates(Q)
        slack = slack + self.slack
        stored, queries = self.stored[precision], self._centre(places, precision)
        m, room = len(Q), 4 * k + 256
        lists = Lists(
            *empty_results(m, k),
            np.full(m, np.inf),
            np.empty((m, room), dtype=np.intp),
            np.empty((m, room)),
            np.zeros(m, dtype=np.intp),
        )
        active, active_rows = np.arange(m), queries.rows
        for start in range(0, len(self.X), POINT_BLOCK):
            products = active_rows @ stored.rows[start : start + POINT_BLOCK].T
            if _sift(products, start, stored, queries, active, slack, lists):
                active = (lists.counts != GIVEN_UP).nonzero()[0]
                active_rows = queries.rows[active]
        distances, indices = empty_results(m, k)
        _measure(self.metric.kind, self.metric.W, self.X, Q, lists, distances, indices)
        return distances, indices, lists.counts


@kernel
def _sift(
    products: np.ndarray,
    start: int,
    stored: Centred,
    queries: Centred,
    active: Indices,
    slack: Vector,
    lists: Lists,
) -> bool:
    """Add the points from `start` on to the active queries' lists. Say if a query gave up."""
    gave_up = False
    for a, i in enumerate(active):
        own = 2.0 * queries.halves[i]
        for first in range(0, products.shape[1], RUN):
            dots = products[a, first : first + RUN]
            halves = stored.halves[start + first : start + first + RUN]
            if not _any_at_most(halves, dots, (lists.bars[i] - own) / 2):
                continue
            for p in range(len(dots)):
                lower = own + 2.0 * (halves[p] - dots[p])
                if lower <= lists.bars[i]:
                    row = start + first + p
                    upper = lower + queries.widths[i] + stored.widths[row]
                    _enter(lists, i, row, lower, upper, slack[i])
            if lists.counts[i] == GIVEN_UP:
                gave_up = True
                break
    return gave_up


@step
def _any_at_most(halves: np.ndarray, dots: np.ndarray, limit: float) -> bool:
    """Nearly always no. With no early exit, the processor can test many points at once."""
    found, limit = False, dots.dtype.type(limit)
    for p in range(len(dots)):
        found |= halves[p] - dots[p] <= limit
    return found


@step
def _enter(lists: Lists, i: int, row: int, lower: float, upper: float, slack: float) -> None:
    """Put a point on query i's list, and lower the bar if the point's upper bound allows."""
    count, room = lists.counts[i], lists.rows.shape[1]
    if count == GIVEN_UP:
        return
    if offer(lists.uppers[i], lists.owners[i], upper, row):
        # The slack counts twice: the k-th point may be farther than it seems, another nearer.
        lists.bars[i] = (math.sqrt(lists.uppers[i, 0]) + 2 * slack) ** 2
    lists.rows[i, count], lists.lowers[i, count] = row, lower
    count += 1
    if count == room:  # drop those that the bar has passed since they came in
        count = 0
        for p in range(room):
            lists.rows[i, count], lists.lowers[i, count] = lists.rows[i, p], lists.lowers[i, p]
            count += lists.lowers[i, p] <= lists.bars[i]
        if count > room * 3 // 4:
            count = GIVEN_UP
    lists.counts[i] = count


@kernel
def _measure(
    kind: int, W: Matrix, X: Matrix, Q: Matrix, lists: Lists, distances: Matrix, indices: Indices
) -> None:
    """Measure what is left on each list by subtraction, exactly as a plain scan would."""
    for i in range(len(Q)):
        for p in range(lists.counts[i]):
            if lists.lowers[i, p] <= lists.bars[i]:
                row = lists.rows[i, p]
                total = sum_of_squares(W[:0], X[row], Q[i], 1.0)  # `finish` does the whitening
                offer(distances[i], indices[i], finish(kind, total, W, X[row], Q[i]), row)
        sort_best(distances[i], indices[i])
