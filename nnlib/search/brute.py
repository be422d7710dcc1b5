"""Search that considers every stored point. Twin: `textbook/search.py`."""

from functools import cached_property

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import kernel, map_chunks
from nnlib.metrics.kernels import TILE, add_up
from nnlib.metrics.pairwise import CHUNK_STEPS, as_tiles, block_rows, distance_block
from nnlib.search.best import empty_results, offer_totals, sort_heap
from nnlib.search.index import Index
from nnlib.search.shortlist import Shortlist, shortlist_pays


class BruteForce(Index):
    """Exact search that considers every stored point. It suits any metric and any dimension.

    Parameters
    ----------
    X : shape (n, d)
        The points to store. They are copied.
    metric : str or function
        "euclidean", "manhattan", "chebyshev", "cosine", "hamming", "mahalanobis", or f(x, y).
    covariance : shape (d, d), optional
        For Mahalanobis. By default that of X, with ddof=1.
    columns : d names, optional
        By default those of X, if it is a DataFrame.

    Examples
    --------
    >>> search = BruteForce([[0, 0], [3, 4], [6, 8]])
    >>> search.query([[6, 4]], k=2)
    (array([[3., 4.]]), array([[1, 2]]))
    >>> search.query_radius([[0, 0]], r=5)
    [array([0, 1])]
    """

    def _nearest(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        if self.metric.function is not None:
            return self._sort_all(Q, k)
        if not shortlist_pays(self.metric, len(self._points), len(Q), k):
            return self._scan(Q, k)
        distances, indices, unsettled = self._shortlist.nearest(Q, k)
        if len(unsettled):
            distances[unsettled], indices[unsettled] = self._scan(Q[unsettled], k)
        return distances, indices

    def _within(self, Q: Matrix, radii: Vector) -> list[Indices]:
        tiles, _ = self._tiles

        def search(start: int, stop: int) -> list[Indices]:
            block = distance_block(self.metric, Q[start:stop], self._points, tiles)
            return [row.nonzero()[0] for row in block <= radii[start:stop, None]]

        chunks = map_chunks(search, len(Q), block_rows(self.metric, len(self._points)), "Searching")
        return [rows for chunk in chunks for rows in chunk]

    def _scan(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        """Measure every point, one tile at a time, and keep only the k best."""
        X, (tiles, stored_slack) = self._points, self._tiles
        places, slack = self.metric.coordinates(Q)
        slack, rows = slack + stored_slack, np.arange(len(X))
        distances, indices = empty_results(len(Q), k)

        def search(start: int, stop: int) -> None:
            part = slice(start, stop)
            stored = (self.metric.kind, self.metric.W, X, rows, tiles)
            queries = (Q[part], places[part], slack[part])
            _scan_tiles(*stored, *queries, np.empty(TILE), distances[part], indices[part])

        # At least 16 queries share a tile, or fetching it would take longer than using it.
        size = max(16, CHUNK_STEPS // (len(X) * (self.metric.d + 4) + 2000 * k))
        map_chunks(search, len(Q), size, "Searching")
        return distances, indices

    def _sort_all(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        """For the user's own function, which no kernel can call."""
        distances, indices = empty_results(len(Q), k)
        tiles, _ = self._tiles

        def search(start: int, stop: int) -> None:
            block = distance_block(self.metric, Q[start:stop], self._points, tiles)
            indices[start:stop] = np.argsort(block, axis=1, kind="stable")[:, :k]
            distances[start:stop] = np.take_along_axis(block, indices[start:stop], axis=1)

        map_chunks(search, len(Q), block_rows(self.metric, len(self._points)), "Searching")
        return distances, indices

    @cached_property
    def _tiles(self) -> tuple[Matrix, float]:
        places, slack = self.metric.coordinates(self._points)
        return as_tiles(places), slack.max()

    @cached_property
    def _shortlist(self) -> Shortlist:
        return Shortlist(self.metric, self._points)


@kernel
def _scan_tiles(
    kind: int,
    W: Matrix,
    X: Matrix,
    rows: Indices,
    tiles: Matrix,
    Q: Matrix,
    places: Matrix,
    slack: Vector,
    totals: Vector,
    distances: Matrix,
    indices: Indices,
) -> None:
    # Tiles outside and queries inside: a tile comes from memory once, and serves every query.
    for t in range(len(tiles)):
        in_tile = rows[t * TILE : (t + 1) * TILE]
        for i in range(len(Q)):
            add_up(kind, tiles[t], 0, len(in_tile), places[i], totals)
            offer_totals(kind, W, X, Q[i], slack[i], in_tile, totals, distances[i], indices[i])
    for i in range(len(Q)):
        sort_heap(distances[i], indices[i])
