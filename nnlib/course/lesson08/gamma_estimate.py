"""Exercise 8.4: The gamma equation."""

import numpy as np

from nnlib.arrays import Vector
from nnlib.course.lazily import lazily
from nnlib.course.lesson08.rayleigh_estimate import positive_cases
from nnlib.exercises.records import Code, Mistake

brentq = lazily("scipy.optimize", "brentq")
digamma = lazily("scipy.special", "digamma")


def gamma_estimate(x: Vector) -> tuple[float, float]:
    """x (n,) holds positive samples. Return (theta1, theta2) in the lecture's parameters."""
    s1, s2 = np.exp(np.mean(np.log(x))), np.mean(x)
    kappa = brentq(lambda k: np.log(k) - digamma(k) - np.log(s2 / s1), 0.01, 1000)
    return kappa - 1, kappa / s2


def _shape(x: Vector) -> float:
    return gamma_estimate(x)[0] + 1


def _solved(x: Vector, right: float, low: float = 0.01, high: float = 1000) -> tuple[float, float]:
    kappa = brentq(lambda k: np.log(k) - digamma(k) - right, low, high)
    return kappa - 1, kappa / x.mean()


def _log_ratio(x: Vector) -> float:
    return np.log(x.mean()) - np.log(x).mean()


EXERCISE = Code(
    id="8.4",
    title="The gamma equation",
    section="Gamma: an estimate with no formula",
    solution=gamma_estimate,
    cases=positive_cases,
    tolerance=6e-4,
    ready_made=["scipy.stats.*.fit"],
    why="The data enter only through s₁ and s₂. Their ratio is free of units and fixes the shape. "
    "The rate then makes the model's mean, κ/θ₂, equal to the sample mean.",
    hints=[
        "There are three steps: compute s₁ and s₂, solve (2) for κ, and turn κ into θ₁ and θ₂.",
        "`brentq` looks for a zero, so give it a function of k that returns the left side of the "
        "equation minus the right side.",
        "`brentq(lambda k: np.log(k) - digamma(k) - right_side, 0.01, 1000)` is κ.",
    ],
    mistakes=[
        Mistake(
            lambda x: (_shape(x), _shape(x) / x.mean()),
            "Your first number is the shape κ. The lecture's θ₁ is κ − 1.",
            name="shape-for-theta",
        ),
        Mistake(
            lambda x: (_shape(x) - 1, x.mean() / _shape(x)),
            "Your second number is the scale. θ₂ is the rate, 1 over that.",
            name="scale-for-rate",
        ),
        Mistake(
            lambda x: (_shape(x) - 1, (_shape(x) - 1) / x.mean()),
            "θ₁ is right. But θ₂ is κ/s₂, and you used θ₁ in place of κ.",
            name="theta-for-shape",
        ),
        Mistake(
            lambda x: (_shape(x) - 1, _shape(x) / np.exp(np.log(x).mean())),
            "θ₁ is right. But θ₂ divides by the ordinary mean s₂, not by the geometric mean.",
            name="geometric-for-ordinary-mean",
        ),
        Mistake(
            lambda x: (x.mean() ** 2 / x.var() - 1, x.mean() / x.var()),
            "You matched the mean and the variance. Maximum likelihood matches the means of c(x): "
            "of x and of ln x.",
            name="method-of-moments",
        ),
        Mistake(
            lambda x: _solved(x, -_log_ratio(x)),
            "Your function has the same sign at both ends, so `brentq` finds no zero. It should be "
            "the left side minus ln(s₂/s₁), where s₁ = exp⟨ln x⟩ is the smaller of the two means.",
            name="no-sign-change",
        ),
        Mistake(
            lambda x: _solved(x, np.log(x.mean() / np.log(x).mean())),
            "You took ⟨ln x⟩ for s₁. In (2), s₁ is the geometric mean, exp⟨ln x⟩.",
            name="mean-log-for-geometric-mean",
        ),
        Mistake(
            lambda x: _solved(x, np.exp(_log_ratio(x))),
            "The right side of (2) is the logarithm of s₂/s₁, not the ratio itself.",
            name="ratio-not-logged",
        ),
        Mistake(
            lambda x: _solved(x, _log_ratio(x), low=0),
            "Your search starts at κ = 0, where ln κ and ψ(κ) are infinite. Start at 0.01.",
            name="search-from-zero",
        ),
        Mistake(
            lambda x: _solved(x, _log_ratio(x), high=5),
            "Here κ lies outside the range that you gave `brentq`. Search from 0.01 to 1000.",
            name="search-too-narrow",
        ),
    ],
    also_right=[
        lambda x: [
            (k := 1 / brentq(lambda r: np.log(x / r / x.mean()).mean() - digamma(1 / r), 1e-3, 99))
            - 1,
            k / x.mean(),
        ]
    ],
)
