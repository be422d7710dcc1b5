"""Exercise 8.2: The Rayleigh estimate."""

import numpy as np

from nnlib.arrays import Vector
from nnlib.exercises.records import Cases, Code, Mistake


def rayleigh_estimate(x: Vector) -> float:
    """x (n,) holds positive samples. Return the maximum-likelihood theta."""
    s = np.mean(x**2)  # c(x) is x squared
    return 1 / s  # a = ln theta and b = -theta, so equation (1) is 1 / theta - s = 0


def positive_cases(rng: np.random.Generator) -> Cases:
    yield (np.array([1.0, 3]),)
    yield (np.array([1.0, 2, 8]),)
    for shape in [0.3, 0.7, 2, 5, 40] * 3:
        x = rng.gamma(shape, 3, 8).round(2) + 0.01
        if x.std() > 0.05 * x.mean():  # so that a gamma fit has a shape below 1000
            yield (x,)


EXERCISE = Code(
    id="8.2",
    title="The Rayleigh estimate",
    section="The estimate",
    solution=rayleigh_estimate,
    cases=positive_cases,
    ready_made=["scipy.stats.*.fit"],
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
            name="exponential-estimate",
        ),
        Mistake(
            lambda x: 1 / np.mean(x) ** 2,
            "You squared the mean. s is the mean of c(x): square first, then average.",
            name="squared-mean",
        ),
        Mistake(
            lambda x: np.mean(x**2),
            "That is s. Now solve equation (1) for θ.",
            name="statistic-for-estimate",
        ),
        Mistake(
            lambda x: 1 / np.sum(x**2),
            "s is a mean, not a sum: a factor n is missing.",
            name="sum-for-mean",
        ),
        Mistake(
            lambda x: 2 / np.mean(x**2),
            "This is twice too large. ln 2θ = ln 2 + ln θ has the derivative 1/θ, not 2/θ.",
            name="constant-differentiated",
        ),
        Mistake(
            lambda x: np.sqrt(np.mean(x**2) / 2),
            "That is the scale σ of other books, and of SciPy. Here θ = 1/(2σ²).",
            name="scale-of-other-books",
        ),
        Mistake(
            lambda x: 1 / (2 * np.mean(x**2)),
            "This is half the answer. The 2 in front is a constant factor, so it goes into h.",
            name="constant-kept",
        ),
        Mistake(
            lambda x: np.mean(1 / x**2),
            "You averaged one estimate for each sample. Average c(x) first, then solve for θ.",
            name="estimates-averaged",
        ),
    ],
    also_right=[lambda x: len(x) / (x @ x)],
)
