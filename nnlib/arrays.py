"""The array types of the library, and the checks that turn a user's input into them.

Numbers become float64 here, before any arithmetic: in uint8, 10 - 20 is 246.
"""

from numbers import Integral
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray
from sklearn.base import BaseEstimator
from sklearn.utils.validation import check_array, validate_data

Vector: TypeAlias = NDArray[np.float64]  # shape (n,) or (d,)
Matrix: TypeAlias = NDArray[np.float64]  # shape (n, d): one row a sample
Indices: TypeAlias = NDArray[np.intp]
Labels: TypeAlias = NDArray[Any]  # shape (n,): class names or numbers


def as_matrix(X: ArrayLike, name: str = "X") -> Matrix:
    """Return X as a C-ordered float64 array of shape (n, d), or say what is wrong with it.

    >>> as_matrix([[1, 2], [3, float("nan")]])  # doctest: +ELLIPSIS
    Traceback (most recent call last):
    ValueError: X has NaN in row 1, column 1 (counted from 0). Drop that row, ...
    """
    matrix = check_array(X, dtype=np.float64, order="C", ensure_all_finite=False, input_name=name)
    require_finite(matrix, name, column_names(X))
    return matrix


def estimator_input(estimator: BaseEstimator, X: ArrayLike, *, fitting: bool) -> Matrix:
    """Like `as_matrix`; also record the columns when fitting, and hold X to them afterwards."""
    if not fitting:
        require_column_order(getattr(estimator, "feature_names_in_", None), column_names(X))
    matrix = validate_data(
        estimator, X, reset=fitting, dtype=np.float64, order="C", ensure_all_finite=False
    )
    require_finite(matrix, "X", column_names(X))
    return matrix


def column_names(X: object) -> list[Any] | None:
    """The column names of a DataFrame, or None for an array."""
    columns = getattr(X, "columns", None)
    return None if columns is None else list(columns)


def require_finite(X: Matrix, name: str, columns: list[Any] | None = None) -> None:
    """Refuse NaN and infinity, naming the first place that holds one."""
    if np.isfinite(X).all():
        return
    row, column = np.argwhere(~np.isfinite(X))[0]
    value = "NaN" if np.isnan(X[row, column]) else "infinity"
    shown = repr(columns[column]) if columns else column
    raise ValueError(
        f"{name} has {value} in row {row}, column {shown} (counted from 0). "
        "Drop that row, or fill in a finite value."
    )


def require_column_order(stored: Any, given: list[Any] | None) -> None:
    """Refuse a DataFrame that has the stored columns in another order."""
    if stored is None or given is None:
        return
    stored = list(stored)
    if given != stored and set(given) == set(stored):
        raise ValueError(
            "The feature names should match those that were passed during fit.\n"
            "Feature names must be in the same order as they were in fit.\n"
            f"Got {given}. Reorder them with X[{stored}]."
        )


def require_count(value: object, name: str) -> int:
    """Return a whole number that is at least 1, such as k, or refuse it by name."""
    if isinstance(value, bool) or not isinstance(value, Integral) or int(value) < 1:
        raise ValueError(f"{name} must be a whole number, 1 or more. Got {value!r}.")
    return int(value)
