"""Column sums and row subtraction for tall tables with few columns.

NumPy starts a new inner loop for each row, which on a short row costs more than the arithmetic.
So many rows are folded into one long row first. That copies nothing.
"""

import math

import numpy as np

from nnlib.arrays import Matrix, Vector

FOLD = 128  # a table whose length is a multiple of this gains most


def column_sums(X: Matrix) -> Vector:
    """`X.sum(axis=0)`.

    >>> column_sums(np.arange(8.0).reshape(4, 2)).tolist()
    [12.0, 16.0]
    """
    if X.flags.f_contiguous:  # each column is one long run already
        return X.sum(axis=0)
    return _folded(X).sum(axis=0).reshape(-1, X.shape[1]).sum(axis=0)


def subtract_row(X: Matrix, row: Vector) -> Matrix:
    """`X - row`."""
    if X.flags.f_contiguous:
        return X - row
    folded = _folded(X)
    return (folded - np.tile(row, folded.shape[1] // len(row))).reshape(X.shape)


def _folded(X: Matrix) -> Matrix:
    return X.reshape(len(X) // math.gcd(len(X), FOLD), -1)
