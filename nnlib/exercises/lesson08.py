"""The exercises of lesson 08, the exponential family: the common form and its limits."""

from typing import Any

import numpy as np

from nnlib.arrays import Vector
from nnlib.exercises.lesson08_estimates import GAMMA, RAYLEIGH
from nnlib.exercises.lesson08_normal import MULTIVARIATE
from nnlib.exercises.records import Cases, Choice, Code, Mistake


def common_form(x: Vector, theta: Vector) -> tuple[Vector, Vector, Vector, Vector]:
    """x is (n,) and theta (m,). Return (log_alpha, a, b, c), of shapes (n,), (m,), (m,), (n,)."""
    # ln p = ln theta - (theta + 1) ln(1 + x). No term has x alone, so alpha is 1.
    return np.zeros(len(x)), np.log(theta), -(theta + 1), np.log(1 + x)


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
    "of ln(1 + x), not the mean claim.",
    hints=[
        "Take the logarithm. A power in the denominator becomes a product with a minus sign.",
        "ln p = ln θ − (θ + 1) ln(1 + x). One term has θ alone. The other is a function of θ "
        "times a function of x.",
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
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), -theta - 1, x),
            "c is not always x. It is whatever function of x multiplies b in ln p.",
        ),
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), 1 - theta, np.log(1 + x)),
            "The minus sign covers the whole bracket: −(θ + 1) is −θ − 1.",
        ),
        Mistake(
            lambda x, theta: (0 * x, np.log(theta), np.log(1 + x), -theta - 1),
            "b and c have changed places. b is the function of θ, and comes first.",
        ),
    ],
    also_right=[
        lambda x, theta: (-np.log(1 + x), np.log(theta), -theta, np.log(1 + x)),
        lambda x, theta: (0, np.log(theta), -(theta + 1), np.log1p(x)),
        lambda x, theta: [np.ones(len(x)), np.log(theta) - 1, (theta + 1) / 2, -2 * np.log1p(x)],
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
        Mistake("a", "Your list is too short. A power hides an exponential: x^θ = exp(θ ln x)."),
        Mistake("b", "The logarithm of (b) sorts well, but its support begins at θ."),
        Mistake("c", "Your list is too short. Counts can be members too, with any α(x)."),
        Mistake(
            "d",
            "In (d), |x − θ| is no finite sum of products b(θ) c(x): its kink moves with θ.",
        ),
        Mistake("e", "Your list is too short. |x| does no harm if θ stays outside the bars."),
    ],
)

MODEL = Choice(
    id="8.6",
    title="Choose a model and defend it",
    letters="abcde",
    solution="d",
    why="The mixture is two means, two variances and a weight, and its score on unseen data is "
    "close to the window's. Fitting it needs all the data, but using it does not. The kNN "
    "score does not count: only curves of area 1 can be compared by likelihood.",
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
