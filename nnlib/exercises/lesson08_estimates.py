"""Lesson 08: statistics and estimates for Rayleigh, the multivariate normal and gamma."""

import numpy as np
from scipy.optimize import brentq
from scipy.special import digamma

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Code, Mistake


def rayleigh_estimate(x: Vector) -> float:
    """x (n,) holds positive samples. Return the maximum-likelihood theta."""
    s = np.mean(x**2)  # c(x) is x squared
    return 1 / s  # a = ln theta and b = -theta, so equation (1) is 1 / theta - s = 0


def _positive_cases(rng: np.random.Generator) -> Cases:
    yield (np.array([1.0, 3]),)
    yield (np.array([1.0, 2, 8]),)
    for shape in [0.3, 0.7, 2, 5, 40] * 3:
        yield (rng.gamma(shape, 3, 8).round(2) + 0.01,)


RAYLEIGH = Code(
    id="8.2",
    title="The Rayleigh estimate",
    solution=rayleigh_estimate,
    cases=_positive_cases,
    why="ln p = ln 2x + ln θ − θx². So c(x) = x², and a and b are the exponential density's. "
    "The factor 2x goes into h and plays no part.",
    hints=[
        "Take the logarithm and sort the terms. Which function of x is multiplied by θ?",
        "s is the mean of that function. Put a = ln θ and b = −θ into equation (1).",
    ],
    mistakes=[
        Mistake(
            lambda x: 1 / np.mean(x),
            "That is the exponential's estimate. Here θ multiplies x², so s is another mean.",
        ),
        Mistake(
            lambda x: 1 / np.mean(x) ** 2,
            "You squared the mean. s is the mean of c(x): square first, then average.",
        ),
        Mistake(lambda x: np.mean(x**2), "That is s. Now solve equation (1) for θ."),
        Mistake(lambda x: 1 / np.sum(x**2), "s is a mean, not a sum: a factor n is missing."),
        Mistake(
            lambda x: 2 / np.mean(x**2),
            "This is twice too large. ln 2θ = ln 2 + ln θ has the derivative 1/θ, not 2/θ.",
        ),
        Mistake(
            lambda x: np.sqrt(np.mean(x**2) / 2),
            "That is the scale σ of other books, and of SciPy. Here θ = 1/(2σ²).",
        ),
    ],
    also_right=[lambda x: len(x) / (x @ x)],
)


def normal_statistic(X: Matrix) -> tuple[Vector, Matrix]:
    """X has shape (n, d). Return (s1, S2), of shapes (d,) and (d, d)."""
    s1 = np.mean(X, axis=0)
    S2 = X.T @ X / len(X)  # entry (j, l) is the mean of X[:, j] * X[:, l]
    return s1, S2


def _table_cases(rng: np.random.Generator) -> Cases:
    yield (np.array([[1.0, 2], [3, 0], [2, 4]]),)
    for n, d in rng.integers((5, 2), (9, 5), size=(16, 2)):
        yield (rng.integers(-3, 9, (n, d)).astype(float),)


MULTIVARIATE = Code(
    id="8.3",
    title="The multivariate statistic",
    solution=normal_statistic,
    cases=_table_cases,
    why="Entry (j, l) of `X.T @ X` adds up xᵢⱼ xᵢₗ over the samples: it is the sum of the n outer "
    "products. The library stores S₂ − s₁s₁ᵀ instead, for the reason you met in lesson 07.",
    hints=[
        "For one row, x xᵀ is `np.outer(row, row)`, of shape (d, d). S₂ is the mean of n of these.",
        "A loop will do. Or find the product of `X` and `X.T` that has shape (d, d), and divide.",
    ],
    mistakes=[
        Mistake(
            lambda X: (X.mean(axis=0), X.T @ X),
            "S₂ is the sum of the products here. Divide by n to get their mean.",
        ),
        Mistake(
            lambda X: (X.mean(axis=0), X @ X.T / len(X)),
            "`X @ X.T` is (n, n): it pairs samples. S₂ pairs features, so transpose the other one.",
        ),
        Mistake(
            lambda X: (X.mean(axis=0), np.cov(X.T, ddof=0)),
            "That is the estimate of Σ. S₂ is the mean of x xᵀ, with no mean taken off.",
        ),
        Mistake(
            lambda X: (X.mean(axis=0), np.cov(X.T)),
            "`np.cov` takes the mean off and divides by n − 1. S₂ does neither.",
        ),
        Mistake(
            lambda X: (X.mean(axis=0), np.mean(X**2, axis=0)),
            "That is only the diagonal of S₂. The products of different features are needed too.",
        ),
        Mistake(
            lambda X: (X.mean(axis=0), np.outer(X.mean(axis=0), X.mean(axis=0))),
            "That is the product of the means. S₂ is the mean of the products.",
        ),
        Mistake(
            lambda X: (X.mean(axis=0), np.mean([row @ row.T for row in X])),
            "A row has one axis, so `.T` does nothing and `@` gives one number. Use `np.outer`.",
        ),
        Mistake(
            lambda X: (X.mean(), X.T @ X / len(X)),
            "s₁ has one mean for each feature. Give `axis=0`.",
        ),
    ],
    also_right=[lambda X: [sum(X) / len(X), np.mean([np.outer(x, x) for x in X], axis=0)]],
)


def gamma_estimate(x: Vector) -> tuple[float, float]:
    """x (n,) holds positive samples. Return (theta1, theta2) in the lecture's parameters."""
    s1, s2 = np.exp(np.mean(np.log(x))), np.mean(x)
    kappa = brentq(lambda k: np.log(k) - digamma(k) - np.log(s2 / s1), 0.01, 1000)
    return kappa - 1, kappa / s2


def _shape(x: Vector) -> float:
    return gamma_estimate(x)[0] + 1


GAMMA = Code(
    id="8.4",
    title="The gamma equation",
    solution=gamma_estimate,
    cases=_positive_cases,
    tolerance=6e-4,
    why="The data enter only through s₁ and s₂. Their ratio is free of units and fixes the shape. "
    "The rate then makes the model's mean, κ/θ₂, equal to the sample's.",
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
        ),
        Mistake(
            lambda x: (_shape(x) - 1, x.mean() / _shape(x)),
            "Your second number is the scale. θ₂ is the rate, 1 over that.",
        ),
        Mistake(
            lambda x: (_shape(x) - 1, (_shape(x) - 1) / x.mean()),
            "θ₁ is right. But θ₂ is κ/s₂, and you used θ₁ in place of κ.",
        ),
        Mistake(
            lambda x: (_shape(x) - 1, _shape(x) / np.exp(np.log(x).mean())),
            "θ₁ is right. But θ₂ divides by the ordinary mean s₂, not by the geometric mean.",
        ),
        Mistake(
            lambda x: (x.mean() ** 2 / x.var() - 1, x.mean() / x.var()),
            "You matched the mean and the variance. Maximum likelihood matches the means of c(x): "
            "of x and of ln x.",
        ),
        Mistake(
            lambda x: brentq(lambda k: np.log(k) - digamma(k) + x.var(), 0.01, 1000),
            "Your function has the same sign at both ends, so `brentq` finds no zero. It should be "
            "the left side minus ln(s₂/s₁), where s₁ = exp⟨ln x⟩ is the smaller of the two means.",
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
