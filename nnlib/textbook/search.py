"""Search by brute force: measure the distance from the query to every row of X."""

from collections.abc import Callable

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.textbook.distances import euclidean

Distance = Callable[[Vector, Vector], float]


def nearest(
    X: Matrix, query: Vector, k: int, distance: Distance = euclidean
) -> tuple[Vector, Indices]:
    """The distances and row numbers of the k rows nearest the query, nearest first."""
    distances = np.array([distance(x, query) for x in X])
    rows = np.argsort(distances, kind="stable")[:k]  # stable: in a tie, the earlier row is first
    return distances[rows], rows


def within(X: Matrix, query: Vector, radius: float, distance: Distance = euclidean) -> Indices:
    """The row numbers of the rows no farther from the query than the radius."""
    distances = np.array([distance(x, query) for x in X])
    return np.flatnonzero(distances <= radius)
