"""The common form p(x|θ) = α(x) exp[a(θ) + b(θ)ᵀc(x)], and all that follows from it."""

from abc import ABC, abstractmethod
from inspect import signature
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import Matrix, Vector, column_names
from nnlib.families import as_scipy, checks, numerical
from nnlib.families.formulas import Formulas
from nnlib.families.interval import Array, Interval, Theta
from nnlib.families.statistic import Statistic


class ExponentialFamily(ABC):
    """A family states its `support`, its `parameters`, `log_alpha`, `a`, `b` and `c`.

    Everything else follows, by numerical search and integration, for one or two parameters. The
    built-in families replace those steps by closed forms where there are any.

    Examples
    --------
    The Pareto density θ x^(−θ−1), for x ≥ 1:

    >>> class Pareto(ExponentialFamily):
    ...     support, parameters = Interval(1, closed=True), (Interval(0),)
    ...     def log_alpha(self, x): return -np.log(x)
    ...     def a(self, theta): return np.log(theta)
    ...     def b(self, theta): return -theta
    ...     def c(self, x): return np.log(x)
    >>> s = Pareto().statistic([1, 2, 4])
    >>> round(Pareto().mle(s), 4)  # 1 / ln 2
    1.4427
    """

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

    def statistic(self, x: ArrayLike) -> Statistic:
        """Sum up the samples x, of shape (n,), or (n, d) for a multivariate family."""
        samples = checks.in_support(self, x)
        with np.errstate(all="ignore"):
            kept = self._kept(samples)
            mean = kept.mean(axis=0)
            mean += (kept - mean).mean(axis=0)  # mends the rounding: equal values give their value
            spread = self._spread(kept, mean)
        if self._underflows(samples):
            raise ValueError(f"The statistic of {self!r} underflows on these data. Rescale them.")
        columns = column_names(x) if self.multivariate else None
        return Statistic(self, len(samples), mean, spread, columns)

    def log_g(self, s: Statistic, theta: Theta) -> Any:
        """ln g(s, θ) = n (a(θ) + b(θ)ᵀs). Parameters that are numbers may be given as arrays."""
        checks.own_statistic(self, s)
        return _plain(s.n * self._mean_log_g(s.mean, s.spread, self._checked(theta, len(s.mean))))

    def log_h(self, x: ArrayLike) -> float:
        """ln h(X) = Σ ln α(xᵢ): the part of the log-likelihood that is free of θ."""
        samples = checks.in_support(self, x)
        return float(np.sum(np.broadcast_to(self.log_alpha(samples), len(samples))))

    def log_density(self, x: ArrayLike, theta: Theta) -> Vector:
        """ln p(x|θ) (n,) at each of the samples x, for one θ. It is −inf outside the support."""
        samples = checks.as_samples(self, x)
        theta = self._checked(theta, samples.shape[-1])
        if not self.multivariate and any(np.size(part) > 1 for part in checks.as_tuple(theta)):
            raise ValueError("log_density takes one θ. For a grid of them, use log_g(s, grid).")
        inside = self._inside(samples)
        result = np.full(len(samples), -np.inf)
        if inside.any():
            with np.errstate(over="ignore"):  # far enough out, the density is 0
                result[inside] = self._log_density(samples[inside], theta)
        return result

    def mle(self, s: Statistic) -> Theta:
        """The maximum-likelihood estimate: the θ at which g(s, θ) is largest."""
        checks.own_statistic(self, s)
        theta = self._mle(s)
        if not all(np.isfinite(part).all() for part in checks.as_tuple(theta)):
            raise ValueError(f"The estimate of {self!r} overflows on these data. Rescale them.")
        return _plain(theta)

    def distribution(self, theta: Theta) -> Any:
        """The member of the family with parameter θ, as a frozen scipy.stats distribution."""
        return self._distribution(self._checked(theta))

    def posterior(self, s: Statistic, prior: Any = None) -> Any:
        """p(θ|X), from a conjugate prior, or from a flat one, which gives the lecture's ḡ.

        A prior has the type that this method returns, so a posterior can be the next prior.
        """
        checks.own_statistic(self, s)
        return self._posterior(s, prior)

    def predictive(self, s: Statistic, prior: Any = None) -> Any:
        """p(x|X) = ∫ p(x|θ) p(θ|X) dθ: the distribution of the next sample."""
        return self._predictive(self.posterior(s, prior))

    # What follows is replaced by a family that knows a closed form, or a safer way to compute.

    def _kept(self, x: Array) -> Matrix:
        """The numbers (n, k) whose mean the statistic stores."""
        return np.column_stack(checks.as_tuple(self.c(x))).astype(np.float64)

    def _spread(self, kept: Matrix, centre: Vector) -> Array:
        """How far the rows of `kept` lie from `centre` on average, for families that need it."""
        return np.zeros(())

    def _lecture_form(self, s: Statistic) -> Any:
        return s.mean.item() if len(s.mean) == 1 else tuple(s.mean.tolist())

    def _mean_log_g(self, mean: Array, spread: Array, theta: Theta) -> Array:
        """(ln g)/n = a(θ) + b(θ)ᵀs. The last axis of `mean` runs over the parts of s."""
        pairs = zip(checks.as_tuple(self.b(theta)), np.moveaxis(mean, -1, 0), strict=True)
        return self.a(theta) + sum(b * s for b, s in pairs)

    def _log_density(self, x: Array, theta: Theta) -> Array:
        """One sample is its own mean, and has no spread."""
        return self.log_alpha(x) + self._mean_log_g(self._kept(x), np.zeros(()), theta)

    def _inside(self, x: Array) -> Any:
        return self.support.holds(x).reshape(len(x), -1).all(axis=1)

    def _underflows(self, x: Array) -> bool:
        """Whether the statistic rounds to 0 where it should not."""
        return False

    def _checked(self, theta: Theta, d: int | None = None) -> Theta:
        return checks.in_range(self, theta)

    def _mle(self, s: Statistic) -> Theta:
        return numerical.maximise_g(s)

    def _distribution(self, theta: Theta) -> Any:
        return as_scipy.distribution(self, theta)

    def _posterior(self, s: Statistic, prior: Any) -> Any:
        return numerical.updated(prior, s)

    def _predictive(self, posterior: Any) -> Any:
        return numerical.NumericalPredictive(posterior)

    def __eq__(self, other: object) -> bool:
        return type(self) is type(other) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(type(self))

    def __repr__(self) -> str:
        given = [repr(getattr(self, name, ...)) for name in signature(type(self)).parameters]
        return f"{type(self).__name__}({', '.join(given)})"

    def _repr_markdown_(self) -> str | None:
        return self.formulas.markdown() if self.formulas else None


def _plain(value: Any) -> Any:
    """Single numbers as Python's floats, which print without NumPy's wrapping."""
    if isinstance(value, tuple):
        return tuple(map(_plain, value))
    return float(value) if np.ndim(value) == 0 else value
