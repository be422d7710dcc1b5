"""Whitening: the change of coordinates that makes a covariance the identity.

Write Σ = L Lᵀ (Cholesky) and W = L⁻¹. Then Σ⁻¹ = Wᵀ W, so the Mahalanobis distance from x to y
is the Euclidean length of W (x - y).
"""

import math
from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy.linalg import solve_triangular

from nnlib.arrays import (
    Indices,
    Matrix,
    Vector,
    as_matrix,
    as_numbers,
    column_names,
    require_column_order,
)
from nnlib.folding import FOLD, column_sums, subtract_row
from nnlib.runtime.threads import map_chunks, one_blas_thread

# An eigenvalue of the correlations this far below the largest cannot be told from rounding.
RANK_TOLERANCE = 1e-12
OR_GIVE_ONE = ", or pass covariance="


@one_blas_thread()
def whiten(X: ArrayLike, covariance: ArrayLike | None = None) -> Matrix:
    """Centre X and undo its covariance, so that Euclidean distances are Mahalanobis distances.

    Parameters
    ----------
    X : shape (n, d)
    covariance : shape (d, d), optional
        By default that of X, with ddof=1.

    Returns
    -------
    shape (n, d)

    Examples
    --------
    >>> Z = whiten([[0, 0], [1, 0], [0, 1], [2, 3], [3, 1]])
    >>> np.allclose(np.cov(Z.T), np.eye(2))
    True
    """
    points = as_matrix(X)
    W, whitened = sample_whitening(points, covariance, column_names(X)), np.empty_like(points)
    mean = np.sum(_map_blocks(lambda rows: column_sums(points[rows]), points), axis=0) / len(points)
    _map_blocks(
        lambda rows: np.matmul(subtract_row(points[rows], mean), W.T, out=whitened[rows]), points
    )
    return whitened


def whitening(
    covariance: ArrayLike, columns: Sequence[Any] | None = None, *, alternative: str = ""
) -> Matrix:
    """The lower-triangular W with W Σ Wᵀ = I, or an error that names the columns at fault.

    The rank is judged on the correlations, so the units of the columns play no part.
    log √det Σ is `-np.log(np.diag(W)).sum()`.

    Parameters
    ----------
    covariance : shape (d, d)
    columns : d names, optional
        For the error messages.
    alternative : str
        Another way out, for the messages to offer after dropping a column.

    Examples
    --------
    >>> whitening([[4, 0], [0, 100]])
    array([[0.5, 0. ],
           [0. , 0.1]])
    """
    matrix = np.atleast_2d(as_numbers(covariance, "covariance"))
    if matrix.shape != (len(matrix), len(matrix)):
        raise ValueError(f"A covariance must be a square matrix. Got shape {matrix.shape}.")
    variances = np.diag(as_matrix(matrix, "covariance"))
    names = [repr(name) for name in (range(len(matrix)) if columns is None else columns)]
    for name, variance in zip(names, variances, strict=True):
        if variance < 0:
            raise ValueError(f"Column {name} has variance {variance}. A variance must be positive.")
        if variance == 0:
            raise ValueError(
                f"Column {name} is constant, so the covariance has no inverse. "
                f"Drop it{alternative}."
            )
    spread = np.sqrt(variances)
    correlation = matrix / spread / spread[:, None]
    if np.abs(correlation - correlation.T).max() > 1e-6:
        raise ValueError("A covariance must be symmetric: entry (i, j) must equal entry (j, i).")
    with one_blas_thread():  # so that the number of threads cannot change the last digit
        _require_full_rank(correlation, names, alternative)
        root = np.linalg.cholesky(correlation)
        inverse = solve_triangular(root, np.eye(len(root)), lower=True)
    return np.ascontiguousarray(inverse / spread)


@one_blas_thread()
def sample_whitening(
    X: Matrix, covariance: ArrayLike | None = None, columns: Sequence[Any] | None = None
) -> Matrix:
    """The whitening for the points X (n, d): of the given covariance, or else of their own."""
    n, d = X.shape
    if covariance is not None:
        if np.atleast_2d(as_numbers(covariance, "covariance")).shape != (d, d):
            raise ValueError(
                f"X has {d} columns, so covariance must have shape ({d}, {d}). "
                f"Got {np.shape(covariance)}."
            )
        require_column_order(columns, column_names(covariance))
        return whitening(covariance, columns)
    if n <= d:
        raise ValueError(
            f"A covariance of {d} columns has no inverse with fewer than {d + 1} rows, and "
            f"n_samples = {n}. Use more rows or fewer columns{OR_GIVE_ONE}."
        )
    order, exponents = _own_order(X), np.zeros(d, dtype=int)
    matrix = _covariance(X, order)
    if not 1e-200 < matrix.diagonal().min() <= matrix.diagonal().max() < 1e200:
        # Dividing by a power of two is exact, and keeps the squares of 1e200 and 1e-200 in range.
        exponents = np.frexp(np.abs(X).max(axis=0))[1].clip(min=-1000)
        matrix = _covariance(np.ldexp(X, -exponents), order)
    with np.errstate(over="ignore"):  # `Metric.prepare` refuses that, and says why
        return np.ldexp(whitening(matrix, columns, alternative=OR_GIVE_ONE), -exponents)


def _covariance(X: Matrix, order: Indices) -> Matrix:
    """The scatter within blocks of rows, plus that between the blocks' means, over n - 1."""

    def summary(rows: slice) -> tuple[int, Vector, Matrix]:
        # A constant column becomes exactly 0, which its rounded mean may miss.
        block = subtract_row(X.take(order[rows], axis=0), X[order[0]])
        block = subtract_row(block, mean := column_sums(block) / len(block))
        return len(block), mean, block.T @ block

    with np.errstate(all="ignore"):
        counts, means, scatters = zip(*_map_blocks(summary, X), strict=True)
        offsets = means - np.dot(counts, means) / len(X)
        between = np.einsum("b,bi,bj->ij", counts, offsets, offsets)
        return (sum(scatters) + between) / (len(X) - 1)


def _map_blocks(work: Callable[[slice], Any], X: Matrix) -> list[Any]:
    """Work on as many rows at a time as the processor's cache holds, or on 4 d if that is more."""
    folds = 1 + max(2**18 // X.shape[1], 4 * X.shape[1]) // FOLD

    def some(start: int, stop: int) -> Any:
        return work(slice(start * FOLD, stop * FOLD))

    return map_chunks(some, math.ceil(len(X) / FOLD), folds, "Whitening")


def _own_order(X: Matrix) -> Indices:
    """An order that follows from the rows' values, since order changes a rounded sum."""
    last = X[:, -1].copy()
    order = last.argsort()
    last = last[order]
    return order if (last[1:] != last[:-1]).all() else np.lexsort(X.T)


def _require_full_rank(correlation: Matrix, names: list[str], alternative: str) -> None:
    values, vectors = np.linalg.eigh(correlation)
    noise = RANK_TOLERANCE * values[-1]
    if values[0] < -noise:
        raise ValueError(
            "The covariance is not positive definite: it gives some direction a negative "
            "variance. Check its entries, or compute it with np.cov(X, rowvar=False)."
        )
    if values[0] <= noise:
        # An eigenvector with eigenvalue 0 is a weighted sum of columns that never varies.
        weights = np.abs(vectors[:, values <= noise]).max(axis=1)
        involved = [name for name, weight in zip(names, weights, strict=True) if weight > 1e-7]
        raise ValueError(
            f"Columns {', '.join(involved)} are linearly dependent: one follows from the others, "
            f"so the covariance has no inverse. Drop one of them{alternative}."
        )
