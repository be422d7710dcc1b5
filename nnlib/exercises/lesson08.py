"""The exercises of lesson 08, the exponential family: solutions, cases and known mistakes."""

from typing import Any

import numpy as np
from scipy.optimize import brentq
from scipy.special import digamma

from nnlib.arrays import Matrix, Vector
from nnlib.exercises.records import Cases, Choice, Code, Mistake


def common_form(x: Vector, theta: Vector) -> tuple[Vector, Vector, Vector, Vector]:
    """x is (n,) and theta (m,). Return (log_alpha, a, b, c), of shapes (n,), (m,), (m,), (n,)."""
    # ln p = ln theta - (theta + 1) ln(1 + x) = -ln(1 + x) + ln theta - theta ln(1 + x)
    return -np.log(1 + x), np.log(theta), -theta, np.log(1 + x)


def _form_cases(rng: np.random.Generator) -> Cases:
    yield np.array([0.0, 1, 3]), np.array([1.0, 2])
    for n in rng.integers(4, 7, 16):
        yield rng.permutation(12)[:n] / 2, rng.permutation(np.arange(1, 12))[:3] / 2


def _gives_the_density(got: Any, x: Vector, theta: Vector) -> bool:
    """x and theta differ in length, so the shapes show which of them a part has used."""
    pairs = zip(got, (x, theta, theta, x), strict=True)
    log_alpha, a, b, c = (np.broadcast_to(part, like.shape) for part, like in pairs)
    log_p = np.log(theta / (1 + x[:, np.newaxis]) ** (theta + 1))
    return np.allclose(log_alpha[:, np.newaxis] + a + np.outer(c, b), log_p)


FORM = Code(
    id="8.1",
    title="Bring a density into the common form",
    solution=common_form,
    cases=_form_cases,
    accepts=_gives_the_density,
    why="ln p = ln θ − (θ + 1) ln(1 + x). You may keep b = −(θ + 1) with α = 1, or move "
    "−ln(1 + x) into ln α. Either way c is ln(1 + x), up to a factor: the statistic is the mean "
    "of ln(1 + x), and the mean claim is of no use.",
    hints=[
        "Take the logarithm. A power in the denominator becomes a product with a minus sign.",
        "ln p = ln θ − (θ + 1) ln(1 + x). One term has θ alone. The other is a function of θ "
        "times a function of x. If a pile stays empty, return zeros for it.",
    ],
    mistakes=[
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), -theta, np.log(1 + x)),
            "The exponent is θ + 1, and its 1 is lost. It must go into b or into ln α.",
        ),
        Mistake(
            lambda x, theta: (-np.log(1 + x), np.log(theta), -theta - 1, np.log(1 + x)),
            "The 1 of θ + 1 is counted twice: once in b and once in ln α.",
        ),
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), theta + 1, np.log(1 + x)),
            "A minus sign is missing: (1 + x)^(θ + 1) is in the denominator.",
        ),
        Mistake(
            lambda x, theta: (-np.log(1 + x), np.log(theta), theta, np.log(1 + x)),
            "b has the wrong sign. The density falls as x grows, so b times c must be negative.",
        ),
        Mistake(
            lambda x, theta: (0 * x, theta, -theta - 1, np.log(1 + x)),
            "a stands inside the exponential. To give the factor θ, it must be ln θ.",
        ),
        Mistake(
            lambda x, theta: (np.ones(len(x)), np.log(theta), -theta - 1, np.log(1 + x)),
            "α = 1 is right, but the function returns ln α, and ln 1 = 0.",
        ),
        Mistake(
            lambda x, theta: (1 / (1 + x), np.log(theta), -theta, np.log(1 + x)),
            "The first part is α itself. Return its logarithm.",
        ),
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), -theta - 1, 1 + x),
            "(1 + x)^b is exp[b ln(1 + x)], so c needs a logarithm.",
        ),
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), -(theta + 1) * np.log(1 + x), x),
            "One of your parts combines `x` with `theta`. Return b and c apart, unmultiplied.",
        ),
    ],
    also_right=[
        lambda x, theta: (0, np.log(theta), -(theta + 1), np.log1p(x)),
        lambda x, theta: [np.ones(len(x)), np.log(theta) - 1, (theta + 1) / 2, -2 * np.log1p(x)],
    ],
)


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

MEMBERS = Choice(
    id="8.5",
    title="Member or not?",
    letters="abcde",
    solution="ace",
    why="c(x) is ln x in (a), x in (c) and |x| in (e). In (b) the support moves with θ. In (d), θ "
    "is caught inside the absolute value, where it cannot be parted from x.",
    hints=[
        "There are two tests. Is the support free of θ? Does ln p sort into the three piles?",
        "c(x) may be any function, even one with a kink, so long as it holds no θ. An `e` in the "
        "formula proves nothing, and nor does the lack of one.",
    ],
    mistakes=[
        Mistake("a", "One is missing. A power hides an exponential: x^θ = exp(θ ln x)."),
        Mistake("b", "The logarithm of (b) sorts well, but its support begins at θ."),
        Mistake("c", "One is missing. Counts can be members too, and α(x) may be any function."),
        Mistake(
            "d",
            "In (d), |x − θ| is no finite sum of products b(θ) c(x): its kink moves with θ.",
        ),
        Mistake("e", "One is missing. An absolute value does no harm if θ stays outside it."),
    ],
)

MODEL = Choice(
    id="8.6",
    title="Choose a model and defend it",
    letters="abcde",
    solution="d",
    why="The mixture is two means, two variances and a weight, and scores −1.09 against the "
    "window's −1.07. Fitting it needs all the data, but using it does not. The kNN score does not "
    "count: only curves of area 1 can be compared by likelihood.",
    hints=[
        "Count the numbers that each model needs in order to compute its curve.",
        "Which data must a fair comparison use? And what did lesson 06 find about the area under "
        "the kNN density?",
    ],
    mistakes=[
        Mistake(
            "a",
            "The kNN estimate has infinite area, and any curve scores higher if you lift it. It "
            "gives no probabilities, and it needs all 136 samples.",
        ),
        Mistake(
            "b",
            "Sufficient means that nothing about θ is lost if the data are normal. These are not, "
            "and the two modes are lost.",
        ),
        Mistake(
            "c",
            "The defence fails. A mixture of fifty would fit the training data better still. "
            "What would show that it is worse?",
        ),
        Mistake("e", "The window estimate is a sum over the samples, so it needs all 136 of them."),
    ],
)

EXERCISES = [FORM, RAYLEIGH, MULTIVARIATE, GAMMA, MEMBERS, MODEL]
