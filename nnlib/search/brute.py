"""Search that considers every stored point. Twin: `textbook/search.py`."""

from functools import cached_property

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import kernel, map_chunks
from nnlib.metrics.kernels import TILE, add_up
from nnlib.metrics.pairwise import CHUNK_STEPS, as_tiles, map_blocks
from nnlib.search.best import empty_results, offer_totals, sort_best
from nnlib.search.bits import Words, nearest_by_bits, pack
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
        if self._bits is not None and (words := pack(Q)) is not None:
            return nearest_by_bits(self._bits, words, k)
        if not shortlist_pays(self.metric, len(self._points), len(Q), k):
            return self._scan(Q, k)
        distances, indices, unsettled = self._shortlist.nearest(Q, k)
        if len(unsettled):
            distances[unsettled], indices[unsettled] = self._scan(Q[unsettled], k)
        return distances, indices

    def _within(self, Q: Matrix, radii: Vector) -> list[Indices]:
        def select(part: slice, block: Matrix) -> list[Indices]:
            return [row.nonzero()[0] for row in block <= radii[part, None]]

        blocks = map_blocks(select, self.metric, Q, self._points, self._tiles)
        return [rows for block in blocks for rows in block]

    def _scan(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        """Measure every point, one tile at a time, and keep only the k best."""
        X, tiles, rows = self._points, self._tiles, np.arange(len(self._points))
        places, slack = self.metric.coordinates(Q), self.metric.slack(Q)
        distances, indices = empty_results(len(Q), k)

        def search(start: int, stop: int) -> None:
            part = slice(start, stop)
            stored = (self.metric.kind, self.metric.W, X, rows, tiles)
            queries = (Q[part], places[part], slack[part])
            _scan_tiles(*stored, *queries, np.empty(TILE), distances[part], indices[part])

        # Short chunks, but 32 queries should share a tile unless that holds off an interrupt.
        steps = len(X) * (self.metric.d + 4) + 2000 * k
        size = 1 + max(CHUNK_STEPS // steps, min(31, 20 * CHUNK_STEPS // steps))
        map_chunks(search, len(Q), size, "Searching")
        return distances, indices

    def _sort_all(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        """For the user's own function, which no kernel can call."""
        distances, indices = empty_results(len(Q), k)

        def select(part: slice, block: Matrix) -> None:
            indices[part] = np.argsort(block, axis=1, kind="stable")[:, :k]
            distances[part] = np.take_along_axis(block, indices[part], axis=1)

        map_blocks(select, self.metric, Q, self._points, self._tiles)
        return distances, indices

    @cached_property
    def _tiles(self) -> Matrix:
        return as_tiles(self.metric.coordinates(self._points))

    @cached_property
    def _bits(self) -> Words | None:
        worthwhile = self.metric.name == "hamming" and self._points.size >= 10_000
        return pack(self._points) if worthwhile else None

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
        sort_best(distances[i], indices[i])
