"""Bayes' rule on estimated densities. Twin: `nnlib.textbook.density.bayes_posterior`."""

import warnings
from collections.abc import Mapping
from typing import Any, Self

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from scipy.special import log_softmax
from sklearn.base import clone

from nnlib.arrays import Labels, Matrix, Vector, as_numbers
from nnlib.classify.labels import Classifier, encode_labels


class BayesClassifier(Classifier):
    """Fit one density to each class, and choose the class with the largest p(x|ω) P(ω).

    Where every density is zero, the posterior is the prior. Where some are infinite, those
    classes share it in proportion to their priors. An exact tie goes to the first class.

    Parameters
    ----------
    density : an estimator with `fit` and `score_samples`, such as `ParzenDensity()`.
        Each class gets a copy of its own.
    priors : a dict by class, or a sequence in the order of the sorted classes.
        They must sum to 1. By default they are the classes' shares of the training rows.

    Attributes
    ----------
    classes_ : (c,) the sorted class labels.
    priors_ : (c,) the prior of each class.
    densities_ : the c fitted densities.

    Examples
    --------
    >>> from nnlib.density import ParzenDensity
    >>> bayes = BayesClassifier(ParzenDensity(1), priors={"a": 0.75, "b": 0.25})
    >>> bayes.fit([[0], [2]], ["a", "b"]).predict_proba([[1], [500]]).round(4).tolist()
    [[0.75, 0.25], [0.0, 1.0]]
    """

    _fit_ends_with = "densities_"

    def __init__(
        self, density: Any, *, priors: ArrayLike | Mapping[Any, float] | None = None
    ) -> None:
        self.density = density
        self.priors = priors

    def fit(self, X: ArrayLike, y: ArrayLike) -> Self:
        """Fit a density to the rows of X (n, d) that have each label in y (n,)."""
        samples = self._start_fit(X)
        if isinstance(self.density, type) or not hasattr(self.density, "score_samples"):
            raise ValueError(
                "density must be an estimator with score_samples, such as ParzenDensity() or "
                f"KNNDensity(), brackets included. Got {self.density!r}."
            )
        self.classes_, codes = encode_labels(y, len(samples))
        classes = self.classes_.tolist()
        shares = np.bincount(codes) / len(codes)
        self.priors_ = shares if self.priors is None else _priors(self.priors, classes)
        self.densities_ = [
            self._fit_class(label, samples[codes == code]) for code, label in enumerate(classes)
        ]
        return self

    def predict_log_proba(self, X: ArrayLike) -> Matrix:
        """The log posterior (m, c) of each class at each row of X (m, d)."""
        return log_posterior(self._log_densities(X), self.priors_)

    def predict_proba(self, X: ArrayLike) -> Matrix:
        """The posterior (m, c) of each class at each row of X (m, d)."""
        return np.exp(self.predict_log_proba(X))

    def predict(self, X: ArrayLike) -> Labels:
        """The most probable class (m,) of each row of X (m, d). Warns where the prior decided."""
        log_densities = self._log_densities(X)
        unreached = np.sum(np.all(log_densities[:, self.priors_ > 0] == -np.inf, axis=1))
        if unreached:
            warnings.warn(
                f"Every class has density 0 at {unreached} of {len(log_densities)} rows, so the "
                "prior alone decided them. A wider window, or a Gaussian one, reaches further.",
                stacklevel=2,
            )
        posterior = np.exp(log_posterior(log_densities, self.priors_))
        return self.classes_[np.argmax(posterior, axis=1)]

    def _fit_class(self, label: object, samples: Matrix) -> Any:
        try:
            return clone(self.density).fit(self._named(samples))
        except ValueError as error:
            rows = f"{len(samples)} row{'s' * (len(samples) != 1)}"
            note = " Rows are counted within the class." * ("counted from 0" in str(error))
            raise ValueError(
                f"The density of class {label!r} ({rows}) cannot be fitted. {error}{note}"
            ) from error

    def _log_densities(self, X: ArrayLike) -> Matrix:
        Q = self._named(self._queries(X))
        return np.column_stack([density.score_samples(Q) for density in self.densities_])

    def _named(self, X: Matrix) -> Any:
        """X with the column names it was fitted with, so that a density's errors can use them."""
        return X if self._columns is None else pd.DataFrame(X, columns=self._columns, copy=False)


def log_posterior(log_densities: Matrix, priors: Vector) -> Matrix:
    """Bayes' rule in logs (m, c), from log densities (m, c) that may be infinite, and priors (c,).

    >>> np.exp(log_posterior(np.array([[-np.inf, -np.inf], [np.inf, 0]]), np.array([0.2, 0.8])))
    array([[0.2, 0.8],
           [1. , 0. ]])
    """
    log_densities = np.where(priors > 0, log_densities, -np.inf)
    largest = log_densities.max(axis=1, keepdims=True)
    with np.errstate(invalid="ignore", divide="ignore"):
        # Only the ratios of the densities matter. Two zeros, or two infinities, count as equal.
        log_ratios = np.where(log_densities == largest, 0.0, log_densities - largest)
        return log_softmax(log_ratios + np.log(priors), axis=1)


def _priors(given: Any, classes: list[Any]) -> Vector:
    if isinstance(given, Mapping | pd.Series):
        if set(given.keys()) != set(classes):
            raise ValueError(
                f"priors names {list(given.keys())}, but the classes are {classes}. "
                "Give one prior for each class."
            )
        given = [given[label] for label in classes]
    priors = as_numbers(given, "priors, one for each class,")
    if priors.shape != (len(classes),):
        raise ValueError(f"Give one prior, a number, for each class of {classes}. Got {given!r}.")
    if not (np.all(priors >= 0) and abs(priors.sum() - 1) < 1e-6):
        raise ValueError(
            f"priors must not be negative and must sum to 1. Got {priors.tolist()}, "
            f"with sum {priors.sum():g}. For weights, divide by their sum."
        )
    return priors / priors.sum()
