"""What the two searches share: the checks on their input, and the form of their results."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import (
    Indices,
    Matrix,
    Vector,
    as_matrix,
    as_numbers,
    column_names,
    require_neighbours,
)
from nnlib.metrics.fitted import MetricLike, fit_checked
from nnlib.metrics.pairwise import matching_rows, require_in_range
from nnlib.search.copies import find_copies


class Index(ABC):
    """Stored points that can be searched: a `BruteForce` or a `KDTree`.

    Attributes
    ----------
    metric : the fitted `Metric`
    n : the number of stored points
    """

    def __init__(
        self,
        X: ArrayLike,
        *,
        metric: MetricLike = "euclidean",
        covariance: ArrayLike | None = None,
        columns: Sequence[Any] | None = None,
    ) -> None:
        self._names = column_names(X) if columns is None else list(columns)
        points = as_matrix(X)
        self.metric = fit_checked(points, metric, covariance, self._names)
        self.n = len(points)
        points = self.metric.prepare(points, "X")
        self._copies = find_copies(points)
        # Either way the array is new, so that a later change to X cannot reach the index.
        self._points = points.copy() if self._copies is None else points[self._copies.firsts]

    def __repr__(self) -> str:
        return f"<{type(self).__name__}: n = {self.n}, d = {self.metric.d}, {self.metric.name}>"

    def query(self, Q: ArrayLike | None, k: int) -> tuple[Matrix, Indices]:
        """Find the k stored points nearest each query.

        Parameters
        ----------
        Q : shape (m, d), or None
            None asks for the neighbours of each stored point, with that point left out.
        k : int

        Returns
        -------
        distances, indices : each of shape (m, k)
            Nearest first. Of two points at the same distance, the earlier row is first.
        """
        k = require_neighbours(k, self.n, "k", leaving_one_out=Q is None)
        if Q is None:
            distances, indices = self._nearest_rows(self._points, k + 1)
            if self._copies is not None:
                distances, indices = distances[self._copies.group], indices[self._copies.group]
            distances, indices = leave_out(distances, indices, np.arange(self.n))
        else:
            queries = matching_rows(Q, "Q", self.metric, self._names)
            distances, indices = self._nearest_rows(queries, k)
        return require_in_range(distances), indices

    def query_radius(self, Q: ArrayLike, r: ArrayLike) -> list[Indices]:
        """Find the stored points within r of each query, those at exactly r included.

        Parameters
        ----------
        Q : shape (m, d)
        r : a number, or one a query

        Returns
        -------
        A list of m arrays of row numbers, each ascending.
        """
        queries = matching_rows(Q, "Q", self.metric, self._names)
        radii = as_numbers(r, "r")
        if radii.shape not in ((), (len(queries),)):
            raise ValueError(
                f"r must be one number, or one for each of the {len(queries)} queries. "
                f"Got shape {radii.shape}."
            )
        if not (radii >= 0).all():
            raise ValueError(f"r must be 0 or more. Got {radii[~(radii >= 0)][0]}.")
        found = self._within(queries, np.full(len(queries), radii))
        return found if self._copies is None else [self._copies.members(hit) for hit in found]

    def _nearest_rows(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        if self._copies is None:
            return self._nearest(Q, k)
        return self._copies.nearest_members(*self._nearest(Q, min(k, len(self._points))), k)

    @abstractmethod
    def _nearest(self, Q: Matrix, k: int) -> tuple[Matrix, Indices]:
        """The k nearest of `_points` to each prepared row of Q."""

    @abstractmethod
    def _within(self, Q: Matrix, radii: Vector) -> list[Indices]:
        """The positions in `_points` within each prepared row's radius, ascending."""


def leave_out(distances: Matrix, indices: Indices, own: Indices) -> tuple[Matrix, Indices]:
    """Drop row own[q] from query q's k + 1 neighbours: by number, as a copy is at 0 too."""
    n = len(indices)
    keep = indices != own[:, None]
    keep[keep.all(axis=1), -1] = False  # earlier copies have crowded the point itself out
    return distances[keep].reshape(n, -1), indices[keep].reshape(n, -1)
