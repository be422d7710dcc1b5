"""The compiled loops that turn sorted neighbours into votes, under `ties="nearest"`.

Twin: `nnlib.textbook.knn.shared_votes` and `classify_nearest`.

A *site* is a distinct stored point, with the number of rows of each class that lie on it. A
*shell* is all the sites at one distance from the query. The loops take a shell as a whole, so
the order in which a search lists equal distances cannot matter.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.machine import compiled

# Weighted votes this close are a tie: 3/sqrt(18) equals 1/sqrt(2), though not in floating point.
# Unweighted votes are whole numbers, and are compared exactly.
WEIGHTED_TIE = 1e-12
UNDECIDED = -1  # in place of a winner: the neighbours at hand do not settle the vote


class Census(NamedTuple):
    """Site s holds `counts[i]` rows of `classes[i]`, for i in range(starts[s], starts[s + 1]).

    Class c has as many rows as class `doubles[c]` on every site, so no distance tells them apart.
    """

    starts: Indices
    classes: Indices
    counts: Indices
    doubles: Indices


class Neighbours(NamedTuple):
    """Sites for each query, nearest first. The first `whole[q]` of them make up whole shells."""

    distances: Matrix
    sites: Indices
    whole: Indices


@compiled(inline="always")
def count_shell(
    near: Neighbours, q: int, start: int, census: Census, own: Indices, shell: Vector
) -> tuple[int, int]:
    """Count by class the shell that begins at `start`. Return where it ends, and its size."""
    for c in range(len(shell)):
        shell[c] = 0.0
    stop, size = start, 0
    while stop < near.whole[q] and near.distances[q, stop] == near.distances[q, start]:
        site = near.sites[q, stop]
        for i in range(census.starts[site], census.starts[site + 1]):
            count = census.counts[i] - (i == own[q])
            shell[census.classes[i]] += count
            size += count
        stop += 1
    return stop, size


@compiled
def break_tie(
    near: Neighbours,
    q: int,
    census: Census,
    own: Indices,
    leaders: NDArray[np.bool_],
    shell: Vector,
) -> int:
    """Shell by shell, strike out each leader that has fewer points there than another leader."""
    own_class = census.classes[own[q]] if own[q] >= 0 else -1
    start = 0
    while True:
        lowest, distinct = np.argmax(leaders), False
        for c in range(lowest + 1, len(leaders)):
            if leaders[c]:
                distinct |= census.doubles[c] != census.doubles[lowest]
                distinct |= own_class in (c, lowest)  # it is one row short of its double
        if not distinct or start == len(census.starts) - 1:
            return int(lowest)  # the only leader left, or a perfect symmetry
        if start == near.whole[q]:
            return UNDECIDED
        start, _ = count_shell(near, q, start, census, own, shell)
        most = 0.0
        for c in range(len(leaders)):
            most = max(most, shell[c] * leaders[c])
        for c in range(len(leaders)):
            leaders[c] &= shell[c] == most


@compiled
def count_votes(
    near: Neighbours, census: Census, own: Indices, first_k: int, last_k: int, weighted: bool
) -> tuple[Matrix, Indices]:
    """Walk outwards through each query's shells, and hold the vote for each k on the way.

    `own[q]` is the census entry from which one row is left out, or -1. Returns the votes (m, c)
    at the last k, up to a factor for each query, and the winners (m, last_k - first_k + 1).
    """
    n_classes = len(census.doubles)
    votes = np.empty((len(own), n_classes))
    winners = np.full((len(own), last_k - first_k + 1), UNDECIDED)
    inside, shell, spare = np.empty(n_classes), np.empty(n_classes), np.empty(n_classes)
    leaders = np.empty(n_classes, dtype=np.bool_)
    margin = 1.0 - WEIGHTED_TIE if weighted else 1.0
    for q in range(len(own)):
        for c in range(n_classes):
            inside[c] = 0.0
        start, seen, nearest = 0, 0, 0.0
        while seen < last_k and start < near.whole[q]:
            stop, size = count_shell(near, q, start, census, own, shell)
            # nearest / distance is 1 / distance scaled into [0, 1], where it cannot overflow.
            # If the nearest distance is 0, it leaves no weight for any other.
            if seen == 0:
                nearest = near.distances[q, start]
            weight = nearest / near.distances[q, start] if weighted and seen > 0 else 1.0
            for k in range(max(first_k, seen + 1), min(last_k, seen + size) + 1):
                # Each point of the shell has (k - seen) / size of a vote. Multiplying every
                # vote by size keeps them whole numbers.
                most, winner, n_leaders = 0.0, 0, 0
                for c in range(n_classes):
                    votes[q, c] = inside[c] * size + weight * ((k - seen) * shell[c])
                    if votes[q, c] > most:
                        most, winner = votes[q, c], c
                for c in range(n_classes):
                    leaders[c] = votes[q, c] >= most * margin
                    n_leaders += leaders[c]
                if n_leaders > 1:
                    winner = break_tie(near, q, census, own, leaders, spare)
                winners[q, k - first_k] = winner
            for c in range(n_classes):
                inside[c] += weight * shell[c]
            start, seen = stop, seen + size
    return votes, winners


@compiled
def list_within(distances: Matrix, radii: Vector) -> Neighbours:
    """From the distances (m, n) to all sites, list those within each query's radius.

    The outermost shell may hold nearly every site. It needs no sorting, so it is only appended.
    """
    m, n = distances.shape
    listed, sites = np.empty((m, n)), np.empty((m, n), dtype=np.intp)
    whole = np.empty(m, dtype=np.intp)
    for q in range(m):
        count = 0
        for site in range(n):
            if distances[q, site] < radii[q]:
                listed[q, count], sites[q, count] = distances[q, site], site
                count += 1
        inner = sites[q, :count][np.argsort(listed[q, :count], kind="mergesort")]
        for i in range(count):
            listed[q, i], sites[q, i] = distances[q, inner[i]], inner[i]
        for site in range(n):
            if distances[q, site] == radii[q]:
                listed[q, count], sites[q, count] = radii[q], site
                count += 1
        whole[q] = count
    return Neighbours(listed, sites, whole)
