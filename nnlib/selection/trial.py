"""The error of the nearest-neighbour rule on one subset of the features."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain
from typing import Any

import joblib
import numpy as np
from numpy.typing import ArrayLike
from sklearn.preprocessing import StandardScaler

from nnlib.arrays import Indices, Labels, Matrix, as_matrix, column_names, require_neighbours
from nnlib.classify.knn import vote
from nnlib.classify.labels import encode_labels
from nnlib.classify.training import TrainingSet
from nnlib.metrics.fitted import make_metric
from nnlib.selection.shared_sums import SharedSums

Subset = tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Trial:
    """All that a worker needs to score subsets. Without queries Q, it leaves one out."""

    X: Matrix
    labels: Indices
    Q: Matrix | None
    truth: Indices
    k: int

    def errors(self, subsets: list[Subset], n_jobs: int | None) -> Iterator[float]:
        """The error on each subset. Those that begin alike should follow each other."""
        workers = joblib.effective_n_jobs(n_jobs)
        if workers == 1:
            return self._errors(subsets)
        size = 1 + len(subsets) // (16 * workers)  # enough batches to move a progress bar
        batches = (subsets[start : start + size] for start in range(0, len(subsets), size))
        parallel = joblib.Parallel(n_jobs, return_as="generator")
        return chain.from_iterable(parallel(map(joblib.delayed(self._listed_errors), batches)))

    def _listed_errors(self, subsets: list[Subset]) -> list[float]:
        return list(self._errors(subsets))

    def _errors(self, subsets: list[Subset]) -> Iterator[float]:
        data = self.X, self.labels, self.Q
        # The tables are worth making only if several subsets use each.
        pays = self.k == 1 and len(subsets) > 2 * self.X.shape[1] and SharedSums.suit(*data)
        shared = SharedSums(*data) if pays else None
        for subset in subsets:
            columns = sorted(subset)  # so that its sums round alike however it was reached
            winners = shared.winners(columns) if shared else None
            winners = self._vote(columns) if winners is None else winners
            yield int(np.count_nonzero(winners != self.truth)) / len(self.truth)

    def _vote(self, columns: list[int]) -> np.ndarray:
        X = self.X.take(columns, axis=1)
        training = TrainingSet(X, self.labels, make_metric(X))
        Q = None if self.Q is None else self.Q.take(columns, axis=1)
        return vote(training, Q, range(self.k, self.k + 1))[0][:, 0]


def prepare_trial(
    X: ArrayLike, y: ArrayLike, test: Any, k: int, standardize: bool
) -> tuple[Trial, list[Any]]:
    """Check the input once, so that no worker has to. Also return the features' names."""
    samples, names = as_matrix(X), column_names(X)
    classes, labels = encode_labels(y, len(samples))
    k = require_neighbours(k, len(samples), leaving_one_out=test is None)
    Q, truth = (None, labels) if test is None else _test_rows(test, samples, names, classes)
    if standardize:
        samples, Q = _standardized(samples, Q)
    return Trial(samples, labels, Q, truth, k), names or list(range(samples.shape[1]))


def _standardized(X: Matrix, Q: Matrix | None) -> tuple[Matrix, Matrix | None]:
    # Dividing by a power of two is exact, and keeps the squares of 1e200 and 1e-200 in range.
    # A constant column keeps its units, as it does in the scaler.
    _, exponents = np.frexp(X.max(axis=0) / 2 - X.min(axis=0) / 2)
    X = np.ldexp(X, -exponents)
    # Sorted, or row order would reach the last digit. Not centred: that changes no distance, and
    # would hide how large the values were when they were rounded.
    scaler = StandardScaler(with_mean=False).set_output(transform="default").fit(np.sort(X, axis=0))
    return scaler.transform(X), None if Q is None else scaler.transform(np.ldexp(Q, -exponents))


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
