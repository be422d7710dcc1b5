"""Lesson 07: split a likelihood, maximise it, and merge two statistics."""

import numpy as np
from scipy import special

from nnlib.arrays import Vector
from nnlib.exercises.records import Cases, Code, Mistake

Summary = tuple[int, float, float]  # n, mean, variance


def split_likelihood(x: Vector, theta: float) -> tuple[float, float]:
    """x (n,) holds the hits in each round, and theta is a number. Return (ln g, ln h)."""
    n, s = len(x), np.mean(x)
    log_g = n * s * np.log(theta) + 2 * n * np.log(1 - theta)
    log_h = np.sum(np.log(x + 1))
    return log_g, log_h


def _split_cases(rng: np.random.Generator) -> Cases:
    yield np.array([1, 3]), 0.5
    yield np.array([0, 2, 4]), 0.25
    for n in rng.integers(3, 9, 18):
        yield rng.integers(1, 9, n), int(rng.integers(1, 20)) / 20
    yield rng.integers(0, 9, 900), 0.7


def _log_g(x: Vector, theta: float) -> float:
    return split_likelihood(x, theta)[0]


def _log_h(x: Vector) -> float:
    return split_likelihood(x, 0.5)[1]


SPLIT = Code(
    id="7.2",
    title="Split a likelihood",
    solution=split_likelihood,
    cases=_split_cases,
    why="The product is θ^(ns) (1 − θ)^(2n) · Π(xᵢ + 1). The first part sees the data only through "
    "the mean s, and the second holds no θ. So s is sufficient for the archer too.",
    hints=[
        "The probability has three factors. Multiply each of them over the n rounds by itself.",
        "The powers θ^xᵢ multiply to θ^(ns). How many times does (1 − θ)² occur? Which of the "
        "three products has no θ in it?",
        "g = θ^(ns) (1 − θ)^(2n). Take its logarithm on paper, and add up `np.log(x + 1)` for h.",
    ],
    mistakes=[
        Mistake(
            lambda x, theta: (_log_g(x, theta) / len(x), _log_h(x)),
            "Your ln g is n times too small. Over n rounds the exponents are ns and 2n.",
        ),
        Mistake(
            lambda x, theta: (x.sum() * np.log(theta) + 2 * np.log(1 - theta), _log_h(x)),
            "You have (1 − θ)² once. Each of the n rounds brings one, so the exponent is 2n.",
        ),
        Mistake(
            lambda x, theta: (x.sum() * np.log(theta) + len(x) * np.log(1 - theta), _log_h(x)),
            "Each round has two misses, so the exponent of 1 − θ is 2n, not n.",
        ),
        Mistake(
            lambda x, theta: (x.sum() * np.log(theta), _log_h(x) + 2 * len(x) * np.log(1 - theta)),
            "Your h holds (1 − θ)^(2n). That factor is free of x, but h must be free of θ.",
        ),
        Mistake(
            lambda x, theta: (_log_g(x, theta), np.log(np.sum(x + 1))),
            "Your ln h is the log of a sum. h is a product, so its log is the sum of the logs.",
        ),
        Mistake(
            lambda x, theta: (_log_g(x, theta), np.log(np.prod(x + 1.0))),
            "Right on paper, but the product overflows on long data. Take logs first, then add.",
        ),
        Mistake(
            lambda x, theta: (_log_g(x, theta), -special.gammaln(x + 1).sum()),
            "That is the h of the Poisson distribution. The archer's has no factorials.",
        ),
        Mistake(
            lambda x, theta: np.exp(split_likelihood(x, theta)),
            "These are g and h themselves. Return their logarithms.",
        ),
        Mistake(
            lambda x, theta: split_likelihood(x, theta)[::-1],
            "The right two numbers in the wrong order: ln g comes first.",
        ),
    ],
    also_right=[
        lambda x, theta: [
            sum(np.log(theta**hits * (1 - theta) ** 2) for hits in x),
            np.log1p(x).sum(),
        ]
    ],
)


def archer_estimate(s: float, n: int) -> float:
    """s is the mean number of hits in n rounds. Return the maximum-likelihood theta."""
    # d ln g / d theta = n s / theta - 2 n / (1 - theta) = 0, so s (1 - theta) = 2 theta.
    return s / (s + 2)


def _estimate_cases(rng: np.random.Generator) -> Cases:
    yield 6.0, 4
    yield 3.0, 5
    for n in rng.choice([4, 5, 10, 20], 18):
        yield int(rng.integers(2 * n + 1, 9 * n)) / int(n), int(n)
    yield 0.5, 8


MAXIMUM = Code(
    id="7.3",
    title="The maximum",
    solution=archer_estimate,
    cases=_estimate_cases,
    why="ns/θ = 2n/(1 − θ) gives θ = s/(s + 2). It makes sense: an average round has s hits among "
    "s + 2 shots. n cancels. It sets how sharp the peak is, not where it lies.",
    hints=[
        "Differentiate ln g = ns ln θ + 2n ln(1 − θ), and set the result to zero.",
        "The derivative of ln(1 − θ) is −1/(1 − θ). Multiply through by θ(1 − θ), and collect θ.",
    ],
    mistakes=[
        Mistake(
            lambda s, n: s,
            "θ = s is the Poisson estimate. Each family has its own, and this θ must be below 1.",
        ),
        Mistake(
            lambda s, n: s / (s + 1),
            "That is for a round that ends at the first miss. Here 1 − θ has the exponent 2n.",
        ),
        Mistake(
            lambda s, n: s / (s - 2),
            "A sign is lost. By the chain rule, the derivative of ln(1 − θ) is −1/(1 − θ).",
        ),
        Mistake(lambda s, n: 2 / (s + 2), "That is 1 − θ, her chance of missing."),
        Mistake(
            lambda s, n: s / (s + 2 * n),
            "You took s for the total number of hits. It is their mean, so the total is ns.",
        ),
        Mistake(
            lambda s, n: n * s / (n * s + 2),
            "You counted two misses in all. There are two in each of the n rounds.",
        ),
    ],
    also_right=[lambda s, n: 1 - 2 * n / (n * s + 2 * n)],
)


def merge(a: Summary, b: Summary) -> Summary:
    """a and b are tuples (n, mean, variance). Return that tuple for all the samples together."""
    (n_a, mean_a, variance_a), (n_b, mean_b, variance_b) = a, b
    n = n_a + n_b
    mean = (n_a * mean_a + n_b * mean_b) / n
    # Equation (2), with t the new mean: each part's mean squared distance from it.
    spread_a = variance_a + (mean_a - mean) ** 2
    spread_b = variance_b + (mean_b - mean) ** 2
    return n, mean, (n_a * spread_a + n_b * spread_b) / n


def _merge_cases(rng: np.random.Generator) -> Cases:
    yield (1, 0.0, 0.0), (3, 4.0, 2.0)
    yield (2, 1.0, 1.0), (6, 5.0, 3.0)
    for offset in [0.0] * 14 + [1e9] * 4:
        sizes, means, variances = (rng.choice(np.arange(2, 20), 2, replace=False) for _ in "nmv")
        yield tuple(
            (int(sizes[i]), float(offset + means[i]), float(variances[i])) for i in range(2)
        )


def _weighted(a: Summary, b: Summary, first: float, second: float) -> float:
    return (a[0] * first + b[0] * second) / (a[0] + b[0])


def _by_squares(a: Summary, b: Summary) -> Summary:
    n, mean, _ = merge(a, b)
    return n, mean, _weighted(a, b, a[2] + a[1] ** 2, b[2] + b[1] ** 2) - mean**2


def _merged_right(got: Summary, a: Summary, b: Summary) -> bool:
    n, mean, variance = merge(a, b)
    errors = np.abs(np.array(got) - [n, mean, variance])
    return np.shape(got) == (3,) and bool(np.all(errors < [1e-9, 1e-4, 1e-5 * variance]))


MERGE = Code(
    id="7.4",
    title="Merge two statistics",
    solution=merge,
    cases=_merge_cases,
    accepts=_merged_right,
    why="The new variance is the mean squared distance from the new mean. By (2), each part brings "
    "its own variance plus its mean's squared distance. Only differences of means are squared, so "
    "an offset is gone before it can do harm.",
    hints=[
        "Find n and the new mean first. The variance is then the mean of (x − new mean)² over "
        "all the samples.",
        "Equation (2), with t the new mean, gives that mean of squares for each part by itself.",
        "Combine the two results as you combined the means: weigh each by its n.",
    ],
    mistakes=[
        Mistake(
            lambda a, b: (*merge(a, b)[:2], _weighted(a, b, a[2], b[2])),
            "You averaged the variances, but each is measured about its own mean. Two tight "
            "groups far apart have a large variance together: use equation (2).",
        ),
        Mistake(
            lambda a, b: (a[0] + b[0], (a[1] + b[1]) / 2, (a[2] + b[2]) / 2),
            "You gave both parts the same weight. The one with more samples must count for more.",
        ),
        Mistake(
            lambda a, b: (*merge(a, b)[:2], a[2] + b[2]),
            "Variances add for a sum of independent variables. Here two lists are joined into one.",
        ),
        Mistake(
            _by_squares,
            "Right on paper, but this is s₂ − s₁² again, and it fails for large means. Subtract "
            "the means from each other before you square.",
        ),
        Mistake(
            lambda a, b: (*merge(a, b)[:2], (a[0] + b[0]) * merge(a, b)[2]),
            "The last number is the sum of the squared distances. Divide it by n.",
        ),
        Mistake(
            lambda a, b: (*merge(a, b)[:2], _weighted(a, b, a[2], b[2]) + (a[1] - b[1]) ** 2),
            "You added the squared distance between the two old means. Equation (2) needs the "
            "distance from each of them to the new mean.",
        ),
    ],
    also_right=[
        lambda a, b: [
            n := a[0] + b[0],
            a[1] + b[0] / n * (b[1] - a[1]),
            _weighted(a, b, a[2], b[2]) + a[0] * b[0] * ((b[1] - a[1]) / n) ** 2,
        ]
    ],
)
