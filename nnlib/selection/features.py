"""Which subsets of the features to try. Twin: `nnlib.textbook.knn.forward_selection`."""

import itertools
import math
from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike

from nnlib.arrays import require_count
from nnlib.runtime.progress import with_progress
from nnlib.selection.trial import Subset, prepare_trial

MAX_SUBSETS = 100_000  # every subset of 16 features, but not of 17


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
    trial, names = prepare_trial(X, y, test, n_neighbors, standardize)
    d, sizes = len(names), _sizes(max_size, len(names))
    counts = itertools.accumulate(math.comb(d, size) for size in sizes)
    for size, count in zip(sizes, counts, strict=True):
        if count > MAX_SUBSETS:
            raise ValueError(
                f"{d} features have more than the {MAX_SUBSETS:,} subsets that can be ranked. "
                "Use forward_selection, which adds the best feature one at a time, "
                f"or pass max_size={max(size - 1, 1)}."
            )
    subsets = sorted(each for size in sizes for each in itertools.combinations(range(d), size))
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
    trial, names = prepare_trial(X, y, test, n_neighbors, standardize)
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


def _sizes(max_size: int | None, d: int) -> range:
    return range(1, 1 + (d if max_size is None else min(d, require_count(max_size, "max_size"))))


def _table(subsets: list[Subset], errors: list[float], names: list[Any]) -> pd.DataFrame:
    features = [tuple(names[j] for j in subset) for subset in subsets]
    return pd.DataFrame({"size": list(map(len, subsets)), "features": features, "error": errors})
