"""The exercises of lesson 02, distances: solutions, cases and known mistakes."""

from typing import Any

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Choice, Code, Example, Mistake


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
            "You scaled the test set by its own mean and deviation. Then one penguin gets other "
            "coordinates in each table. Use the training figures for both.",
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
    ],
    also_right=[lambda A, B: [(T - np.mean(A, 0)) * np.var(A, 0) ** -0.5 for T in (A, B)]],
)


def manhattan_and_hamming(a: Vector, b: Vector) -> tuple[float, int]:
    """a and b have shape (d,). Return (Manhattan distance, Hamming distance)."""
    return np.sum(np.abs(a - b)), np.sum(a != b)


def _vector_cases(rng: np.random.Generator) -> Cases:
    yield np.array([1.0, 2, 2]), np.array([4.0, 0, 2])
    yield np.array([2.0, 1, 2]), np.array([-4.0, -2, -4])
    for d in rng.integers(4, 8, 18):
        a, b = rng.choice([-3.0, -1, 0.5, 1, 2, 4], (2, d))
        yield a, np.where(rng.random(d) < 0.3, a, b)


MANHATTAN_AND_HAMMING = Code(
    id="2.2",
    title="Manhattan and Hamming",
    solution=manhattan_and_hamming,
    cases=_vector_cases,
    why="Both add one term for each feature. Manhattan asks how much it differs, and Hamming only "
    "whether it does. In a sum, `True` counts as 1.",
    hints=[
        "Each is a sum over the features. Build the array of terms, then call `np.sum`.",
        "The terms are `np.abs(a - b)` for one and `a != b` for the other.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: (np.sum(a - b), np.sum(a != b)),
            "Manhattan: the absolute value is missing, so differences of opposite sign cancel.",
        ),
        Mistake(
            lambda a, b: (abs(np.sum(a - b)), np.sum(a != b)),
            "Manhattan: the absolute value belongs inside the sum, round each difference.",
        ),
        Mistake(
            lambda a, b: (np.sum(abs(a - b)), np.sum(a == b)),
            "Hamming: you counted the features that agree. Count those that differ.",
        ),
        Mistake(
            lambda a, b: (np.sum(abs(a - b)), np.mean(a != b)),
            "Hamming: this is the share that differs, as in SciPy. Here it is the count.",
        ),
        Mistake(
            lambda a, b: manhattan_and_hamming(a, b)[::-1],
            "Both are right, but in the wrong order. Manhattan comes first.",
        ),
    ],
    also_right=[lambda a, b: [np.linalg.norm(a - b, 1), np.count_nonzero(a - b)]],
)


def cosine_distance(a: Vector, b: Vector) -> float:
    """a and b have shape (d,). Return the cosine distance between them."""
    return 1 - (a @ b) / (np.sqrt(a @ a) * np.sqrt(b @ b))


COSINE = Code(
    id="2.3",
    title="The cosine distance",
    solution=cosine_distance,
    cases=_vector_cases,
    why="Dividing the dot product by both lengths leaves cos θ, which ignores size. One minus that "
    "turns a similarity into a distance.",
    hints=[
        "You need three numbers: the dot product and the two lengths.",
        "`a @ b` is the dot product, and `np.linalg.norm(a)` is a length. Mind the brackets.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: 1 - cosine_distance(a, b),
            "This is cos θ, the similarity, which is largest for the nearest. Subtract it from 1.",
        ),
        Mistake(lambda a, b: 1 - a @ b, "Divide the dot product by the two lengths."),
        Mistake(
            lambda a, b: 1 - a @ b / ((a @ a) * (b @ b)),
            "You divided by the squared lengths. A length is the root of `a @ a`.",
        ),
        Mistake(
            lambda a, b: 1 - a @ b / np.linalg.norm(a) * np.linalg.norm(b),
            "Brackets are missing: `x / y * z` multiplies by z. Write `x / (y * z)`.",
        ),
        Mistake(
            lambda a, b: 1 - a * b / (np.linalg.norm(a) * np.linalg.norm(b)),
            "`a * b` multiplies entry by entry. The dot product also sums: `a @ b`.",
        ),
        Mistake(
            lambda a, b: 1 - a @ b / (len(a) * len(b)),
            "`len(a)` is the number of features. The length of the vector is `np.linalg.norm(a)`.",
        ),
    ],
    also_right=[lambda a, b: np.sum((a / np.linalg.norm(a) - b / np.linalg.norm(b)) ** 2) / 2],
)

_ZERO = "The zero vector has no direction, so its cosine distance is not defined."
_SAME_RAY = (
    "Two of your points lie in the same direction from the origin, so for cosine they are one "
    "point. Choose three directions."
)


def _triangle_fault(points: Any) -> str | None:
    a, b, c = table = np.asarray_chkfinite(points, dtype=float).reshape(len(points), 2)
    if not table.any(axis=1).all():
        return _ZERO
    a, b, c = table / np.abs(table).max(axis=1, keepdims=True)  # no square can now overflow
    first, second, direct = cosine_distance(a, b), cosine_distance(b, c), cosine_distance(a, c)
    if direct > first + second + 1e-12:
        return None
    if min(first, second, direct) < 1e-12:
        return _SAME_RAY
    advice = (
        "Put the direction of b between those of a and c."
        if max(first, second) >= direct
        else "Try smaller angles."
    )
    return (
        f"The inequality holds here: a to c is {direct:.3f}, and the way by b is "
        f"{first:.3f} + {second:.3f} = {first + second:.3f}. {advice}"
    )


TRIANGLE = Example(
    id="2.4",
    title="A short cut by a detour",
    solution=((1, 0), (1, 1), (0, 1)),
    fault=_triangle_fault,
    form="three points with two numbers each, such as `(1, 2), (3, 4), (-5, 6)`",
    why="For small angles 1 − cos θ is about θ²/2. Half the angle costs a quarter as much, so two "
    "half steps are cheaper than one whole. From (1, 0) to (0, 1) is 1, but by way of (1, 1) it "
    "is 0.293 + 0.293.",
    hints=[
        "Only directions matter. Draw three arrows from the origin.",
        "Let a and c be at a right angle, so that their distance is 1. Where is the best b?",
    ],
    mistakes=[
        Mistake(((1, 0), (0, 0), (0, 1)), _ZERO),
        Mistake(((1, 1), (2, 2), (3, 1)), _SAME_RAY),
    ],
    also_right=[[[1, 0], [5, 1], [2, 1]], np.array([[-1.0, 3], [0, 9], [4, 1]])],
)


def mahalanobis_distance(a: Vector, b: Vector, covariance: Matrix) -> float:
    """a and b have shape (d,), and covariance has shape (d, d). Return the distance."""
    delta = a - b
    return np.sqrt(delta @ np.linalg.inv(covariance) @ delta)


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

EXERCISES = [STANDARDISE, MANHATTAN_AND_HAMMING, COSINE, TRIANGLE, MAHALANOBIS, WINE]
