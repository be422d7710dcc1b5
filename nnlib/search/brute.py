"""Search that measures the distance to every stored point. Twin: `textbook/search.py`."""

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import map_chunks
from nnlib.metrics.pairwise import as_tiles, block_rows, distance_block
from nnlib.search.index import Index


class BruteForce(Index):
    """Exact search that considers every stored point."""

    def _nearest(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        tiles = as_tiles(self._points)
        distances, indices = np.empty((len(Q), k)), np.empty((len(Q), k), dtype=np.intp)

        def search(start: int, stop: int) -> None:
            block = distance_block(self.metric, Q[start:stop], self._points, tiles)
            indices[start:stop] = np.argsort(block, axis=1, kind="stable")[:, :k]
            distances[start:stop] = np.take_along_axis(block, indices[start:stop], axis=1)

        map_chunks(search, len(Q), block_rows(self.metric, self.n), "Searching")
        return distances, indices

    def _within(self, Q: Matrix, radii: Vector) -> list[Indices]:
        tiles = as_tiles(self._points)

        def search(start: int, stop: int) -> list[Indices]:
            block = distance_block(self.metric, Q[start:stop], self._points, tiles)
            return [row.nonzero()[0] for row in block <= radii[start:stop, None]]

        chunks = map_chunks(search, len(Q), block_rows(self.metric, self.n), "Searching")
        return [rows for chunk in chunks for rows in chunk]
