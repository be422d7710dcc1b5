"""Each family beside its SciPy twin, with a true θ, another θ, and a conjugate prior."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
import pytest
from scipy import stats

from nnlib import families as f


@dataclass
class Case:
    family: f.ExponentialFamily
    scipy: Callable
    theta: object
    other: object
    prior: Callable

    def sample(self, n, seed=0):
        return self.scipy(self.theta).rvs(size=n, random_state=seed)


class Pareto(f.ExponentialFamily):
    """A twelfth family, with nothing but its common form."""

    support, parameters = f.Interval(1, closed=True), (f.Interval(0),)

    def log_alpha(self, x):
        return -np.log(x)

    def a(self, theta):
        return np.log(theta)

    def b(self, theta):
        return -theta

    def c(self, x):
        return np.log(x)


class Geometric(f.ExponentialFamily):
    """One of counts: the number of trials up to the first success."""

    support, parameters = f.Interval(0, whole=True), (f.Interval(0, 1),)

    def log_alpha(self, x):
        return 0

    def a(self, theta):
        return np.log(theta / (1 - theta))

    def b(self, theta):
        return np.log(1 - theta)

    def c(self, x):
        return x


class LogNormal(f.ExponentialFamily):
    """One with two parameters: the mean and the precision of ln x."""

    support, parameters = f.Interval(0), (f.Interval(), f.Interval(0))

    def log_alpha(self, x):
        return -np.log(x * np.sqrt(2 * np.pi))

    def a(self, theta):
        return (np.log(theta[1]) - theta[1] * theta[0] ** 2) / 2

    def b(self, theta):
        return theta[0] * theta[1], -theta[1] / 2

    def c(self, x):
        return np.log(x), np.log(x) ** 2


def imagined(family, *x):
    return lambda: family.posterior(family.statistic(x))


def gamma_prior():
    return stats.gamma(3, scale=0.5)


def beta_prior():
    return stats.beta(2, b=5)


CASES = [
    Case(
        f.Normal(),
        lambda t: stats.norm(t[0], t[1] ** -0.5),
        (2.0, 0.25),
        (-1.0, 3.0),
        lambda: f.NormalGamma(1, 2, 3, 4),
    ),
    Case(
        f.MultivariateNormal(),
        lambda t: stats.multivariate_normal(t[0], np.linalg.inv(t[1])),
        (np.array([1.0, -2.0]), np.array([[2.0, 0.6], [0.6, 1.0]])),
        (np.array([0.0, 1.0]), np.array([[1.0, -0.3], [-0.3, 0.5]])),
        lambda: f.NormalWishart([0, -1], 2, 5, [[3, 1], [1, 4]]),
    ),
    Case(f.Exponential(), lambda t: stats.expon(scale=1 / t), 0.7, 2.5, gamma_prior),
    Case(
        f.Gamma(),
        lambda t: stats.gamma(t[0] + 1, scale=1 / t[1]),
        (1.5, 2.0),
        (-0.6, 0.3),
        imagined(f.Gamma(), 0.5, 1, 3),
    ),
    Case(f.Poisson(), stats.poisson, 3.2, 0.4, gamma_prior),
    Case(
        f.Multinomial(6),
        lambda t: stats.multinomial(6, t),
        np.array([0.2, 0.3, 0.5]),
        np.array([0.6, 0.15, 0.25]),
        lambda: stats.dirichlet([2, 3, 1.5]),
    ),
    Case(f.Rayleigh(), lambda t: stats.rayleigh(scale=(2 * t) ** -0.5), 0.7, 2.5, gamma_prior),
    Case(f.Maxwell(), lambda t: stats.maxwell(scale=(2 * t) ** -0.5), 0.7, 2.5, gamma_prior),
    Case(
        f.Beta(),
        lambda t: stats.beta(t[0] + 1, t[1] + 1),
        (1.0, 3.0),
        (-0.5, 60.0),
        imagined(f.Beta(), 0.2, 0.4, 0.7),
    ),
    Case(f.Bernoulli(), stats.bernoulli, 0.4, 0.9, beta_prior),
    Case(f.Binomial(7), lambda t: stats.binom(7, t), 0.4, 0.9, beta_prior),
    Case(Pareto(), stats.pareto, 3.0, 0.5, imagined(Pareto(), 1.5, 2)),
    Case(Geometric(), stats.geom, 0.4, 0.9, imagined(Geometric(), 1, 4)),
    Case(
        LogNormal(),
        lambda t: stats.lognorm(t[1] ** -0.5, scale=np.exp(t[0])),
        (0.5, 4.0),
        (-1.0, 0.5),
        imagined(LogNormal(), 1, 2, 4),
    ),
]

every_family = pytest.mark.parametrize("case", CASES, ids=lambda case: repr(case.family))


def log_p(distribution, x):
    """The log density, or the log probability of a count."""
    return (getattr(distribution, "logpmf", None) or distribution.logpdf)(x)


def flat(value):
    """All the numbers of a θ or an s, in one array."""
    return np.concatenate([np.ravel(v) for v in (value if isinstance(value, tuple) else [value])])
