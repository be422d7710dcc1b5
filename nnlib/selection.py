"""Choosing k and choosing features. Twins: `nnlib.textbook.knn.loo_error`, `forward_selection`."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import joblib
import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.preprocessing import StandardScaler

from nnlib.arrays import (
    Indices,
    Labels,
    Matrix,
    Vector,
    as_matrix,
    column_names,
    require_count,
)
from nnlib.classify.knn import KNNClassifier, require_neighbours
from nnlib.classify.labels import encode_labels
from nnlib.classify.nearest import NearestVoters
from nnlib.metrics.fitted import fit_checked
from nnlib.waiting import with_progress

MAX_SUBSETS = 100_000  # every subset of 16 features, but not of 17

Subset = tuple[int, ...]


def loo_error_by_k(X: ArrayLike, y: ArrayLike, k_max: int, **classifier_options: Any) -> Vector:
    """The leave-one-out error of `KNNClassifier` for each k from 1 to k_max, from one search.

    Parameters
    ----------
    X, y : the samples (n, d) and their labels (n,).
    k_max : the largest k, at most n - 1.
    classifier_options : any option of `KNNClassifier` but `n_neighbors`. For Mahalanobis
        distance, the covariance is that of all n rows unless one is given.

    Returns
    -------
    errors : (k_max,) the share of rows classified wrongly. `errors[k - 1]` belongs to k.

    Examples
    --------
    >>> loo_error_by_k([[0], [1], [3], [7], [9]], ["a", "a", "a", "b", "b"], 3).tolist()
    [0.0, 0.0, 0.4]
    """
    if "n_neighbors" in classifier_options:
        raise ValueError("loo_error_by_k tries each k up to k_max. Leave n_neighbors out.")
    voters = KNNClassifier(1, **classifier_options).fit(X, y).voters_
    k_max = require_neighbours(k_max, len(voters.X), "k_max", leaving_one_out=True)
    return voters.errors(None, voters.labels, range(1, k_max + 1))


def rank_feature_subsets(
    X: ArrayLike,
    y: ArrayLike,
    *,
    test: tuple[ArrayLike, ArrayLike] | None = None,
    n_neighbors: int = 1,
    standardize: bool = False,
    max_size: int | None = None,
    n_jobs: int | None = None,
) -> pd.DataFrame:
    """Rank every subset of the features by the error of `KNNClassifier` on those columns.

    The best of many errors is optimistic. Judge the winner on rows that took no part here.

    Parameters
    ----------
    X, y : the training samples (n, d) and their labels (n,).
    test : a pair (X, y) on which to count errors. By default, leave-one-out on the training rows.
    n_neighbors : k.
    standardize : scale the features first, by a `StandardScaler` fitted to X alone.
    max_size : the most features in a subset. More than 100,000 subsets in all are refused.
    n_jobs : the number of joblib workers. -1 is one for each CPU.

    Returns
    -------
    A DataFrame with columns size, features and error, ordered by size and then error. features
    is a tuple of column names, or of positions if X has no names. Equal errors keep column order.

    Examples
    --------
    >>> X = pd.DataFrame({"noise": [0, 9, 1, 8], "signal": [0, 1, 5, 6]})
    >>> rank_feature_subsets(X, ["a", "a", "b", "b"])
       size         features  error
    0     1        (signal,)    0.0
    1     1         (noise,)    1.0
    2     2  (noise, signal)    1.0
    """
    trial, names = _prepare(X, y, test, n_neighbors, standardize)
    d, sizes = len(names), _sizes(max_size, len(names))
    counts = itertools.accumulate(math.comb(d, size) for size in sizes)
    for size, count in zip(sizes, counts, strict=True):
        if count > MAX_SUBSETS:
            raise ValueError(
                f"{d} features have {count:,} subsets of up to {size}, and at most "
                f"{MAX_SUBSETS:,} can be ranked. Use forward_selection, which adds the best "
                f"feature one at a time, or pass max_size={max(size - 1, 1)}."
            )
    subsets = [subset for size in sizes for subset in itertools.combinations(range(d), size)]
    errors = list(with_progress(trial.errors(subsets, n_jobs), len(subsets), "Ranking subsets"))
    ranking = _table(subsets, errors, names)
    return ranking.sort_values(["size", "error"], kind="stable", ignore_index=True)


def forward_selection(
    X: ArrayLike,
    y: ArrayLike,
    *,
    test: tuple[ArrayLike, ArrayLike] | None = None,
    n_neighbors: int = 1,
    standardize: bool = False,
    max_size: int | None = None,
    n_jobs: int | None = None,
) -> pd.DataFrame:
    """Add features one at a time: each time the one that gives the lowest error.

    Takes the arguments of `rank_feature_subsets`, and returns the same frame with one row for
    each size up to `max_size` (by default, all d features). features is in the order chosen, and
    of equal errors the earliest column wins. At most d (d + 1) / 2 subsets are tried, so a pair
    of features that is useful only together can be missed.

    Examples
    --------
    >>> forward_selection([[0, 0], [9, 1], [1, 5], [8, 6]], ["a", "a", "b", "b"])
       size features  error
    0     1     (1,)    0.0
    1     2   (1, 0)    1.0
    """
    trial, names = _prepare(X, y, test, n_neighbors, standardize)
    d, sizes = len(names), _sizes(max_size, len(names))
    total = sum(d - size + 1 for size in sizes)
    if total > MAX_SUBSETS:
        raise ValueError(
            f"Choosing {len(sizes)} of {d} features means trying {total:,} subsets, and the limit "
            f"is {MAX_SUBSETS:,}. Pass a smaller max_size, or drop some columns first."
        )
    best: dict[Subset, float] = {}

    def try_subsets() -> Iterator[None]:
        chosen: Subset = ()
        for _ in sizes:
            subsets = [(*chosen, j) for j in range(d) if j not in chosen]
            errors = []
            for error in trial.errors(subsets, n_jobs):
                errors.append(error)
                yield  # one step of the progress bar
            chosen = subsets[np.argmin(errors)]
            best[chosen] = min(errors)

    for _ in with_progress(try_subsets(), total, "Selecting features"):
        pass
    return _table(list(best), list(best.values()), names)


@dataclass(frozen=True, eq=False)
class _Trial:
    """All that a worker needs to score subsets. Without queries Q, it leaves one out."""

    X: Matrix
    labels: Indices
    Q: Matrix | None
    truth: Indices
    k: int

    def error(self, subset: Subset) -> float:
        # In column order, so that a subset's sums round alike however it was reached.
        columns = sorted(subset)
        X = self.X.take(columns, axis=1)
        voters = NearestVoters(X, self.labels, fit_checked(X, "euclidean", None, None))
        Q = None if self.Q is None else self.Q.take(columns, axis=1)
        return float(voters.errors(Q, self.truth, range(self.k, self.k + 1))[0])

    def errors(self, subsets: list[Subset], n_jobs: int | None) -> Iterator[float]:
        parallel = joblib.Parallel(n_jobs, return_as="generator")
        return parallel(joblib.delayed(_Trial.error)(self, subset) for subset in subsets)


def _prepare(
    X: ArrayLike, y: ArrayLike, test: Any, k: int, standardize: bool
) -> tuple[_Trial, list[Any]]:
    """Check the input once, so that no worker has to. Also return the features' names."""
    samples, names = as_matrix(X), column_names(X)
    classes, labels = encode_labels(y, len(samples))
    k = require_neighbours(k, len(samples), leaving_one_out=test is None)
    Q, truth = (None, labels) if test is None else _test_rows(test, samples, names, classes)
    if standardize:
        scaler = StandardScaler().set_output(transform="default").fit(samples)
        samples, Q = scaler.transform(samples), None if Q is None else scaler.transform(Q)
    return _Trial(samples, labels, Q, truth, k), names or list(range(samples.shape[1]))


def _test_rows(
    test: Any, X: Matrix, names: list[Any] | None, classes: Labels
) -> tuple[Matrix, Indices]:
    if not isinstance(test, tuple | list) or len(test) != 2:
        raise ValueError("test must be a pair: test=(X_test, y_test).")
    Q, given = as_matrix(test[0], "The test X"), column_names(test[0])
    if Q.shape[1] != X.shape[1]:
        raise ValueError(f"The test X has {Q.shape[1]} columns, but X has {X.shape[1]}.")
    if names and given and given != names:
        raise ValueError(f"The test X has columns {given}. Give it those of X, in order: {names}.")
    test_classes, labels = encode_labels(test[1], len(Q), "The test y")
    known = {label: position for position, label in enumerate(classes.tolist())}
    # A class that the training rows lack gets -1, which is never predicted.
    positions = np.array([known.get(label, -1) for label in test_classes.tolist()])
    if (positions < 0).all():
        raise ValueError(
            f"No test label is a training class: the test y has {test_classes[:3].tolist()}, and "
            f"y has {classes[:3].tolist()}. Write the labels the same way in both."
        )
    return Q, positions[labels]


def _sizes(max_size: int | None, d: int) -> range:
    return range(1, 1 + (d if max_size is None else min(d, require_count(max_size, "max_size"))))


def _table(subsets: list[Subset], errors: list[float], names: list[Any]) -> pd.DataFrame:
    features = [tuple(names[j] for j in subset) for subset in subsets]
    return pd.DataFrame({"size": list(map(len, subsets)), "features": features, "error": errors})
