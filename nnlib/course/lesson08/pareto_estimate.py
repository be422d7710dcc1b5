"""Exercise 8.7: An estimate at the edge."""

import numpy as np

from nnlib.arrays import Vector
from nnlib.exercises.records import Cases, Code, Mistake


def pareto_estimate(x: Vector) -> tuple[float, float]:
    """x (n,) holds positive samples. Return the maximum-likelihood (theta1, theta2)."""
    theta1 = np.min(x)  # the likelihood rises with theta1, until a sample leaves the support
    theta2 = 1 / np.mean(np.log(x / theta1))  # from 1 / theta2 + ln theta1 - <ln x> = 0
    return theta1, theta2


def _income_cases(rng: np.random.Generator) -> Cases:
    yield (np.array([4.0, 2, 8]),)
    for start, n in rng.integers((2, 4), (40, 9), size=(18, 2)):
        yield (start * (1 + rng.pareto(2, n)).round(3),)


EXERCISE = Code(
    id="8.7",
    title="An estimate at the edge",
    section="When the support moves",
    solution=pareto_estimate,
    cases=_income_cases,
    ready_made=["scipy.stats.*.fit"],
    why="For θ₁ ≤ min x, the mean log-likelihood is ln θ₂ + θ₂ ln θ₁ − (θ₂ + 1)⟨ln x⟩. It rises "
    "with θ₁ whatever θ₂ is, so θ₁ goes to the edge. The support does not depend on θ₂, so a "
    "derivative finds that one.",
    hints=[
        "Write the log-likelihood, and beside it the condition under which it holds.",
        "Does it rise or fall with θ₁? How far can θ₁ go before a sample becomes impossible?",
        "Put that θ₁ in. Then set the derivative with respect to θ₂ to zero.",
    ],
    mistakes=[
        Mistake(
            lambda x: (np.max(x), 1 / np.mean(np.log(x / np.max(x)))),
            "With this θ₁ the other samples lie outside the support. Here θ₁ is its lower end.",
            name="wrong-end-of-the-support",
        ),
        Mistake(
            lambda x: (np.min(x), 1 / np.mean(np.log(x))),
            "θ₁ is right. The factor θ₁ to the power θ₂ holds θ₂ too, so it adds a term to the "
            "derivative.",
            name="term-lost-from-the-derivative",
        ),
        Mistake(
            lambda x: (np.min(x), 1 / np.log(np.mean(x) / np.min(x))),
            "θ₁ is right. The statistic is the mean of ln x, not the logarithm of the mean.",
            name="log-of-the-mean",
        ),
        Mistake(
            lambda x: (np.min(x), 1 / np.sum(np.log(x / np.min(x)))),
            "θ₁ is right. Each of the n samples brings a factor θ₂, so an n is missing.",
            name="sum-for-mean",
        ),
    ],
    also_right=[lambda x: (min(x), len(x) / sum(np.log(x) - np.log(min(x))))],
)
