"""What a nearest-neighbour classifier remembers: an index of the rows, and their classes."""

from functools import cached_property
from typing import NamedTuple

import numpy as np

from nnlib.arrays import Indices, Matrix
from nnlib.metrics.fitted import Metric
from nnlib.rounding import whole_columns
from nnlib.search.choice import make_index


class ClassCounts(NamedTuple):
    """Group g of equal rows has counts[i] of classes[i], for starts[g] <= i < starts[g + 1]."""

    starts: np.ndarray
    classes: np.ndarray
    counts: np.ndarray


class TrainingSet:
    """Prepared rows X (n, d) in an index, with their class numbers (n,) from 0 to c - 1.

    Where the index has grouped equal rows, their classes are counted here, once. So 30,000 copies
    of a row cost a vote no more than one.
    """

    def __init__(self, X: Matrix, labels: Indices, metric: Metric, algorithm: str = "auto") -> None:
        self.index = make_index(X, metric, algorithm)
        self.n_classes = int(labels.max()) + 1
        self.labels = labels.astype(np.min_scalar_type(self.n_classes))
        self.whole_columns = whole_columns(X)
        self.by_group = None
        if self.index.groups is not None:
            pairs, counts = np.unique(self._group_and_class(), return_counts=True)
            groups, classes = np.divmod(pairs, self.n_classes)
            starts = np.searchsorted(groups, np.arange(self.index.n_points + 1))
            self.by_group = ClassCounts(
                starts.astype(np.int32), classes.astype(self.labels.dtype), counts.astype(np.int32)
            )

    def places_in_counts(self) -> Indices:
        """For each row, the place in `by_group` where it is counted."""
        return np.unique(self._group_and_class(), return_inverse=True)[1]

    def _group_and_class(self) -> Indices:
        assert self.index.groups is not None
        return self.index.groups.of_each_row() * self.n_classes + self.labels

    @cached_property
    def repeats_a_class(self) -> np.ndarray:
        """Whether each class has the very rows of a lower one, so that it can never beat it."""
        X, repeats = self.index.rows(), np.zeros(self.n_classes, dtype=bool)
        # A sum of bit patterns is the same in any order, so only classes that share one can match.
        sums = np.zeros(self.n_classes, dtype=np.uint64)
        np.add.at(sums, self.labels, X.view(np.uint64).sum(axis=1))
        _, which, counts = np.unique(sums, return_inverse=True, return_counts=True)
        first: dict[bytes, int] = {}
        members = np.split(self.labels.argsort(), np.bincount(self.labels).cumsum()[:-1])
        for c in np.flatnonzero(counts[which] > 1).tolist():
            rows = X[members[c]]
            repeats[c] = first.setdefault(rows[np.lexsort(rows.T)].tobytes(), c) < c
        return repeats
