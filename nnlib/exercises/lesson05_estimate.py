"""Lesson 05's exercises on the window estimate and its leave-one-out log-likelihood."""

from collections.abc import Callable

import numpy as np

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.compare import same
from nnlib.exercises.lesson05_windows import gaussian_window, hypercube_window
from nnlib.exercises.records import Cases, Code, Mistake

Window = Callable[[Matrix], Vector]


def window_density(X: Matrix, query: Vector, h: float, window: Window) -> float:
    """X has shape (n, d), query has shape (d,) and h is a number. Return the estimate there."""
    n, d = X.shape
    k = np.sum(window((query - X) / h))
    return (k / n) / h**d


def _estimate_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[0.0], [1], [2], [7]]), np.array([2.0]), 3.0, hypercube_window
    yield np.array([[0.0, 0], [1, 2], [5, 1]]), np.array([1.0, 1]), 3.0, hypercube_window
    for n, d in rng.integers((5, 1), (9, 4), size=(10, 2)):
        X, query = rng.integers(0, 5, (n, d)).astype(float), rng.integers(1, 4, d).astype(float)
        yield X, query, float(rng.choice([3, 5])), hypercube_window
        yield X, query, float(rng.choice([0.5, 1.5, 3])), gaussian_window


ESTIMATE = Code(
    id="5.4",
    title="The window estimate",
    solution=window_density,
    cases=_estimate_cases,
    # A loop that hands the window one row at a time ends with an array of one number.
    accepts=lambda got, *case: same(np.squeeze(got), window_density(*case)),
    why="`(query - X) / h` measures every sample's offset in window widths. The window's values "
    "add up to the count k, and the rest is (k/n)/V with V = hᵈ.",
    hints=[
        "It is still (k/n)/V. Work out k, n and V on three lines.",
        "`(query - X) / h` has shape (n, d), just what `window` takes. The sum of the n values "
        "that come back is k.",
        "`n, d = X.shape`, and the volume is `h**d`.",
    ],
    mistakes=[
        Mistake(
            lambda X, q, h, window: np.mean(window((q - X) / h)) / h,
            "You divide by h, which is the volume only in one dimension. It is hᵈ.",
        ),
        Mistake(
            lambda X, q, h, window: np.mean(window((q - X) / h)),
            "This is k/n, the share of the samples in the window. Divide it by the volume.",
        ),
        Mistake(
            lambda X, q, h, window: np.sum(window((q - X) / h)) / h ** len(q),
            "This is k/V, which doubles when n does. Divide by n too.",
        ),
        Mistake(
            lambda X, q, h, window: np.sum(window((q - X) / h)),
            "This is the count k. Divide it by n and by the volume.",
        ),
        Mistake(
            lambda X, q, h, window: np.mean(window(q - X)) / h ** len(q),
            "The window is given the plain differences, so its width stays 1. Divide them by h.",
        ),
        Mistake(
            lambda X, q, h, window: np.mean(window(q - X / h)) / h ** len(q),
            "`query - X / h` divides only `X`. Put brackets round the difference.",
        ),
        Mistake(
            lambda X, q, h, window: np.mean(window((q - X) / h)) * h ** len(q),
            "You multiply by the volume. In Python, `k / n * V` is not `k / (n * V)`.",
        ),
        Mistake(
            lambda X, q, h, window: window((q - X) / h) / (len(X) * h ** len(q)),
            "These are the n samples' contributions. The estimate is their sum.",
        ),
        Mistake(
            lambda X, q, h, window: window_density(X, q, h, gaussian_window),
            "You always use the Gaussian. Call the `window` that is passed in.",
        ),
        Mistake(
            lambda X, q, h, window: sum(window((q - x) / h) for x in X),
            "You give `window` a single row, of shape (d,). It takes a table: pass all the rows "
            "at once, or one row as `u[np.newaxis]`.",
        ),
        Mistake(
            lambda X, q, h, window: window_density(X, q, h, window) / len(X),
            "You divide by n twice. A mean has already done it once.",
        ),
    ],
    also_right=[
        lambda X, q, h, window: np.mean([window((x - q)[None] / h)[0] / h ** len(x) for x in X]),
        lambda X, q, h, window: sum(window([(q - x) / h]) for x in X) / len(X) / h ** len(q),
    ],
)


def loo_log_likelihood(X: Matrix, h: float) -> float:
    """X has shape (n, d). Return the leave-one-out log-likelihood with the Gaussian window."""
    total = 0.0
    for i in range(len(X)):
        others = np.delete(X, i, axis=0)
        total += np.log(window_density(others, X[i], h, gaussian_window))
    return total


def _loo_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[0.0], [1]]), 1.0
    yield np.array([[0.0], [0], [2]]), 2.0
    for n, d in rng.integers((4, 1), (9, 4), size=(18, 2)):
        yield rng.integers(0, 5, (n, d)).astype(float), float(rng.choice([0.8, 1.5, 3]))


def _densities(X: Matrix, h: float, kept: Callable[[int], Matrix]) -> Vector:
    """The estimate at each row i, from the samples `kept(i)`."""
    return np.array([window_density(kept(i), x, h, gaussian_window) for i, x in enumerate(X)])


def _left_out(X: Matrix, h: float) -> Vector:
    return _densities(X, h, lambda i: X[np.arange(len(X)) != i])


LEAVE_ONE_OUT = Code(
    id="5.6",
    title="The leave-one-out log-likelihood",
    solution=loo_log_likelihood,
    cases=_loo_cases,
    accepts=lambda got, *case: same(np.squeeze(got), loo_log_likelihood(*case)),
    why="Each row is scored by an estimate that has not seen it. That estimate rests on the "
    "other n − 1 rows, so it divides by n − 1.",
    hints=[
        "Loop over i, as for the leave-one-out error of lesson 01. Row i is the query.",
        "`np.delete(X, i, axis=0)` is the table without row i. Give it to your `window_density`, "
        "with `gaussian_window`.",
        "Take `np.log` of each of the n densities, and add up the logarithms.",
    ],
    mistakes=[
        Mistake(
            lambda X, h: np.log(_densities(X, h, lambda i: X)).sum(),
            "Each row is still in the table when it is scored, and sits on top of its own window. "
            "Leave it out.",
        ),
        Mistake(
            lambda X, h: np.log(_left_out(X, h) * (len(X) - 1) / len(X)).sum(),
            "Row i is left out of the sum, but you still divide by n. Only n − 1 windows remain.",
        ),
        Mistake(
            lambda X, h: np.log(_left_out(X, h)).mean(),
            "This is the mean of the logarithms. It peaks at the same h, but the sum is asked for.",
        ),
        Mistake(
            lambda X, h: np.log(_left_out(X, h).sum()),
            "You took the logarithm of the sum. Take it of each density, and then add.",
        ),
        Mistake(
            lambda X, h: _left_out(X, h).sum(),
            "You added the densities themselves. Add their logarithms.",
        ),
        Mistake(
            lambda X, h: np.log10(_left_out(X, h)).sum(),
            "This is the logarithm to base 10. The natural one is `np.log`.",
        ),
        Mistake(
            lambda X, h: np.log(_densities(X, h, lambda i: X[(X[i] != X).any(axis=1)])).sum(),
            "You leave out every row that equals row i. Leave out row i alone, by its number.",
        ),
        Mistake(
            lambda X, h: np.log(_densities(X, h, lambda i: np.delete(X, i))).sum(),
            "Without `axis=0`, `np.delete` flattens the table and removes a single number.",
        ),
        Mistake(
            lambda X, h: np.prod(_left_out(X, h)),
            "This is the likelihood itself. Return its logarithm.",
        ),
        Mistake(
            lambda X, h: -np.log(_left_out(X, h)).sum(),
            "The sign is wrong. L is a score, not a loss: a higher density must raise it.",
        ),
        Mistake(
            lambda X, h: np.log(_left_out(X, h) * h ** (X.shape[1] - 1)).sum(),
            "This is right only for d = 1, because you divide by h. The volume is hᵈ.",
        ),
    ],
    also_right=[lambda X, h: np.log(np.prod(_left_out(X, h)))],
)
