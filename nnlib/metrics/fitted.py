"""A metric together with what it has to know of the stored points."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from typing import Any, Self, TypeAlias, Union

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from nnlib import rounding
from nnlib.arrays import Matrix, Vector, as_matrix, column_names, require_columns
from nnlib.metrics.covariance import sample_whitening
from nnlib.metrics.loops import FUNCTION, TINY, Formula, fill_unit_rows
from nnlib.metrics.volume import EXPONENTS, log_ball_volume, require_exponent

METRICS = ("euclidean", "manhattan", "chebyshev", "cosine", "hamming", "mahalanobis", "minkowski")

MetricLike: TypeAlias = Union[str, Callable[[Vector, Vector], float], "Metric"]


@dataclass(frozen=True, eq=False)
class Metric:
    """What `fit_metric` returns.

    Attributes
    ----------
    name : one of METRICS, or "function". Minkowski with p = 1, 2 or ∞ goes by its own name.
    d : the number of features
    W : the whitening (d, d) for Mahalanobis, and otherwise empty
    centre : a point (d,) amid the stored ones, for Mahalanobis
    function : the user's own f(x, y), or None
    p : the exponent, for Minkowski
    """

    name: str
    d: int
    W: Matrix
    centre: Vector | None = None
    function: Callable[[Vector, Vector], float] | None = None
    p: float = 2.0

    def data(self) -> dict[str, Any]:
        """The fields, for a pickle to store."""
        return {field.name: getattr(self, field.name) for field in fields(self)}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        """The metric with these fields. W is copied, since it may have come back read-only."""
        return replace(cls(**data), W=np.array(data["W"]))

    @cached_property
    def formula(self) -> Formula:
        """This metric as compiled code takes it."""
        return Formula(FUNCTION if self.function else METRICS.index(self.name), self.p, self.W)

    @cached_property
    def steps(self) -> int:
        """What one distance costs, roughly, counted in coordinate differences."""
        each = 50 if self.name == "minkowski" else 1
        return 20_000 if self.function else 20 + each * self.d + self.W.size // 2

    def check_rows(self, Q: ArrayLike, name: str, columns: list[Any] | None) -> Matrix:
        """Check that a user's rows have the columns of the stored points, and `prepare` them."""
        rows = as_matrix(Q, name)
        if rows.shape[1] != self.d:
            raise ValueError(
                f"{name} has {rows.shape[1]} columns, but X has {self.d}. "
                "Give both the same features, with one row a point."
            )
        require_columns(columns, column_names(Q), name)
        return self.prepare(rows, name)

    def prepare(self, X: Matrix, name: str) -> Matrix:
        """The rows as they are measured: of length 1 for cosine, and otherwise as they are."""
        if self.name == "mahalanobis":
            with np.errstate(all="ignore"):
                size = np.abs(X).max(axis=0) @ (1 + np.abs(self.W).sum(axis=0))
            if not size < 1e307:
                raise ValueError(
                    f"Whitening {name} would overflow a float, which ends at 1.8e308. Rescale the "
                    "features, and check that the covariance is in the same units."
                )
        X = X if X.flags.writeable else X.copy()  # or numba would compile each loop again
        if self.name != "cosine":
            return X
        units = np.empty(X.shape)
        if (zero := fill_unit_rows(X, units)) >= 0:
            raise ValueError(
                f"Row {zero} of {name} (counted from 0) is all zeros. A zero vector "
                "has no direction, so it has no cosine distance. Drop it, or use another metric."
            )
        return units

    def margins(self, Q: Matrix, whole: np.ndarray) -> Vector:
        """How far rounding can part two equal distances from each prepared row of Q.

        It is the length, under this metric, of the features' margins: see `nnlib.rounding`. A
        count has no rounding, and the units of a user's function are unknown.
        """
        if self.name in ("hamming", "function"):
            return np.zeros(len(Q))

        def lengths(start: int, stop: int) -> Vector:
            each = rounding.margin(Q[start:stop].T.copy(), whole[:, None])  # (d, m)
            each = np.abs(self.W) @ each if self.W.size else each
            unit = each.max(axis=0) + np.finfo(float).tiny  # so that no power overflows
            return unit * np.linalg.norm(each / unit, EXPONENTS.get(self.name, self.p), axis=0)

        size = 1 + 2**14 // self.d  # what the processor's cache holds
        return np.concatenate([lengths(start, start + size) for start in range(0, len(Q), size)])

    def coordinates(self, X: Matrix) -> Matrix:
        """Where a search places prepared rows. Mahalanobis rows are whitened; the others stay.

        A search rules points out by the Euclidean distance between whitened rows. Rounding must
        not make that too long: so the rows shrink by `relative_error`, and each query is allowed
        its `absolute_error`.
        """
        if self.centre is None:
            return X
        return (X - self.centre) @ self.W.T * max(0.0, 1 - self.relative_error)

    def absolute_error(self, Q: Matrix) -> Vector:
        """How far rounding in `coordinates` can shift a point that lies close to each query."""
        if self.centre is None:
            return np.zeros(len(Q))
        sizes = np.abs(Q - self.centre) @ np.abs(self.W).sum(axis=0)
        return 2 * self._error_of_sums * sizes + TINY

    @cached_property
    def relative_error(self) -> float:
        """How much more it can shift a point, for each unit of its distance from the query."""
        if self.centre is None:
            return 0.0
        inverse = solve_triangular(self.W, np.eye(self.d), lower=True)
        return self._error_of_sums * float((np.abs(self.W) @ np.abs(inverse)).sum())

    @property
    def _error_of_sums(self) -> float:
        # A sum of d products is off by at most d roundings of the sum of their sizes. That
        # happens in `coordinates`, again in the distance, and in each one's sum of squares.
        return 4 * (self.d + 2) * float(np.finfo(float).eps)

    def log_ball_volume(self, radius: ArrayLike) -> Any:
        """The log volume of this metric's ball. ValueError for cosine, Hamming or a function."""
        if self.name != "mahalanobis":
            return log_ball_volume(radius, self.d, self.name, p=self.p)
        # Whitening turns the ellipsoid into a ball, and divides each volume by √det Σ = 1 / det W.
        return log_ball_volume(radius, self.d) - np.log(np.diag(self.W)).sum()


def fit_metric(
    X: ArrayLike,
    metric: MetricLike = "euclidean",
    covariance: ArrayLike | None = None,
    columns: Sequence[Any] | None = None,
    *,
    p: float = 2,
) -> Metric:
    """Check a choice of metric, and learn what it needs from the stored points.

    Parameters
    ----------
    X : shape (n, d)
    metric : one of METRICS, or a function f(x, y)
    covariance : shape (d, d), optional
        For Mahalanobis. By default that of X, with ddof=1.
    columns : d names, optional
        For the error messages. By default those of X, if it is a DataFrame.
    p : number
        The exponent, for Minkowski.

    Examples
    --------
    >>> ellipse = fit_metric([[0, 0]], "mahalanobis", covariance=[[4, 0], [0, 9]])
    >>> print(np.exp(ellipse.log_ball_volume(1)).round(4))  # π · 2 · 3
    18.8496
    """
    names = column_names(X) if columns is None else list(columns)
    return make_metric(as_matrix(X), metric, p, covariance, names)


def make_metric(
    X: Matrix,
    metric: MetricLike = "euclidean",
    p: float = 2,
    covariance: ArrayLike | None = None,
    columns: list[Any] | None = None,
) -> Metric:
    """`fit_metric` for points that have been through `as_matrix` already."""
    d = X.shape[1]
    if isinstance(metric, Metric):  # fitted before, perhaps to other rows than these
        if metric.d != d or covariance is not None or p != 2:
            raise ValueError(
                f"This metric is fitted already, to {metric.d} columns. To use other columns or "
                "another covariance or exponent, give the metric by name."
            )
        return metric
    if not callable(metric) and not (isinstance(metric, str) and metric in METRICS):
        raise ValueError(
            f"Unknown metric {metric!r}. Use {', '.join(map(repr, METRICS))}, "
            "or a function f(x, y)."
        )
    p = require_exponent(p, metric)
    if metric == "mahalanobis":
        return Metric("mahalanobis", d, sample_whitening(X, covariance, columns), middle(X))
    if covariance is not None:
        raise ValueError(
            f"The metric {metric!r} would ignore covariance=. "
            "Leave it out, or pass metric='mahalanobis'."
        )
    if callable(metric):
        return Metric("function", d, np.empty((0, 0)), function=metric)
    if metric == "minkowski":
        metric = next((name for name, own in EXPONENTS.items() if own == p), metric)
    return _plain_metric(metric, d, p if metric == "minkowski" else 2.0)


@lru_cache
def _plain_metric(name: str, d: int, p: float) -> Metric:
    """One that learns nothing from the points, so that small calls can share it."""
    return Metric(name, d, np.empty((0, 0)), p=p)


def require_in_range(distances: Any) -> Any:
    """Refuse a result in which a distance overflowed."""
    if not distances.item(distances.argmax()) < np.inf:  # `max` takes longer to begin
        raise ValueError(
            "A distance is too large for a float, which ends at 1.8e308. Rescale the features."
        )
    return distances


def middle(X: Matrix) -> Vector:
    """A point amid the rows of X that no outlier can drag away: the median of a few of them.

    Where 0 is central enough it stays 0, since subtracting would wipe out the smallest values.
    """
    few = np.sort(X[:: 1 + len(X) // 100], axis=0)
    low, median, high = (few[len(few) * quarter // 4] for quarter in (1, 2, 3))
    return np.where(np.abs(median) / 2 > high / 2 - low / 2, median, 0.0)
