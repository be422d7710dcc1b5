"""Exercise 3.7: The contrast within a table."""

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Code, Mistake


def own_contrasts(X: Matrix) -> Vector:
    """X has shape (n, d). Return n numbers: the relative contrast of each row among the others."""
    contrasts = []
    for i in range(len(X)):
        distances = np.linalg.norm(np.delete(X, i, axis=0) - X[i], axis=1)
        contrasts.append((distances.max() - distances.min()) / distances.min())
    return np.array(contrasts)


def _distinct_cases(rng: np.random.Generator) -> Cases:
    yield (np.array([[0.0], [1], [4]]),)
    for n, d in rng.integers((5, 2), (9, 6), size=(18, 2)):
        yield (rng.permutation(np.unique(rng.integers(0, 20, (n, d)), axis=0)).astype(float),)


def _ranked(X: Matrix) -> Matrix:
    """Column i holds the distances from row i in rising order, so it starts with 0."""
    return np.sort(np.linalg.norm(X[:, np.newaxis] - X, axis=2), axis=0)


EXERCISE = Code(
    id="3.7",
    title="The contrast within a table",
    section="All distances become alike",
    solution=own_contrasts,
    cases=_distinct_cases,
    may_call=["nnlib.metrics"],
    why="A row is at distance 0 from itself, so it must be left out, as in leave-one-out. The "
    "median of these numbers says whether “nearest” means much in your own table.",
    hints=[
        "Loop over the rows. If the query is still in the table, what is its smallest distance?",
        "`np.delete(X, i, axis=0)` is the table without row i.",
    ],
    mistakes=[
        Mistake(
            lambda X: np.full(len(X), np.inf),
            "Each ratio is infinite, so a row's distance to itself takes part: as a nearest of 0 "
            "or, if you set it to `inf`, as the farthest. Leave it out of both.",
            name="row-finds-itself",
        ),
        Mistake(
            lambda X: _ranked(X).max() / _ranked(X)[1].min() - 1,
            "This compares the farthest pair of the table with the nearest pair. Each row has a "
            "nearest and a farthest of its own.",
            name="one-contrast-for-the-table",
        ),
        Mistake(
            lambda X: (own_contrasts(X) + 1) ** 2 - 1,
            "You used squared distances. They rank the rows alike, but give another contrast.",
            name="no-square-root",
        ),
    ],
    also_right=[lambda X: _ranked(X)[-1] / _ranked(X)[1] - 1],
)
