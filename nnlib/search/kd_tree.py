"""The KD-tree as a user meets it. `kd_build.py` makes the tree, and `kd_search.py` walks it."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import Indices, Matrix, require_count
from nnlib.metrics.fitted import MetricLike
from nnlib.metrics.pairwise import CHUNK_STEPS
from nnlib.runtime.threads import map_chunks
from nnlib.search.best import Wanted, gather
from nnlib.search.index import Index, Use
from nnlib.search.kd_build import DEPTH, build_tree
from nnlib.search.kd_search import LEAF_TILE, Queries, Scratch, find_homes, search_tree

WITHOUT_BOXES = ("hamming", "function")  # the metrics that give no distance to a box


class KDTree(Index):
    """Exact search that skips whole boxes of points. It is the faster one in few dimensions.

    Its results are those of `BruteForce` to the last bit, ties included.

    Parameters
    ----------
    X : shape (n, d)
        The points to store. They are copied.
    metric : str
        "euclidean", "manhattan", "chebyshev", "minkowski", "cosine" or "mahalanobis".
    p : number
        The exponent, for Minkowski.
    covariance : shape (d, d), optional
        For Mahalanobis. By default that of X, with ddof=1.
    leaf_size : int, optional
        A box with no more points than this is not split. It changes the time and no result.
        By default 32 for up to two features, 64 up to four, else 128, or fewer in a small tree.
    columns : d names, optional
        By default those of X, if it is a DataFrame.

    Examples
    --------
    >>> tree = KDTree([[0, 0], [3, 4], [6, 8]])
    >>> tree.query([[6, 4]], k=2)
    (array([[3., 4.]]), array([[1, 2]]))
    """

    _options = ("leaf_size",)
    leaf_size = 0  # until the user or `_build` chooses one

    def __init__(
        self,
        X: ArrayLike,
        *,
        metric: MetricLike = "euclidean",
        p: float = 2,
        covariance: ArrayLike | None = None,
        leaf_size: int | None = None,
        columns: Sequence[Any] | None = None,
    ) -> None:
        if leaf_size is not None:
            self.leaf_size = require_count(leaf_size, "leaf_size")
        super().__init__(X, metric=metric, p=p, covariance=covariance, columns=columns)

    def _build(self, points: Matrix) -> None:
        if self.metric.name in WITHOUT_BOXES:
            raise ValueError(
                "A KD-tree cannot search by Hamming distance or by a function of your own: it "
                "needs the distance to a box. Use BruteForce, or algorithm='brute'."
            )
        n, d = points.shape
        usual = 32 if d <= 2 else 64 if d <= 4 else 128
        self.leaf_size = self.leaf_size or min(usual, 16 + n // 16)
        coordinates = self.metric.coordinates(points)
        self._tree = build_tree(coordinates, min(self.leaf_size, n))
        if coordinates is not points:  # the boxes are whitened, but distances need the points
            self._tree.columns[:] = points[self._tree.rows].T
        self._height = 1 + int(self._tree.nodes[:, DEPTH].max())

    def _points(self) -> Matrix:
        points = np.empty(self._tree.columns.shape[::-1])
        points[self._tree.rows] = self._tree.columns.T
        return points

    def map_neighbours(
        self, use: Use, Q: Matrix, wanted: Wanted, *, threaded: bool = True, held: int = 0
    ) -> None:
        """Walk the tree for each query."""
        metric, height = self.metric, self._height
        order = self._visiting_order(Q)

        def search(start: int, stop: int) -> None:
            part = order[start:stop]
            rows = Q.take(part, axis=0)
            queries = Queries(rows, metric.coordinates(rows), metric.absolute_error(rows))
            scratch = Scratch(np.empty(height, np.intp), np.empty(height), np.empty((2, LEAF_TILE)))
            walk = partial(
                search_tree, metric.formula, self._tree, queries, wanted.of(part), scratch
            )
            for done, found in gather(walk, part, wanted):
                use(done, found)

        # A guess at the points that one query meets: each dimension doubles the boxes nearby.
        k = max(wanted.k or self.n_points // 2000, held)
        met = min(self.n_points, (k + self.leaf_size) * 2 ** (metric.d - 1))
        size = 1 + 2 * CHUNK_STEPS // (met * metric.steps + 500 * k)
        map_chunks(search, len(Q), size, "Searching", threaded=threaded)

    def _visiting_order(self, Q: Matrix) -> Indices:
        """Queries that fall close together go together, and find their leaves in the cache."""
        if self._tree.columns.size < 100_000 or len(Q) < 100:
            return np.arange(len(Q))
        homes = np.empty(len(Q), dtype=np.uint16)  # which NumPy sorts in linear time

        def find(start: int, stop: int) -> None:
            find_homes(self._tree, self.metric.coordinates(Q[start:stop]), homes[start:stop])

        map_chunks(find, len(Q), 25_000, "Sorting the queries")
        return homes.argsort(kind="stable")
