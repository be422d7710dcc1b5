"""What the estimators share: a fit belongs to one set of columns and one set of options."""

from abc import ABC, abstractmethod
from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike
from sklearn.base import BaseEstimator, DensityMixin
from sklearn.utils.validation import check_is_fitted, validate_data

from nnlib.arrays import (
    Matrix,
    Vector,
    as_matrix,
    column_names,
    require_column_order,
    require_columns,
)


class Estimator(BaseEstimator):
    """A scikit-learn estimator that never answers from a fit that is out of date."""

    _fit_ends_with: str  # the attribute that `fit` sets last
    _read_at_each_call: tuple[str, ...] = ()  # options that can change without a new fit

    def set_params(self, **params: Any) -> Self:
        """Change options. An option that the fit depends on makes a new fit necessary."""
        super().set_params(**params)
        if set(params) - set(self._read_at_each_call):
            self.__dict__.pop(self._fit_ends_with, None)
        return self

    def __sklearn_is_fitted__(self) -> bool:
        return self._fit_ends_with in vars(self)

    def _start_fit(self, X: ArrayLike) -> Matrix:
        """Check the training rows, and note their columns."""
        self.__dict__.pop(self._fit_ends_with, None)  # a failed fit must not leave half of the old
        rows = as_matrix(X)
        validate_data(self, X if column_names(X) else rows, skip_check_array=True)
        self._columns = column_names(X)  # scikit-learn notes names, but not numbers such as 0, 1
        return rows

    def _require_fit(self) -> None:
        advice = "This %(name)s is not fitted yet, or set_params has changed it since. Call fit."
        check_is_fitted(self, msg=advice)

    def _queries(self, X: ArrayLike) -> Matrix:
        """Check rows against the columns of the fit."""
        self._require_fit()
        given = column_names(X)
        require_column_order(self._columns, given)
        rows = as_matrix(X)
        validate_data(self, X if given else rows, reset=False, skip_check_array=True)
        require_columns(self._columns, given, "X")
        return rows


class Density(DensityMixin, Estimator, ABC):
    """An estimator of p(x)."""

    @abstractmethod
    def score_samples(self, X: ArrayLike) -> Vector:
        """The log density (m,) at each row of X (m, d)."""

    def score(self, X: ArrayLike, y: object = None) -> float:
        """The log-likelihood of the rows of X (m, d): the sum of their log densities."""
        return float(np.sum(self.score_samples(X)))
