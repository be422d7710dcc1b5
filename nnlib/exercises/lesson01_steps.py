"""Exercises 1.1 to 1.3: the three steps of the kNN rule."""

import math
from collections import Counter
from typing import Any

import numpy as np

from nnlib.arrays import Indices, Labels, Matrix, Vector
from nnlib.exercises.records import Cases, Code, Mistake

NAMES = np.array(["A", "B", "C"])


def distances_to(X: Matrix, query: Vector) -> Vector:
    """X has shape (n, d) and query has shape (d,). Return the n distances."""
    differences = X - query  # shape (n, d)
    return np.sqrt(np.sum(differences**2, axis=1))


def _distance_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[4.0, 5], [1, 3], [-2, 5]]), np.array([1.0, 1])
    for n, d in [(8, 1), *rng.integers((5, 2), (9, 6), size=(18, 2))]:
        yield rng.integers(-9, 10, (n, d)).astype(float), rng.integers(1, 10, d).astype(float)


DISTANCES = Code(
    id="1.1",
    title="Distances to a query",
    solution=distances_to,
    cases=_distance_cases,
    why="`X - query` subtracts the query from every row. Summing the squares along `axis=1` adds "
    "up the features and leaves one number for each row.",
    hints=[
        "Follow the formula from the inside out: subtract, square, sum, take the root.",
        "`X - query` has shape (n, d). You need n sums, so the feature axis must go.",
        "`np.sum(..., axis=1)` sums each row. Put `(X - query) ** 2` in it and `np.sqrt` round it.",
    ],
    mistakes=[
        Mistake(
            lambda X, query: ((X - query) ** 2).sum(axis=1),
            "This is the squared distance: the square root is missing.",
        ),
        Mistake(
            lambda X, query: np.linalg.norm(X - query),
            "You summed over the whole table and got one number. Sum each row with `axis=1`.",
        ),
        Mistake(
            lambda X, query: np.linalg.norm(X - query, axis=0),
            "You summed down the columns and got one number for each feature. `axis=1` gives one "
            "for each sample.",
        ),
        Mistake(
            lambda X, query: np.abs(X - query).sum(axis=1),
            "You added up the sizes of the differences. That is the Manhattan distance of lesson "
            "02. Square each difference, and take the root after the sum.",
        ),
        Mistake(
            lambda X, query: np.abs((X - query).sum(axis=1)),
            "You summed before squaring, so differences of opposite sign cancel. Square first.",
        ),
        Mistake(
            lambda X, query: np.abs(X - query),
            "These are the differences in each feature. Sum their squares before the root.",
        ),
        Mistake(
            lambda X, query: np.hypot(X[:, 0] - query[0], X[:, 1] - query[1]),
            "This uses exactly two features. Sum over all the columns, however many there are.",
        ),
        Mistake(
            lambda X, query: (X - query) ^ 2,
            "In Python `^` is not a power. Write `** 2`.",
        ),
        Mistake(
            lambda X, query: np.sqrt(np.mean((X - query) ** 2, axis=1)),
            "You took the mean of the squares. The formula takes their sum.",
        ),
        Mistake(
            lambda X, query: np.sqrt(np.abs(X - query).sum(axis=1)),
            "The squares are missing. Square each difference before you sum.",
        ),
        Mistake(
            lambda X, query: np.sqrt((X**2 - query**2).sum(axis=1)),
            "You squared before subtracting. Square the difference: `(X - query) ** 2`.",
        ),
        Mistake(
            lambda X, query: np.sort(distances_to(X, query)),
            "The distances are right, but sorted. Keep them in the order of the rows, or you "
            "lose which label belongs to which.",
        ),
        Mistake(
            lambda X, query: distances_to(X, query)[0],
            "This is the distance to the first row only. Is `return` inside the loop?",
        ),
        Mistake(
            lambda X, query: math.sqrt(((X - query) ** 2).sum(axis=1)),
            "`math.sqrt` takes one number. `np.sqrt` takes a whole array.",
        ),
    ],
    also_right=[lambda X, query: [float(np.linalg.norm(row - query)) for row in X]],
)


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


NEAREST = Code(
    id="1.2",
    title="The k nearest",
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
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[-k:],
            "These are the k farthest. `argsort` puts the smallest first, so slice from the start.",
        ),
        Mistake(
            lambda distances, k: np.argsort(-distances)[:k],
            "You sorted from large to small, which puts the farthest sample first.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[: k - 1],
            "That is one too few. The slice `[:k]` already stops before position k.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[1 : k + 1],
            "You skipped the nearest sample. Positions start at 0.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances[:k]),
            "You cut the list before sorting it, so only the first k rows took part. Sort first.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances),
            "These are all n positions, in the right order. Keep only the first k.",
        ),
        Mistake(
            lambda distances, k: [list(distances).index(d) for d in sorted(distances)[:k]],
            "When two distances are equal you return the same row twice: `index` always finds the "
            "first. Sort the positions themselves.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[: k + 1],
            "That is one too many. The slice `[:k]` holds k entries, from 0 to k − 1.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[k:],
            "`[k:]` drops the first k and keeps the rest. `[:k]` keeps the first k.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[k - 1],
            "This is the k-th nearest alone. Return all k, with a slice.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[:k] + 1,
            "Each position is one too high. Python counts from 0.",
        ),
        Mistake(
            lambda distances, k: np.sort(np.argsort(distances)[:k]),
            "These are the right rows, but in the order of the table. Put the nearest first.",
        ),
        Mistake(
            lambda distances, k: np.argpartition(distances, k - 1)[:k],
            "`argpartition` finds the right rows, but does not promise their order. Sort "
            "those k by their distances, or use `argsort`.",
        ),
    ],
    also_right=[lambda D, k: sorted(range(len(D)), key=lambda i: (D[i], -i))[:k]],
)


def majority_vote(labels: Labels) -> Any:
    """labels is an array of shape (k,). Return the label that occurs most often."""
    names, counts = np.unique(labels, return_counts=True)
    return names[np.argmax(counts)]


def _vote_cases(rng: np.random.Generator) -> Cases:
    yield (np.array(["A", "B", "B"]),)
    yield (np.array([7, 7, 4]),)
    yield (np.array(["C", "A", "B", "A", "D"]),)
    yield (np.array([9, 3, 5, 9, 4]),)
    for k in rng.integers(5, 12, 12):
        yield (rng.choice(NAMES, k),)
        yield (rng.choice([-1, 4, 7, 9], k),)


def _is_winner(got: Any, labels: Labels) -> bool:
    counts = Counter(labels.tolist())
    return np.ndim(got) == 0 and counts[np.asarray(got).item()] == max(counts.values())


VOTE = Code(
    id="1.3",
    title="The vote",
    solution=majority_vote,
    cases=_vote_cases,
    accepts=_is_winner,
    why="`np.unique` lists the labels and their counts in the same order, so the position of the "
    "largest count is also the position of the winner.",
    hints=[
        "First count how often each label occurs. Then find the label with the largest count.",
        "`names, counts = np.unique(labels, return_counts=True)` does the counting.",
        "`np.argmax(counts)` is a position. Use it to pick from `names`.",
    ],
    mistakes=[
        Mistake(
            lambda labels: max(Counter(labels).values()),
            "This is the winner's number of votes. Return the label that got them.",
        ),
        Mistake(
            lambda labels: np.unique(labels, return_counts=True)[1].argmax(),
            "This is the winner's position in the list of distinct labels. Look the label up.",
        ),
        Mistake(
            lambda labels: labels[np.unique(labels, return_counts=True)[1].argmax()],
            "You looked up the position of the top count in `labels`. It is a position in the list "
            "of distinct labels.",
        ),
        Mistake(
            lambda labels: max(labels),
            "This is the label that sorts last. Compare the labels by their counts.",
        ),
        Mistake(
            lambda labels: labels[0],
            "This is the first label, which is the 1-NN rule. All k labels must vote.",
        ),
        Mistake(
            lambda labels: np.bincount(labels).argmax(),
            "`np.bincount` counts only whole numbers from 0 up. Labels may be words, or negative.",
        ),
        Mistake(
            lambda labels: Counter(labels).most_common(1)[0],
            "This is the pair of label and count. Return the label alone.",
        ),
        Mistake(
            lambda labels: labels.count(labels[0]),
            "Only lists have `.count`, and `labels` is an array. Use `list(labels)`.",
        ),
        Mistake(
            lambda labels: min(np.unique(labels), key=list(labels).count),
            "This is the label with the fewest votes. Take the largest count.",
        ),
        Mistake(
            lambda labels: min(labels),
            "This is the label that sorts first. `np.unique` orders the labels by name, not "
            "by their counts.",
        ),
    ],
    also_right=[lambda labels: Counter(labels[::-1].tolist()).most_common(1)[0][0]],
)
