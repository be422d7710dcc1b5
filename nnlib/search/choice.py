"""The choice between brute force and the KD-tree. It changes the time, and never a result."""

from collections.abc import Sequence
from typing import Any

from numpy.typing import ArrayLike

from nnlib.arrays import as_matrix, column_names
from nnlib.metrics.fitted import MetricLike, metric_name
from nnlib.search.brute import BruteForce
from nnlib.search.index import Index
from nnlib.search.kd_tree import LEAF_SIZE, KDTree, suits_tree


def build_index(
    X: ArrayLike,
    *,
    metric: MetricLike = "euclidean",
    covariance: ArrayLike | None = None,
    algorithm: str = "auto",
    columns: Sequence[Any] | None = None,
) -> Index:
    """Store X in a `BruteForce` or a `KDTree`.

    Parameters
    ----------
    X, metric, covariance, columns : as for `BruteForce`
    algorithm : "auto", "brute" or "kd_tree"
        "auto" takes the tree when there are many points for the number of features.

    Examples
    --------
    >>> import numpy as np
    >>> build_index(np.random.default_rng(0).random((5000, 2)))
    <KDTree: n = 5000, d = 2, euclidean>
    """
    if algorithm not in ("auto", "brute", "kd_tree"):
        raise ValueError(f"Unknown algorithm {algorithm!r}. Use 'auto', 'brute' or 'kd_tree'.")
    points, names = as_matrix(X), column_names(X) if columns is None else columns
    pays = algorithm == "auto" and tree_pays(len(points), points.shape[1], metric)
    if algorithm != "kd_tree" and not pays:
        return BruteForce(points, metric=metric, covariance=covariance, columns=names)
    size = min(LEAF_SIZE, 16 + len(points) // 16)  # a small tree too needs many leaves
    return KDTree(points, metric=metric, covariance=covariance, leaf_size=size, columns=names)


def tree_pays(n: int, d: int, metric: MetricLike) -> bool:
    """Whether a tree is likely to beat brute force on n points in d dimensions.

    The rule follows `python -m benchmarks crossover`. Each further dimension needs about three
    times the points. Chebyshev is the exception: one coordinate is enough to rule a box out.
    """
    if not suits_tree(metric) or n < 200:
        return False
    return n >= 3**d or (metric_name(metric) == "chebyshev" and d <= 16)
