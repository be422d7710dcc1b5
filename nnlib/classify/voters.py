"""The stored points as voters, and the simple tie rule. Twin: `nnlib.textbook.knn.classify`."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.classify.vote import WEIGHTED_TIE
from nnlib.metrics import Metric
from nnlib.search import Index, build_index
from nnlib.waiting import with_progress

BLOCK = 2**20  # neighbours or votes held at once, however many queries there are

Outcome = tuple[Matrix, Indices]  # votes (m, c) at the last k, and winners (m, number of ks)


@dataclass(eq=False, repr=False)
class Voters(ABC):
    """Checked points X (n, d), with class numbers (n,) from 0 to c - 1, and a fitted metric."""

    X: Matrix
    labels: Indices
    metric: Metric
    algorithm: str = "auto"
    weighted: bool = False

    def __post_init__(self) -> None:
        self.metric.prepare(self.X, "X")  # refuse a bad row while it has the user's row number
        self.X, self.n_classes = self.X.copy(), int(self.labels.max()) + 1

    def __reduce__(self) -> tuple[type, tuple[object, ...]]:
        """Pickle the data alone. Arrays that came back read-only would compile each loop anew."""
        return type(self), (self.X, self.labels, self.metric, self.algorithm, self.weighted)

    @cached_property
    def index(self) -> Index:
        """A search over all the rows."""
        return build_index(self.X, metric=self.metric, algorithm=self.algorithm)

    def poll(self, Q: Matrix | None, ks: range) -> Iterator[tuple[slice, Matrix, Indices]]:
        """Hold the vote for each k in ks. Yield each block of queries with its votes and winners.

        With Q None, each stored row is a query and does not vote on itself.
        """
        queries = self.X if Q is None else Q
        self.metric.prepare(queries, "X")
        left_out = np.arange(len(queries)) if Q is None else np.full(len(queries), -1)
        size = max(1, BLOCK // (ks[-1] + self.n_classes))
        blocks = [slice(start, start + size) for start in range(0, len(queries), size)]
        for block in with_progress(blocks, len(blocks), "Voting") if blocks[1:] else blocks:
            yield block, *self.vote(queries[block], left_out[block], ks)

    def errors(self, Q: Matrix | None, truth: Indices, ks: range) -> Vector:
        """For each k, the share of queries whose winner is not their true class."""
        wrong = np.zeros(len(ks))
        for block, _, winners in self.poll(Q, ks):
            wrong += np.sum(winners != truth[block, None], axis=0)
        return wrong / len(truth)

    @abstractmethod
    def vote(self, Q: Matrix, left_out: Indices, ks: range) -> Outcome:
        """One block of `poll`. Row `left_out[q]` has no vote on query q; -1 is no row."""


class FirstVoters(Voters):
    """`ties="first"`: the earliest rows are the neighbours, and the lowest label wins a tie."""

    def __post_init__(self) -> None:
        super().__post_init__()
        self.search = self.index  # built now, so that it is fit that refuses a bad algorithm

    def vote(self, Q: Matrix, left_out: Indices, ks: range) -> Outcome:
        leaving = bool(left_out[0] >= 0)
        distances, rows = self.search.query(Q, ks[-1] + leaving)
        if leaving:
            others = np.argsort(rows == left_out[:, None], axis=1, kind="stable")[:, :-1]
            distances = np.take_along_axis(distances, others, axis=1)
            rows = np.take_along_axis(rows, others, axis=1)
        weights = np.ones(rows.shape)
        if self.weighted:  # 1 / distance, scaled so that the nearest has weight 1 even at 0
            np.divide(distances[:, :1], distances, out=weights, where=distances > 0)
        # Where each neighbour's vote goes, in the flattened table of queries by classes.
        cells = self.labels[rows] + self.n_classes * np.arange(len(Q))[:, None]
        votes = np.zeros((len(Q), self.n_classes))
        winners = np.empty((len(Q), len(ks)), dtype=np.intp)
        for i, k in enumerate(ks):
            new = np.s_[:, k - 1 if i else 0 : k]
            np.add.at(votes.ravel(), cells[new].ravel(), weights[new].ravel())
            most = votes.max(axis=1, keepdims=True)
            winners[:, i] = np.argmax(votes >= most * (1 - WEIGHTED_TIE), axis=1)
        return votes, winners
