"""The nearest neighbour on many subsets of the features, which share their sums.

The squared distances on the features (0, 2, 5) are those on (0, 2), plus one more table. If the
nearest row of one class is then clearly nearer than that of any other, no tie rule is needed.
"""

from itertools import pairwise

import numpy as np

from nnlib.arrays import Indices, Matrix
from nnlib.metrics.loops import TINY
from nnlib.rounding import MARGIN

MOST_PAIRS = 2**22  # of a query and a stored row, times the features: the tables take 64 MB


class SharedSums:
    """Rows X (n, d) of at least two classes, and queries Q (m, d), or None to leave one out."""

    def __init__(self, X: Matrix, labels: Indices, Q: Matrix | None) -> None:
        queries, order = X if Q is None else Q, np.argsort(labels)
        self._classes = [slice(*ends) for ends in pairwise([0, *np.bincount(labels).cumsum()])]
        self._squares = (X[order].T[:, :, np.newaxis] - queries.T[:, np.newaxis]) ** 2  # (d, n, m)
        if Q is None:
            self._squares[:, np.arange(len(X)), order] = np.inf
        self._margins = 2 * MARGIN * np.abs(queries).sum(axis=1) + np.sqrt(TINY)
        self._sums = np.zeros((X.shape[1] + 1, len(X), len(queries)))  # [i] is over _columns[:i]
        self._columns: list[int] = []

    @staticmethod
    def suit(X: Matrix, labels: Indices, Q: Matrix | None) -> bool:
        """Whether the tables are small, the classes few, and no square can overflow."""
        queries = X if Q is None else Q
        largest = max(np.abs(X).max(), np.abs(queries).max())
        return X.size * len(queries) <= MOST_PAIRS and 0 < labels.max() < 30 and largest < 1e150

    def winners(self, columns: list[int]) -> Indices | None:
        """The class (m,) of each query's nearest row, or None if two classes come close to a tie.

        It is quickest if the columns begin as those of the last call did.
        """
        for i, column in enumerate(columns):
            if self._columns[i : i + 1] != [column]:
                self._columns[i:] = [column]
                np.add(self._sums[i], self._squares[column], out=self._sums[i + 1])
        sums = self._sums[len(columns)]
        nearest = np.sqrt([sums[rows].min(axis=0) for rows in self._classes])  # (c, m)
        close = nearest <= nearest.min(axis=0) * (1 + 1e-9) + self._margins
        return close.argmax(axis=0) if np.count_nonzero(close) == close.shape[1] else None
