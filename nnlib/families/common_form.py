"""The common form p(x|θ) = α(x) exp[a(θ) + b(θ)ᵀc(x)]: a family, before it has seen any data."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from inspect import signature
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import Matrix, Vector
from nnlib.families import as_scipy, checks
from nnlib.families.formulas import Formulas
from nnlib.families.interval import Array, Interval, Theta
from nnlib.runtime.threads import map_chunks, one_blas_thread


class CommonForm(ABC):
    """What a family states, and its density. `ExponentialFamily` adds what is learnt from data."""

    support: Interval  # the values that x can take, whatever θ is
    parameters: tuple[Interval, ...]  # the range of each parameter
    multivariate = False  # whether a sample is a row of numbers
    formulas: Formulas | None = None

    @abstractmethod
    def log_alpha(self, x: Array) -> Array | float:
        """ln α(x) for each sample."""

    @abstractmethod
    def a(self, theta: Theta) -> Array:
        """a(θ), which makes the density integrate to 1."""

    @abstractmethod
    def b(self, theta: Theta) -> Any:
        """b(θ): one value, or a tuple."""

    @abstractmethod
    def c(self, x: Array) -> Any:
        """c(x) for each sample: one array, or a tuple of as many as b has."""

    def log_h(self, x: ArrayLike) -> float:
        """ln h(X) = Σ ln α(xᵢ): the part of the log-likelihood that is free of θ."""
        samples = self._in_support(x)
        return float(np.sum(np.broadcast_to(self.log_alpha(samples), len(samples))))

    def log_density(self, x: ArrayLike, theta: Theta) -> Vector:
        """ln p(x|θ) (n,) at each of the samples x, for one θ. It is −inf outside the support."""
        samples = self._as_samples(x)
        theta = self._checked(theta, samples.shape[-1])
        if not self.multivariate and any(np.size(part) > 1 for part in checks.as_tuple(theta)):
            raise ValueError("log_density takes one θ. For a grid of them, use log_g(s, grid).")
        return self._log_densities(samples, theta)

    def distribution(self, theta: Theta) -> Any:
        """The member of the family with parameter θ, as a frozen scipy.stats distribution."""
        return self._distribution(self._checked(theta))

    def why_impossible(self, sample: Array) -> str | None:
        """Why no member of the family can produce this one sample, or None if some member can."""
        if self._inside(sample[np.newaxis])[0]:
            return None
        rest = ", and rows that sum to m" * self.multivariate
        support = f"outside the support of {self!r}, which needs {self.support.describe('x')}{rest}"
        fractions = [value for value in np.ravel(sample) if self.support.whole and value % 1]
        return support + (f": {fractions[0]} is no count" if fractions else "")

    # What follows is replaced by a family that knows a closed form, or a safer way to compute.

    def _averaged(self, x: Array) -> Matrix:
        """The numbers (n, k) whose mean the statistic stores."""
        return np.asarray(checks.as_tuple(self.c(x)), dtype=np.float64).T

    def _spread(self, averaged: Matrix, centre: Vector) -> Array:
        """How far the rows of `averaged` lie from `centre`, for the families that store that."""
        return np.zeros(())

    def _underflows(self, x: Array, mean: Vector, spread: Array) -> bool:
        """Whether the statistic of x has been rounded to 0 where it should not be."""
        return False

    def _lecture_form(self, mean: Vector, spread: Array) -> Any:
        """s as the lecture writes it."""
        return mean.item() if len(mean) == 1 else tuple(mean.tolist())

    def _mean_log_g(self, mean: Array, spread: Array, theta: Theta) -> Array:
        """(ln g)/n = a(θ) + b(θ)ᵀs. The last axis of `mean` runs over the parts of s."""
        pairs = zip(checks.as_tuple(self.b(theta)), np.moveaxis(mean, -1, 0), strict=True)
        return self.a(theta) + sum(b * s for b, s in pairs)

    def _log_density(self, x: Array, theta: Theta) -> Array:
        """One sample is its own mean, and has no spread."""
        return self.log_alpha(x) + self._mean_log_g(self._averaged(x), np.zeros(()), theta)

    def _distribution(self, theta: Theta) -> Any:
        return as_scipy.freeze(self._log_density, self.support, theta, repr(self))

    def _inside(self, x: Array) -> Any:
        """Whether each sample lies in the support."""
        return self.support.holds(x).all(axis=1) if x.ndim == 2 else self.support.holds(x)

    def _checked(self, theta: Theta, d: int | None = None) -> Theta:
        """θ as float64, if it suits the family and samples of d columns."""
        return checks.in_range(theta, self.parameters, self)

    def _log_densities(self, samples: Array, theta: Theta) -> Vector:
        """`log_density` for samples and a θ that have been checked."""

        def work(start: int, stop: int) -> Vector:
            part = samples[start:stop]
            with np.errstate(over="ignore"):  # far enough out, the density is 0
                if (inside := self._inside(part)).all():
                    return self._log_density(part, theta)
                log_p = np.full(len(part), -np.inf)
                if inside.any():
                    log_p[inside] = self._log_density(part[inside], theta)
                return log_p

        size = max(2**19 // samples[0].size, 4096)
        if len(samples) <= size or not type(self).__module__.startswith("nnlib."):
            return work(0, len(samples))  # a user's own family is never called from threads
        with one_blas_thread():
            return np.concatenate(map_chunks(work, len(samples), size, "Computing densities"))

    def _as_samples(self, x: ArrayLike) -> Array:
        return checks.as_rows(x, self) if self.multivariate else checks.as_column(x, self)

    def _in_support(self, x: ArrayLike) -> Array:
        """Like `_as_samples`, and refuse a sample that the family cannot produce."""
        samples = self._as_samples(x)
        if not (inside := self._inside(samples)).all():
            row = int(np.argmin(inside))
            raise ValueError(
                f"Row {row} (counted from 0) is {samples[row].tolist()}, "
                f"{self.why_impossible(samples[row])}. Correct that row, or choose another family."
            )
        return samples

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        given = [repr(getattr(self, name, ...)) for name in signature(type(self)).parameters]
        return f"{type(self).__name__}({', '.join(given)})"

    def _repr_markdown_(self) -> str | None:
        return self.formulas.markdown() if self.formulas else None


def blocks(samples: Array) -> Iterator[Array]:
    """The samples, as many at a time as the processor's cache holds."""
    size = 1024 * max(1, 64 // samples[0].size)
    return (samples[i : i + size] for i in range(0, len(samples), size))
