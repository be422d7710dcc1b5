"""Lesson 06's exercises on the volume of a ball and the nearest-neighbour estimate."""

from collections.abc import Callable
from math import factorial, gamma

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Code, Mistake
from nnlib.metrics import log_ball_volume


def ball_volume(radius: float, d: int, metric: str) -> float:
    """metric is "euclidean", "manhattan" or "chebyshev". Return the volume of its ball."""
    if metric == "euclidean":
        return np.pi ** (d / 2) * radius**d / gamma(d / 2 + 1)
    if metric == "manhattan":
        return (2 * radius) ** d / factorial(d)
    return (2 * radius) ** d


def _volume_cases(rng: np.random.Generator) -> Cases:
    for d in (2, 1, 3, 4, 5, 7):
        radius = 3.0 if d < 3 else float(rng.choice([0.4, 1.5, 2.5]))
        for metric in ("euclidean", "manhattan", "chebyshev"):
            yield radius, d, metric


def _slip(wrong_for: str, factor: Callable[[float, int], float], message: str) -> Mistake:
    """The right volumes, but for one metric, where they are off by `factor(radius, d)`."""
    return Mistake(
        lambda r, d, metric: (
            ball_volume(r, d, metric) * (factor(r, d) if metric == wrong_for else 1)
        ),
        message,
    )


VOLUME = Code(
    id="6.1",
    title="Three balls",
    solution=ball_volume,
    cases=_volume_cases,
    why="The Chebyshev ball is a cube with edge 2r. The Manhattan ball has 2ᵈ corner pieces of "
    "rᵈ/d! each. All three volumes are rᵈ times a number that depends only on d.",
    hints=[
        "Use one `if` for each metric. Test yourself with d = 1, where every ball is an interval "
        "of length 2r.",
        "The Chebyshev ball reaches r to the left and r to the right. How long is its edge?",
        "The Manhattan ball has one corner piece for each choice of d signs: 4 in the plane, and 8 "
        "in space.",
    ],
    mistakes=[
        _slip(
            "chebyshev",
            lambda r, d: 2.0**-d,
            "Your cube has edge r. The ball reaches r to both sides, so its edge is 2r.",
        ),
        _slip(
            "chebyshev",
            lambda r, d: 2.0 ** (1 - d),
            "`2 * radius**d` doubles only once. Every one of the d edges is 2r: use brackets.",
        ),
        _slip(
            "manhattan",
            lambda r, d: 2.0**-d,
            "That is one corner piece of the Manhattan ball. Each choice of signs gives one.",
        ),
        _slip(
            "manhattan",
            lambda r, d: 2 * d / 2**d,
            "You count 2d corner pieces. Each of the d signs is chosen freely, which gives 2ᵈ.",
        ),
        _slip(
            "manhattan",
            lambda r, d: 4 / 2**d,
            "There are four corner pieces only in the plane. Each choice of d signs gives one.",
        ),
        _slip(
            "manhattan",
            lambda r, d: 2 / 2**d,
            "You count two corner pieces, as on a line. Each of the d axes doubles their number.",
        ),
        _slip(
            "euclidean",
            lambda r, d: np.pi ** (d // 2) / factorial(d // 2) / ball_volume(1, d, "euclidean"),
            "This holds only for even d, since `d // 2` drops a half. Use `d / 2` and `gamma`.",
        ),
        _slip(
            "euclidean",
            lambda r, d: d / 2,
            "You divide by Γ(d/2). The formula has Γ(d/2 + 1).",
        ),
        Mistake(
            lambda r, d, metric: (
                ball_volume(r, d, metric) / 2**d
                if metric != "euclidean"
                else ball_volume(r, d, metric)
            ),
            "Your Manhattan and Chebyshev balls have only the part where every coordinate is "
            "positive. They reach r to both sides along each feature.",
        ),
        Mistake(
            lambda r, d, metric: ball_volume(r, d, "euclidean"),
            "This is the Euclidean ball, whatever the metric. The other two have other shapes.",
        ),
        Mistake(
            lambda r, d, metric: ball_volume(1, d, metric) * r,
            "Your volume grows as r. Doubling the radius doubles each of d directions: it is rᵈ.",
        ),
    ],
    also_right=[lambda r, d, metric: np.exp(log_ball_volume(r, d, metric))],
)


def knn_density(X: Matrix, query: Vector, k: int) -> float:
    """X has shape (n, d) and query has shape (d,). Return the estimate at the query."""
    n, d = X.shape
    radius = np.sort(np.linalg.norm(X - query, axis=1))[k - 1]
    return (k / n) / ball_volume(radius, d, "euclidean")


def _density_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[8.0], [1], [4], [0]]), np.array([5.0]), 2
    yield np.array([[3.0, 4], [0, 1], [6, 8]]), np.array([0.0, 0]), 2
    yield np.array([[1.0], [3], [5], [7], [9], [12], [20]]), np.array([4.0]), 3  # a tie on the rim
    for n, d, k in rng.integers((8, 1, 1), (12, 5, 7), size=(18, 3)):
        yield rng.integers(0, 9, (n, d)).astype(float), rng.integers(0, 9, d) + 0.5, int(k)


def _distances(X: Matrix, query: Vector) -> Vector:
    return np.sqrt(np.sum((X - query) ** 2, axis=1))


def _radius(X: Matrix, query: Vector, k: int) -> float:
    return np.partition(_distances(X, query), k - 1)[k - 1]


def _estimate(X: Matrix, k: float, radius: float) -> float:
    return k / (len(X) * ball_volume(radius, X.shape[1], "euclidean"))


DENSITY = Code(
    id="6.2",
    title="The nearest-neighbour estimate",
    solution=knn_density,
    cases=_density_cases,
    why="The k-th smallest distance, at position k − 1, is the radius of the smallest ball that "
    "holds k samples. The rest is (k/n)/V.",
    hints=[
        "Find the distances to all samples, as in lesson 01. Which of them is the ball's radius?",
        "Sort them. Positions start at 0, so the k-th smallest is at `k - 1`.",
        '`n, d = X.shape`, and V is `ball_volume(radius, d, "euclidean")`.',
    ],
    mistakes=[
        Mistake(
            lambda X, q, k: _estimate(X, k, _radius(X, q, k + 1)),
            "Your ball reaches to neighbour k + 1. The k-th smallest distance is at `k - 1`.",
        ),
        Mistake(
            lambda X, q, k: _estimate(X, k, _distances(X, q)[k - 1]),
            "That is the distance to the k-th row of the table. Sort the distances first.",
        ),
        Mistake(
            lambda X, q, k: _estimate(X, k, _radius(X, q, k) ** 2),
            "Your radius is the squared distance: the square root is missing.",
        ),
        Mistake(
            lambda X, q, k: k / len(X) / _radius(X, q, k),
            "You divide by the radius. Divide by the volume of the ball with that radius.",
        ),
        Mistake(
            lambda X, q, k: k / len(X) / (2 * _radius(X, q, k)),
            "2r is the volume only on a line. Use the ball of d dimensions.",
        ),
        Mistake(
            lambda X, q, k: len(X) * knn_density(X, q, k),
            "This is k/V, which doubles when the sample doubles. Divide by n too.",
        ),
        Mistake(
            lambda X, q, k: knn_density(X, q, k) / k,
            "This is (1/n)/V. The ball holds k samples, not one.",
        ),
        Mistake(
            lambda X, q, k: _estimate(
                X, int(np.sum(_distances(X, q) <= _radius(X, q, k))), _radius(X, q, k)
            ),
            "You count all the samples that tie on the rim. The estimate keeps k as it is given.",
        ),
        Mistake(
            lambda X, q, k: k / len(X) / (np.pi * _radius(X, q, k) ** 2),
            "πr² is the volume only in the plane. Use the ball of d dimensions.",
        ),
        Mistake(
            lambda X, q, k: _estimate(X, k, np.argsort(_distances(X, q))[k - 1]),
            "Your radius is a row number, as `np.argsort` returns it. `np.sort` gives the "
            "distances.",
        ),
        Mistake(
            lambda X, q, k: (k / len(X)) ** 2 / knn_density(X, q, k),
            "You multiply by the volume. In Python, `k / n * V` is not `k / (n * V)`.",
        ),
    ],
    also_right=[lambda X, q, k: _estimate(X, k, _radius(X, q, k))],
)
