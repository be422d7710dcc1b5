"""Exercise 1.2: The k nearest."""

from typing import Any

import numpy as np

from nnlib.arrays import Indices, Vector
from nnlib.exercises.records import Cases, Code, Mistake


def k_nearest(distances: Vector, k: int) -> Indices:
    """distances is an array of shape (n,). Return k positions, the nearest first."""
    return np.argsort(distances)[:k]


def _nearest_cases(rng: np.random.Generator) -> Cases:
    yield np.array([7.0, 2, 9, 4]), 2
    yield np.array([3.0, 1, 8, 1, 5]), 3
    yield np.array([6.0, 0, 8, 3, 5]), 5
    for n in rng.integers(6, 13, 16):
        yield rng.integers(0, 40, n) / 2, int(rng.integers(1, n))
    yield rng.random(900), 400  # long enough that argpartition leaves its k unsorted


def _are_nearest(got: Any, distances: Vector, k: int) -> bool:
    rows = np.asarray(got)
    valid = rows.shape == (k,) and rows.min() >= 0 and len(set(rows)) == k
    return valid and np.array_equal(distances[rows], np.sort(distances)[:k])


def _by_removing(distances: Vector, k: int) -> list[int]:
    left, positions = list(distances), []
    for _ in range(k):
        positions.append(left.index(min(left)))
        del left[positions[-1]]
    return positions


EXERCISE = Code(
    id="1.2",
    title="The k nearest",
    section="Step two: the k nearest",
    solution=k_nearest,
    cases=_nearest_cases,
    accepts=_are_nearest,
    why="`argsort` lists the positions from the smallest value to the largest, so its first k "
    "entries are the rows of the k nearest.",
    hints=[
        "Sorting the distances forgets which row each came from. Lesson 00 has a function that "
        "returns positions.",
        "`np.argsort(distances)` puts all n positions in order. Slice off the first k.",
    ],
    mistakes=[
        Mistake(
            lambda distances, k: np.sort(distances)[:k],
            "These are the k smallest distances. The vote needs their positions: use `argsort`.",
            name="distances-for-positions",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[-k:],
            "These are the k farthest. `argsort` puts the smallest first, so slice from the start.",
            name="farthest-for-nearest",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances[:k]),
            "You cut the list before sorting it, so only the first k rows took part. Sort first.",
            name="cut-before-sorting",
        ),
        Mistake(
            lambda distances, k: [list(distances).index(d) for d in sorted(distances)[:k]],
            "When two distances are equal you return the same row twice: `index` always finds the "
            "first. Sort the positions themselves.",
            name="same-row-twice",
        ),
        Mistake(
            _by_removing,
            "When you remove a distance, those after it move up by one, so their positions are no "
            "longer row numbers. Keep every entry in its place.",
            name="positions-shift",
        ),
        Mistake(
            lambda distances, k: np.sort(np.argsort(distances)[:k]),
            "These are the right rows, but in the order of the table. Put the nearest first.",
            name="rows-in-table-order",
        ),
        Mistake(
            lambda distances, k: np.argpartition(distances, k - 1)[:k],
            "`argpartition` finds the right rows, but does not promise their order. Sort "
            "those k by their distances, or use `argsort`.",
            name="rows-out-of-order",
        ),
    ],
    also_right=[lambda D, k: sorted(range(len(D)), key=lambda i: (D[i], -i))[:k]],
)
