"""`ties="nearest"`: fetch as many neighbours as each vote turns out to need.

Twin: `nnlib.textbook.knn.classify_nearest`. A few more than k settle nearly every vote. A query
whose k-th shell is not yet whole, or whose tie is not yet broken, is asked again with more.
"""

from collections.abc import Callable

import numpy as np

from nnlib.arrays import Indices, Matrix
from nnlib.classify.sites import take_census
from nnlib.classify.small import count_within
from nnlib.classify.vote import UNDECIDED, Neighbours, count_votes, list_within
from nnlib.classify.voters import BLOCK, Outcome, Voters
from nnlib.machine import map_chunks
from nnlib.metrics.pairwise import as_tiles, distance_block, require_in_range
from nnlib.search import KDTree, build_index

PILOT = 32  # queries tried first, to see how heavily a large batch is tied

Attempt = tuple[Callable[[Matrix, Indices, range, int], Outcome], int]  # a method, and its width


class NearestVoters(Voters):
    """Voters whose result depends neither on the order of the rows nor on the class names."""

    def __post_init__(self) -> None:
        super().__post_init__()
        rows, self.census, self.entries = take_census(self.X, self.labels, self.n_classes)
        if len(rows) == len(self.X):
            self.sites, self.search = self.X, self.index
        else:
            self.sites = self.X[rows]
            self.search = build_index(self.sites, metric=self.metric, algorithm=self.algorithm)

    def vote(self, Q: Matrix, left_out: Indices, ks: range) -> Outcome:
        own = np.where(left_out >= 0, self.entries[left_out], -1)
        votes = np.empty((len(Q), self.n_classes))
        winners = np.full((len(Q), len(ks)), UNDECIDED)
        waiting = np.arange(len(Q))
        for method, width in self._promising(Q, own, ks):
            size = max(1, 2 * BLOCK // width)
            for start in range(0, len(waiting), size):
                part = waiting[start : start + size]
                votes[part], winners[part] = method(Q[part], own[part], ks, width)
            waiting = waiting[winners[waiting].min(axis=1) == UNDECIDED]
        return votes, winners

    def _attempts(self, k: int) -> list[Attempt]:
        """Ever wider looks around a query, for a vote that needs k sites. The last sees all."""
        n = len(self.sites)
        if self.metric.function is not None:  # so dear that no distance is measured twice
            return [(self._by_scan, n)]
        width = k + 2 + k // 8
        attempts: list[Attempt] = [(self._by_search, min(width, n))]
        # Past this width, a search costs more than measuring the distance to every site.
        widest = n // (16 if isinstance(self.search, KDTree) else 128)
        while (width := 4 * width) < widest:
            attempts.append((self._by_search, width))
        return [*attempts, (self._by_scan, min(2 * k + 16, n)), (self._by_scan, n)]

    def _promising(self, Q: Matrix, own: Indices, ks: range) -> list[Attempt]:
        """The attempts, less those that fail on much of a sample: each would cost a search."""
        leaving = bool(own[0] >= 0)
        attempts = self._attempts(ks[-1] + leaving)
        if len(Q) >= 16 * PILOT:
            if not leaving and len(ks) == 1 and self._is_small(ks[0]):
                attempts.insert(0, (self._by_counting, 1))
            sample = np.linspace(0, len(Q) - 1, PILOT).astype(np.intp)
            while len(attempts) > 1:
                method, width = attempts[0]
                _, winners = method(Q[sample], own[sample], ks, width)
                if np.mean(winners.min(axis=1) == UNDECIDED) < 1 / 3:
                    break
                del attempts[0]
        return attempts

    def _is_small(self, k: int) -> bool:
        """Whether `count_within` applies, and is quicker than a search for k neighbours."""
        plain = not self.weighted and self.metric.name not in ("mahalanobis", "function")
        return plain and self.algorithm == "auto" and self.X.size <= min(800 + 200 * k, 10_000)

    def _by_counting(self, Q: Matrix, own: Indices, ks: range, width: int) -> Outcome:
        by_class = self.metric.prepare(self.X, "X")[np.argsort(self.labels)]
        columns, queries = np.ascontiguousarray(by_class.T), self.metric.prepare(Q, "X")
        starts = np.cumsum([0, *np.bincount(self.labels)])

        def count(start: int, stop: int) -> Outcome:
            return count_within(self.metric.kind, columns, starts, queries[start:stop], ks[0])

        return _in_chunks(count, len(Q), 2 * BLOCK // columns.size)

    def _by_search(self, Q: Matrix, own: Indices, ks: range, width: int) -> Outcome:
        distances, sites = self.search.query(Q, width)
        # The last shell may go on out of sight, unless every site is listed.
        horizon = np.inf if width == len(self.sites) else distances[:, -1:]
        near = Neighbours(distances, sites, np.sum(distances < horizon, axis=1))
        return count_votes(near, self.census, own, ks[0], ks[-1], self.weighted)

    def _by_scan(self, Q: Matrix, own: Indices, ks: range, width: int) -> Outcome:
        """Measure every distance, and list the whole of each shell out to the width-th site."""
        sites, queries = self.metric.prepare(self.sites, "X"), self.metric.prepare(Q, "X")
        tiles = as_tiles(sites)

        def scan(start: int, stop: int) -> Outcome:
            block = distance_block(self.metric, queries[start:stop], sites, tiles)
            radii = np.partition(block, width - 1, axis=1)[:, width - 1].copy()
            near = list_within(block, require_in_range(radii))
            return count_votes(near, self.census, own[start:stop], ks[0], ks[-1], self.weighted)

        return _in_chunks(scan, len(Q), BLOCK // len(sites) // (128 if self.metric.function else 4))


def _in_chunks(work: Callable[[int, int], Outcome], m: int, size: int) -> Outcome:
    votes, winners = zip(*map_chunks(work, m, max(1, size), "Voting"), strict=True)
    return np.concatenate(votes), np.concatenate(winners)
