"""The exercises of lesson 07, sufficient statistics: solutions, cases and known mistakes."""

import numpy as np
from scipy import special, stats

from nnlib.arrays import Vector
from nnlib.exercises.records import Cases, Choice, Code, Mistake

Summary = tuple[int, float, float]  # n, mean, variance

SUFFICIENT = Choice(
    id="7.1",
    title="Which statistics are sufficient?",
    letters="abcdef",
    solution="bde",
    why="With t heads the likelihood is θ^t (1 − θ)^(100 − t), with h = 1. So a statistic is "
    "sufficient if t can be worked out from it. The whole list qualifies, but saves nothing: we "
    "look for a sufficient statistic that is small.",
    hints=[
        "Multiply the 100 probabilities together. What about the tosses does the product need?",
        "For each option, ask whether you could compute the likelihood from it and n alone. The "
        "definition does not ask that a statistic be short.",
    ],
    mistakes=[
        Mistake("a", "(a) leaves out 99 tosses, and each would change your opinion about θ."),
        Mistake("b", "One is missing. Multiply out the likelihood: what stands in the exponents?"),
        Mistake(
            "c",
            "(c) cannot tell 51 heads from 99, and those point to very different values of θ.",
        ),
        Mistake(
            "d",
            "One is missing. Sufficient means that nothing is lost. It does not mean that "
            "anything is saved.",
        ),
        Mistake(
            "e",
            "One is missing. If a sufficient statistic can be computed from another statistic "
            "and n, that other one is sufficient too.",
        ),
        Mistake(
            "f",
            "(f) is 1 both for a single head and for 50 heads that alternate with tails, and "
            "their likelihoods peak far apart.",
        ),
    ],
)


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


def g_bar(log_g: Vector, grid: Vector) -> Vector:
    """log_g (m,) holds ln g at the evenly spaced values in grid (m,). Return g-bar, shape (m,)."""
    g = np.exp(log_g - np.max(log_g))  # g divided by its peak, a factor that cancels below
    step = grid[1] - grid[0]
    return g / (np.sum(g) * step)


def _g_bar_cases(rng: np.random.Generator) -> Cases:
    # g is next to nothing at both ends, so that the trapezoid rule is right too.
    yield np.array([-99.0, 0, 0, -99]), np.array([1.0, 3, 5, 7])
    yield np.array([-99.0, -1, 0, -1, -99]), np.array([0.5, 1, 1.5, 2, 2.5])
    for level in [0] * 14 + [-5000, -900, 2000]:
        log_g = level + np.array([-99.0, *rng.integers(-6, 3, rng.integers(3, 7)), -99])
        yield log_g, rng.integers(1, 5) + rng.choice([0.1, 0.25, 2]) * np.arange(len(log_g))


G_BAR = Code(
    id="7.5",
    title="ḡ on a grid",
    solution=g_bar,
    cases=_g_bar_cases,
    why="A constant factor in g cancels in ḡ, just as h did. So we may subtract the largest ln g "
    "first, which puts the peak at 1. Dividing by sum times step then makes the area 1.",
    hints=[
        "First get it right for small numbers: undo the logarithm, then divide by the area. The "
        "step is `grid[1] - grid[0]`.",
        "Multiplying g by a constant does not change ḡ. What does that allow you to do to ln g?",
        "Subtract `log_g.max()` before `np.exp`.",
    ],
    mistakes=[
        Mistake(
            lambda log_g, grid: special.softmax(log_g),
            "Your values sum to 1, but a density has area 1. Divide by the step as well.",
        ),
        Mistake(
            lambda log_g, grid: np.exp(log_g) / (np.exp(log_g).sum() * (grid[1] - grid[0])),
            "Right on paper, but `np.exp` gives 0 or infinity when ln g is far from 0. Shift ln g "
            "first: a constant factor in g cancels.",
        ),
        Mistake(
            lambda log_g, grid: special.softmax(log_g) * (grid[1] - grid[0]),
            "You multiplied by the step. It belongs in the denominator: `g / (g.sum() * step)`.",
        ),
        Mistake(
            lambda log_g, grid: np.exp(log_g - log_g.max()),
            "The peak is now 1. It is the area that must be 1.",
        ),
        Mistake(
            lambda log_g, grid: log_g / (log_g.sum() * (grid[1] - grid[0])),
            "You normalised ln g. Go back to g with `np.exp` first.",
        ),
        Mistake(
            lambda log_g, grid: special.softmax(log_g) * len(grid) / np.ptp(grid),
            "Your step is the range divided by m. Between m points there are m − 1 steps.",
        ),
    ],
    also_right=[lambda log_g, grid: (g := special.softmax(log_g)) / np.trapezoid(g, grid)],
)


def archer_predictive(x: int, posterior: Vector, grid: Vector) -> float:
    """x is a whole number. posterior (m,) is a density at the thetas in grid (m,). Return P(x)."""
    given_theta = (x + 1) * grid**x * (1 - grid) ** 2  # P(x | theta) for each theta
    step = grid[1] - grid[0]
    return np.sum(given_theta * posterior) * step


def _predictive_cases(rng: np.random.Generator) -> Cases:
    yield 1, np.array([0.0, 2, 2, 0, 0]), np.linspace(0, 1, 5)
    yield 0, np.array([0.0, 1, 0, 3, 0]), np.linspace(0, 1, 5)
    for m in rng.choice([6, 9, 11], 18):
        heights = np.array([0, *rng.integers(1, 9, m - 2), 0])
        yield int(rng.integers(1, 7)), heights * (m - 1) / heights.sum(), np.linspace(0, 1, m)


def _archer(x: int, theta: Vector) -> Vector:
    return (x + 1) * theta**x * (1 - theta) ** 2


PREDICTIVE = Code(
    id="7.6",
    title="The predictive density",
    solution=archer_predictive,
    cases=_predictive_cases,
    why="`posterior * step` is the probability of each θ on the grid. Each θ gives its own "
    "P(x | θ), and the prediction is their weighted mean. No score sheet is needed.",
    hints=[
        "The integral runs over θ, and x stays fixed. Compute P(x | θ) for the whole grid at once.",
        "Multiply that by the posterior, add up, and multiply by the step.",
    ],
    mistakes=[
        Mistake(
            lambda x, posterior, grid: _archer(x, grid) @ posterior,
            "The step is missing. The posterior is a density, so a sum needs the dθ.",
        ),
        Mistake(
            lambda x, posterior, grid: _archer(x, grid[np.argmax(posterior)]),
            "You plugged in the most probable θ. Ask every θ, and weigh its answer.",
        ),
        Mistake(
            lambda x, posterior, grid: _archer(x, grid @ posterior / posterior.sum()),
            "You averaged θ and plugged that in. Average the probabilities P(x | θ) instead.",
        ),
        Mistake(
            lambda x, posterior, grid: _archer(x, grid).sum() * (grid[1] - grid[0]),
            "Every θ has the same weight here, as before any data. Multiply by the posterior.",
        ),
        Mistake(
            lambda x, posterior, grid: archer_predictive(x, posterior, grid) / (x + 1),
            "The factor x + 1 is missing. It cancels in the posterior, but a prediction is about "
            "x, and needs the whole of P(x | θ).",
        ),
        Mistake(
            lambda x, posterior, grid: stats.poisson.pmf(x, grid) @ posterior / posterior.sum(),
            "The method is right, but these are Poisson probabilities. Use the archer's.",
        ),
    ],
    also_right=[lambda x, posterior, grid: np.trapezoid(_archer(x, grid) * posterior, grid)],
)

SMOKE = Choice(
    id="7.7",
    title="What went up in smoke?",
    letters="abcd",
    solution="b",
    why="s is sufficient for θ within the model. Whether the model is right is another question, "
    "and its evidence is in the detail that he burnt: 122 scattered deaths and one disaster of "
    "122 have the same s. Check the fit first, and burn afterwards.",
    hints=[
        "Three of the requests can be met from g(s, θ). Which is not a question about θ at all?",
        "Think of the first experiment. What did the records show that their curve did not?",
    ],
    mistakes=[
        Mistake("a", "He can: equation (1) holds for every prior, and needs only g. Use a grid."),
        Mistake(
            "c",
            "He can. He has lost h, and so the likelihood itself, but h cancels in a ratio.",
        ),
        Mistake(
            "d",
            "He can: average P(0 | θ)² over the posterior, which he gets from s.",
        ),
    ],
)

EXERCISES = [SUFFICIENT, SPLIT, MAXIMUM, MERGE, G_BAR, PREDICTIVE, SMOKE]
