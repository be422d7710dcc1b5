"""The nearest-neighbour method: fix the count k, and measure the volume V.

The plain version is `nnlib.textbook.density.knn_density`.
"""

from typing import Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, DensityMixin
from sklearn.utils.validation import check_is_fitted

from nnlib.arrays import Vector, column_names, estimator_input, require_count
from nnlib.metrics import log_ball_volume
from nnlib.search import build_index
from nnlib.waiting import with_progress

BATCH_SIZE = 2**20  # neighbours held at once: only the k-th of each query is wanted


class KNNDensity(DensityMixin, BaseEstimator):
    """The estimate p(x) = (k/n)/V, where V is the smallest ball around x that holds k samples.

    It is no true density: its integral diverges, and it is infinite on a point that occurs k
    times. So `score` cannot choose k. Use it to compare places or classes.

    Parameters
    ----------
    n_neighbors : k. By default it is √n, rounded.
    metric : "euclidean", "manhattan", "chebyshev" or "mahalanobis".
        V is the volume of this metric's ball. Mahalanobis takes the fitted samples' covariance.

    Attributes
    ----------
    n_neighbors_ : the k in use.

    Examples
    --------
    >>> balls = KNNDensity(2).fit([[0], [1], [3], [7]])
    >>> np.exp(balls.score_samples([[2], [5]])).round(4).tolist()  # (2/4)/2 and (2/4)/4
    [0.25, 0.125]
    """

    def __init__(self, n_neighbors: int | None = None, *, metric: str = "euclidean") -> None:
        self.n_neighbors = n_neighbors
        self.metric = metric

    def fit(self, X: ArrayLike, y: object = None) -> Self:
        """Store the samples X (n, d) for searching. y is ignored."""
        self.__dict__.pop("n_neighbors_", None)  # a failed fit must not leave half of the old one
        samples = estimator_input(self, X, fitting=True)
        n, d = samples.shape
        # Asked first, so that a metric without a volume is refused for that, whatever the data.
        log_ball_volume(1.0, d, "euclidean" if self.metric == "mahalanobis" else self.metric)
        k = round(n**0.5) if self.n_neighbors is None else self.n_neighbors
        if require_count(k, "n_neighbors") > n:
            raise ValueError(
                f"No ball can hold n_neighbors = {k} samples, since n_samples = {n}. "
                "Lower n_neighbors, or fit on more data."
            )
        self._index = build_index(samples, metric=self.metric, columns=column_names(X))
        self._n = n
        self.n_neighbors_ = int(k)
        return self

    def score_samples(self, X: ArrayLike) -> Vector:
        """The log density (m,) at each row of X (m, d). It is +inf where the ball has radius 0."""
        check_is_fitted(self, "n_neighbors_")
        Q = estimator_input(self, X, fitting=False)
        k = self.n_neighbors_
        radii = np.empty(len(Q))
        size = max(1, BATCH_SIZE // k)
        starts = range(0, len(Q), size)
        for start in with_progress(starts, len(starts), "Growing balls"):
            distances, _ = self._index.query(Q[start : start + size], k)
            radii[start : start + size] = distances[:, -1]
        # p = (k/n) / V
        return np.log(k / self._n) - self._index.metric.log_ball_volume(radii)

    def score(self, X: ArrayLike, y: object = None) -> float:
        """The sum of the log densities of the rows of X (m, d)."""
        return float(np.sum(self.score_samples(X)))
