"""Exercises 2.1, 2.5 and 2.6: distances that take their scale from the data."""

from typing import Any

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Choice, Code, Mistake


def standardise(train: Matrix, test: Matrix) -> tuple[Matrix, Matrix]:
    """train has shape (n, d) and test has shape (m, d). Return both, standardised."""
    mean, deviation = train.mean(axis=0), train.std(axis=0)
    return (train - mean) / deviation, (test - mean) / deviation


def _table_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[1.0, 10], [5, 30]]), np.array([[7.0, 20], [3, 50], [5, 20]])
    for n, m, d in rng.integers((4, 2, 2), (8, 5, 4), size=(16, 3)):
        table = rng.normal(5, 2, (n + m, d)).round(1) * 10.0 ** np.arange(d)
        yield table[:n], table[n:]


def _scaled(train: Matrix, test: Matrix, mean: Any, deviation: Any) -> tuple[Matrix, Matrix]:
    return (train - mean) / deviation, (test - mean) / deviation


STANDARDISE = Code(
    id="2.1",
    title="Standardise",
    solution=standardise,
    cases=_table_cases,
    why="One mean and one deviation for each feature, both from `train`, are applied to both "
    "tables. The test columns then need not have mean 0, and that is as it should be.",
    hints=[
        "You need d means and d deviations. From which table, and along which axis?",
        "`train.mean(axis=0)` and `train.std(axis=0)`. Keep them in two variables.",
        "Subtract the same means from both tables, and divide both by the same deviations.",
    ],
    mistakes=[
        Mistake(
            lambda A, B: (standardise(A, A)[0], standardise(B, B)[0]),
            "You scaled the test set by its own mean and deviation. Then the same sample gets "
            "other coordinates in each table. Use the training figures for both.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, np.vstack([A, B]).mean(0), np.vstack([A, B]).std(0)),
            "Your figures come from both tables together, so the test set leaks into the "
            "classifier. Use `train` alone.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, A.mean(), A.std()),
            "You used one mean and one deviation for the whole table, so the large feature still "
            "dominates. Take them for each column, with `axis=0`.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, A.mean(axis=0), A.var(axis=0)),
            "You divided by the variance. The standard deviation is its square root.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, A.mean(axis=0), A.std(axis=0, ddof=1)),
            "Your deviation divides by n − 1. That would find the same neighbours, but this "
            "exercise asks for n, as `StandardScaler` has it.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, A.mean(axis=0) / A.std(axis=0), 1),
            "Brackets are missing: `x - mean / deviation` divides only the mean.",
        ),
        Mistake(
            lambda A, B: (standardise(A, B)[0], B),
            "The test set came back unchanged. Did you overwrite `train` before you took the "
            "figures for `test`? A standardised table has mean 0 and deviation 1.",
        ),
        Mistake(
            lambda A, B: standardise(A, B)[::-1],
            "Both tables are right, but in the wrong order. The training table comes first.",
        ),
        Mistake(
            lambda A, B: standardise(A, B)[0],
            "This is the training table alone. Return both, with a comma between them.",
        ),
        Mistake(
            lambda A, B: standardise(A, B)[1],
            "This is the test table alone. Return both, the training table first.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, 0, A.std(axis=0)),
            "The mean has not been subtracted. Shift first, then divide.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, A.mean(axis=0), 1),
            "The features are centred, but keep their units. Divide by the standard deviations.",
        ),
        Mistake(
            lambda A, B: _scaled(A, B, A.mean(axis=0), A.std()),
            "The means are right, but one deviation serves the whole table. `std` needs "
            "`axis=0` too.",
        ),
    ],
    also_right=[lambda A, B: [(T - np.mean(A, 0)) * np.var(A, 0) ** -0.5 for T in (A, B)]],
)


def mahalanobis_distance(a: Vector, b: Vector, covariance: Matrix) -> float:
    """a and b have shape (d,), and covariance has shape (d, d). Return the distance."""
    delta = a - b
    return float(np.sqrt(delta @ np.linalg.inv(covariance) @ delta))


def _covariance_cases(rng: np.random.Generator) -> Cases:
    yield np.array([4.0, 1]), np.array([1.0, 1]), np.array([[2.0, 1], [1, 1]])
    for d in rng.integers(2, 5, 18):
        root = rng.integers(1, 4, (d, d))
        a = rng.integers(-5, 6, d).astype(float)
        yield a, a + rng.choice([-3, -2, 1, 4], d), root @ root.T + np.eye(d)


MAHALANOBIS = Code(
    id="2.5",
    title="The Mahalanobis distance",
    solution=mahalanobis_distance,
    cases=_covariance_cases,
    why="The inverse divides each direction by its variance, so a step counts for less where the "
    "data vary more. NumPy needs no transpose for a vector of shape (d,).",
    hints=[
        "Start with `delta = a - b`. The formula is a row, times a matrix, times a column.",
        "`delta @ M @ delta` is one number. Which matrix is M, and what is left to do after that?",
    ],
    mistakes=[
        Mistake(
            lambda a, b, S: mahalanobis_distance(a, b, S) ** 2,
            "This is the squared distance: the square root is missing.",
        ),
        Mistake(
            lambda a, b, S: np.sqrt((a - b) @ S @ (a - b)),
            "You used Σ itself, so directions with much spread count more. Use its inverse.",
        ),
        Mistake(
            lambda a, b, S: np.sqrt((a - b) @ (1 / S) @ (a - b)),
            "`1 / covariance` and `** -1` invert each entry. For a matrix, use `np.linalg.inv`.",
        ),
        Mistake(
            lambda a, b, S: np.sqrt(np.sum((a - b) ** 2 / np.diag(S))),
            "You used only the variances on the diagonal. That is standardising, and it ignores "
            "how the features move together.",
        ),
        Mistake(
            lambda a, b, S: np.sqrt((a - b) * np.linalg.inv(S) * (a - b)),
            "`*` multiplies entry by entry, so you get a matrix. The matrix product is `@`.",
        ),
        Mistake(
            lambda a, b, S: np.linalg.norm(np.linalg.solve(S, a - b)),
            "You applied the inverse to both copies of the difference. It appears once.",
        ),
        Mistake(
            lambda a, b, S: np.sqrt(np.sum((a - b) * np.linalg.inv(S) * (a - b))),
            "`*` multiplies entry by entry, and summing afterwards does not make it a matrix "
            "product. Use `@` on both sides of the inverse.",
        ),
        Mistake(
            lambda a, b, S: (a - b) @ S @ (a - b),
            "Two things are missing: the inverse of Σ, and the square root.",
        ),
        Mistake(
            lambda a, b, S: np.sqrt(a @ np.linalg.inv(S) @ b),
            "The difference `a - b` stands on both sides of the inverse, not `a` on one and "
            "`b` on the other.",
        ),
        Mistake(
            lambda a, b, S: np.reshape(mahalanobis_distance(a, b, S), (1, 1)),
            "The value is right, but it sits in a 1 × 1 matrix. Take it out with `.item()`, "
            "or keep the difference in shape (d,).",
        ),
    ],
    also_right=[lambda a, b, S: np.linalg.norm(np.linalg.solve(np.linalg.cholesky(S), b - a))],
)

WINE = Choice(
    id="2.6",
    title="Why Mahalanobis loses on the wines",
    letters="abcd",
    solution="b",
    why="Σ knows nothing of the labels. Where the classes lie far apart the total variance is "
    "large, so whitening shrinks the useful directions and raises those that hold only noise.",
    hints=[
        "Picture two small round clouds, far apart. What is the shape of both together?",
        "Whitening makes that shape round. What happens to the gap between the two clouds?",
    ],
    mistakes=[
        Mistake("a", "Whitening divides by the standard deviations too, so it removes the units."),
        Mistake("c", "178 is far more than 13, so Σ has an inverse. Without one you get an error."),
        Mistake("d", "A turn changes no Euclidean distance. Only the step that rescales does."),
    ],
)
