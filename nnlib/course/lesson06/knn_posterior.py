"""Exercise 6.4: The posterior from one ball."""

import numpy as np

from nnlib.arrays import Indices, Matrix, Vector
from nnlib.exercises.records import Cases, Code, Mistake


def knn_posterior(X: Matrix, y: Indices, query: Vector, k: int, c: int) -> Vector:
    """X is (n, d), y holds class numbers 0 to c - 1, and query is (d,). Return c posteriors."""
    nearest = np.argsort(np.linalg.norm(X - query, axis=1))[:k]
    return np.array([np.sum(y[nearest] == i) / k for i in range(c)])


def _posterior_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[0.0], [2], [3], [9], [7]]), np.array([0, 1, 1, 0, 1]), np.array([1.0]), 3, 2
    yield np.array([[0.0], [1], [5], [6], [9]]), np.array([0, 0, 1, 1, 2]), np.array([2.0]), 2, 3
    for n, d, k, c in rng.integers((9, 1, 2, 2), (14, 4, 7, 5), size=(24, 4)):
        X, query = rng.integers(0, 40, (n, d)).astype(float), rng.integers(0, 40, d).astype(float)
        distances = np.sort(np.linalg.norm(X - query, axis=1))
        if distances[k - 1] < distances[k]:
            yield X, rng.permutation(np.arange(n) % c), query, int(k), int(c)


def _voters(X: Matrix, y: Indices, query: Vector, k: int) -> Indices:
    return y[np.sum((X - query) ** 2, axis=1).argsort()[:k]]


def _priors_again(X: Matrix, y: Indices, query: Vector, k: int, c: int) -> Vector:
    weighted = knn_posterior(X, y, query, k, c) * np.bincount(y, minlength=c)
    return weighted / weighted.sum()


EXERCISE = Code(
    id="6.4",
    title="The posterior from one ball",
    section="The vote is Bayes' rule",
    solution=knn_posterior,
    cases=_posterior_cases,
    may_call=["nnlib.metrics", "nnlib.search"],
    why="The volume and n cancel, so only the labels in the ball are needed. Counting for each of "
    "the c classes keeps a place for those that have no sample in it.",
    hints=[
        "No volume is needed. Find the labels of the k nearest samples, as in lesson 01.",
        "Count for every class in `range(c)`, also for one that gets no vote.",
        "`np.sum(y[nearest] == i)` is the count of class i.",
    ],
    mistakes=[
        Mistake(
            lambda X, y, q, k, c: np.bincount(_voters(X, y, q, k), minlength=c),
            "These are the counts kᵢ. Divide them by k.",
            name="counts-for-shares",
        ),
        Mistake(
            lambda X, y, q, k, c: np.bincount(_voters(X, y, q, k), minlength=c) / len(X),
            "You divide by n. That cancels, and the shares must add up to 1: divide by k.",
            name="divided-by-n",
        ),
        Mistake(
            lambda X, y, q, k, c: np.unique(_voters(X, y, q, k), return_counts=True)[1] / k,
            "A class with no sample in the ball is missing from your result, and the later ones "
            "slip forward. It needs a 0 in its place.",
            name="absent-class-dropped",
        ),
        Mistake(
            lambda X, y, q, k, c: np.bincount(_voters(X, y, q, k)) / k,
            "`np.bincount` stops at the highest class that it sees. Pass `minlength=c`.",
            name="last-class-dropped",
        ),
        Mistake(
            lambda X, y, q, k, c: np.bincount(_voters(X, y, q, k), minlength=c) / np.bincount(y),
            "kᵢ/nᵢ is the share of class i that lies in the ball. The posterior is the share of "
            "the ball that is of class i.",
            name="share-of-the-class",
        ),
        Mistake(
            _priors_again,
            "The priors count twice. A common class has more samples in the ball already, so the "
            "shares need no weighting.",
            name="priors-twice",
        ),
        Mistake(
            lambda X, y, q, k, c: np.isin(range(c), _voters(X, y, q, k)) / k,
            "Each class gets one vote at most. `votes[labels] += 1` adds 1 only once to a position "
            "that `labels` repeats.",
            name="one-vote-a-class",
        ),
        Mistake(
            lambda X, y, q, k, c: np.bincount(_voters(X, y, q, k)).argmax(),
            "This is the winning class. Return the posterior of every class.",
            name="winner-for-posteriors",
        ),
    ],
    also_right=[lambda X, y, q, k, c: np.bincount(_voters(X, y, q, k), minlength=c) / k],
)
