"""The normal families. They keep the mean and the covariance, from which ⟨x²⟩ follows."""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike
from scipy import stats

from nnlib.arrays import Matrix, Vector
from nnlib.families import refusals
from nnlib.families.checks import positive_definite
from nnlib.families.common_form import blocks
from nnlib.families.family import ExponentialFamily
from nnlib.families.formulas import Formulas
from nnlib.families.interval import POSITIVE, Array, Interval, Theta
from nnlib.families.normal_priors import NormalGamma, NormalWishart
from nnlib.families.statistic import Statistic
from nnlib.folding import subtract_row
from nnlib.metrics import whitening
from nnlib.rounding import margin

LOG_ROOT_TWO_PI = np.log(2 * np.pi) / 2
MOST_COLUMNS = 2000  # with fewer rows than columns: a covariance of 32 MB
NO_SPREAD = "the variance is 0, and an ever narrower density fits the samples ever better"


class CentredFamily(ExponentialFamily):
    """What the two share."""

    support, parameters = Interval(), (Interval(), POSITIVE)

    def _averaged(self, x: Array) -> Matrix:
        return x.reshape(len(x), -1)

    def _spread(self, averaged: Matrix, centre: Vector) -> Array:
        deviations = subtract_row(averaged, centre)
        return deviations.T @ deviations / len(averaged)

    def _underflows(self, x: Array, mean: Vector, spread: Array) -> bool:
        flat = self._averaged(x)[:, spread.diagonal() < 1e-300]
        return bool((flat != flat[0]).any())

    def _inside(self, x: Array) -> Any:
        return np.ones(len(x), dtype=bool)

    def _predictive(self, posterior: Any) -> Any:
        return posterior.predictive()


class Normal(CentredFamily):
    """One feature, with mean θ₁ and precision θ₂ = 1/σ².

    >>> mean, precision = Normal().mle(Normal().statistic(1e9 + np.array([4, 7, 13, 16])))
    >>> mean, 1 / precision
    (1000000010.0, 22.5)
    """

    formulas = Formulas(
        name="Normal",
        density=r"\sqrt{\frac{\theta_2}{2\pi}}\exp\bigl[-\tfrac12\theta_2(x-\theta_1)^2\bigr]",
        ranges=r"\text{any }x;\ \theta_2\gt0",
        alpha=r"1/\sqrt{2\pi}",
        a=r"\frac12\ln\theta_2-\frac12\theta_2\theta_1^2",
        b=r"\theta_1\theta_2,\ -\frac12\theta_2",
        c=r"x,\ x^2",
        s=r"\langle x\rangle,\ \langle x^2\rangle",
        g=r"\sqrt{\theta_2}\exp\bigl[-\tfrac12\theta_2(s_2-2\theta_1s_1+\theta_1^2)\bigr]",
        estimate=r"s_1,\ 1/(s_2-s_1^2)",
    )

    def log_alpha(self, x: Array) -> float:
        return -LOG_ROOT_TWO_PI

    def a(self, theta: Theta) -> Array:
        return (np.log(theta[1]) - theta[1] * theta[0] ** 2) / 2

    def b(self, theta: Theta) -> Any:
        return theta[0] * theta[1], -theta[1] / 2

    def c(self, x: Array) -> Any:
        return x, x**2

    def _lecture_form(self, mean: Vector, spread: Array) -> Any:
        return mean.item(), (spread + mean**2).item()

    def _mean_log_g(self, mean: Array, spread: Array, theta: Theta) -> Array:
        # s₂ − 2θ₁s₁ + θ₁² = variance + (s₁ − θ₁)², and the right side cancels nothing.
        return (np.log(theta[1]) - theta[1] * (spread.item() + (mean[..., 0] - theta[0]) ** 2)) / 2

    def _mle(self, s: Statistic) -> Theta:
        if not _varies(s).all():
            raise refusals.no_estimate(s, NO_SPREAD)
        return s.mean.item(), 1 / s.spread.item()

    def _distribution(self, theta: Theta) -> Any:
        return stats.norm(theta[0], theta[1] ** -0.5)

    def _posterior(self, s: Statistic, prior: Any) -> Any:
        if prior is None:
            if not _varies(s).all():
                raise refusals.improper(s, NO_SPREAD)
            return NormalGamma(s.mean.item(), s.n, (s.n + 1) / 2, s.n * s.spread.item() / 2)
        if not isinstance(prior, NormalGamma):
            raise refusals.not_conjugate(s, prior, "NormalGamma(centre, weight, shape, rate)")
        return prior.updated(s)


class MultivariateNormal(CentredFamily):
    """d features, with mean θ₁ (d,) and precision matrix Θ₂ = Σ⁻¹ (d, d).

    >>> s = MultivariateNormal().statistic([[0, 0], [4, 0], [0, 2], [4, 2]])
    >>> mean, precision = MultivariateNormal().mle(s)
    >>> mean.tolist(), np.diag(precision).tolist()
    ([2.0, 1.0], [0.25, 1.0])
    """

    multivariate = True
    formulas = Formulas(
        name="Multivariate normal",
        density=r"\sqrt{\frac{\det\Theta_2}{(2\pi)^d}}\exp\bigl[-\tfrac12"
        r"(\mathbf{x}-\boldsymbol\theta_1)^\top\Theta_2(\mathbf{x}-\boldsymbol\theta_1)\bigr]",
        ranges=r"\text{any }\mathbf{x};\ \Theta_2\text{ positive definite}",
        alpha=r"(2\pi)^{-d/2}",
        a=r"\frac12\ln\det\Theta_2-\frac12\boldsymbol\theta_1^\top\Theta_2\boldsymbol\theta_1",
        b=r"\Theta_2\boldsymbol\theta_1,\ -\frac12\Theta_2",
        c=r"\mathbf{x},\ \mathbf{x}\mathbf{x}^\top",
        s=r"\langle\mathbf{x}\rangle,\ \langle\mathbf{x}\mathbf{x}^\top\rangle",
        g=r"\sqrt{\det\Theta_2}\exp\bigl[-\tfrac12\bigl(\operatorname{tr}(\Theta_2S_2)"
        r"-2\boldsymbol\theta_1^\top\Theta_2\mathbf{s}_1"
        r"+\boldsymbol\theta_1^\top\Theta_2\boldsymbol\theta_1\bigr)\bigr]",
        estimate=r"\mathbf{s}_1,\ (S_2-\mathbf{s}_1\mathbf{s}_1^\top)^{-1}",
    )

    def statistic(self, x: ArrayLike) -> Statistic:
        """Sum up the rows of x (n, d), unless their covariance would dwarf them."""
        shape = getattr(x, "shape", None) or self._as_samples(x).shape
        if len(shape) == 2 and shape[1] > max(MOST_COLUMNS, shape[0] - 1):
            n, d = shape
            raise ValueError(
                f"{self!r} takes more than {MOST_COLUMNS} columns only with more rows than "
                f"columns, and x has {n} rows of {d}. Their covariance would fill "
                f"{8e-9 * d * d:.2g} GB and have no inverse. Use more rows or fewer columns."
            )
        return super().statistic(x)

    def log_alpha(self, x: Array) -> float:
        return -x.shape[1] * LOG_ROOT_TWO_PI

    def a(self, theta: Theta) -> Array:
        return (np.linalg.slogdet(theta[1])[1] - theta[0] @ theta[1] @ theta[0]) / 2

    def b(self, theta: Theta) -> Any:
        return theta[1] @ theta[0], -theta[1] / 2

    def c(self, x: Array) -> Any:
        return x, x[:, :, np.newaxis] * x[:, np.newaxis, :]

    def _lecture_form(self, mean: Vector, spread: Array) -> Any:
        return mean.copy(), spread + np.outer(mean, mean)

    def _mean_log_g(self, mean: Array, spread: Array, theta: Theta) -> Array:
        root = np.linalg.cholesky(theta[1])
        whitened = (
            root.T @ subtract_row(block, theta[0]).T for block in blocks(np.atleast_2d(mean))
        )
        squares = np.concatenate([np.einsum("ij,ij->j", each, each) for each in whitened])
        distances = squares.reshape(mean.shape[:-1])  # squared Mahalanobis
        return np.log(root.diagonal()).sum() - ((theta[1] * spread).sum() + distances) / 2

    def _checked(self, theta: Theta, d: int | None = None) -> Theta:
        if not (isinstance(theta, tuple | list) and len(theta) == 2):
            raise ValueError(f"Give θ as a tuple (mean, precision matrix). Got {theta!r}.")
        mean = np.asarray(theta[0], dtype=np.float64)
        if mean.shape != (d or mean.size,) or not np.isfinite(mean).all():
            raise ValueError(f"θ₁ must hold one finite mean for each column. Got {theta[0]!r}.")
        return mean, positive_definite(theta[1], len(mean), "The precision matrix Θ₂")

    def _mle(self, s: Statistic) -> Theta:
        W = self._whitening(s, "has no maximum-likelihood estimate")
        return s.mean.copy(), W.T @ W

    def _distribution(self, theta: Theta) -> Any:
        # Given a plain matrix, SciPy would take variances of 1e8 and 1e-4 for a singular one.
        return stats.multivariate_normal(theta[0], stats.Covariance.from_precision(theta[1]))

    def _posterior(self, s: Statistic, prior: Any) -> Any:
        d = len(s.mean)
        if prior is None:
            self._whitening(s, "has an improper posterior under a flat prior")
            return NormalWishart(s.mean.copy(), s.n, s.n + d, s.n * s.spread, s.columns)
        if not isinstance(prior, NormalWishart) or len(prior.centre) != d:
            example = f"NormalWishart(centre, weight, df, scatter) for {d} columns"
            raise refusals.not_conjugate(s, prior, example)
        return prior.updated(s)

    def _whitening(self, s: Statistic, failure: str) -> Matrix:
        """W with WᵀW = Σ⁻¹, or an error that names the columns at fault."""
        d = len(s.mean)
        if s.n <= d:
            raise ValueError(
                f"{self!r} {failure}: {d} columns need at least {d + 1} rows, and "
                f"n_samples = {s.n}. Use more rows or fewer columns."
            )
        try:
            return whitening(s.spread * _varies(s), s.columns)
        except ValueError as error:
            raise ValueError(f"{self!r} {failure}. {error}") from None


def _varies(s: Statistic) -> Any:
    """Whether each column varies by more than the rounding of its values."""
    return np.sqrt(s.spread.diagonal()) > margin(s.mean) / 4
