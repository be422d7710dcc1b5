"""The exercises of lesson 06, densities and posteriors. Those with code lie beside this file."""

from nnlib.exercises.lesson06_density import DENSITY, VOLUME
from nnlib.exercises.lesson06_posterior import BAYES, POSTERIOR
from nnlib.exercises.records import Choice, Mistake, Number

OTHER_PRIORS = Number(
    id="6.5",
    title="A rare disease",
    solution=(0.6, 0.0024 / 0.022),
    decimals=2,
    why="The class densities are (6/50)/V and (4/200)/V. With priors 0.02 and 0.98 the numerators "
    "are 0.0024/V and 0.0196/V, which gives 0.11. The vote says ill, but in the population this "
    "person is probably healthy. The plain vote assumes that the table has the true priors.",
    hints=[
        "For part 2, go back one step in the derivation: keep each class's density (kᵢ/nᵢ)/V, and "
        "put in the new priors.",
        "The two numerators are 0.02 · (6/50)/V and 0.98 · (4/200)/V. V cancels as before.",
    ],
    mistakes=[
        Mistake(
            (0.6, 0.012 / (0.012 + 0.392)),
            "Part 1 is right. In part 2 you weighted the votes 6 and 4, which still carry the "
            "table's priors. Divide each by the size of its class first.",
        ),
        Mistake((0.6, 0.6), "Part 1 is right. In part 2 the priors no longer cancel against nᵢ."),
        Mistake(
            (0.6, 0.12 / 0.14),
            "Part 1 is right. In part 2 you compared the two densities alone, as if the priors "
            "were equal. Multiply each by its prior.",
        ),
        Mistake(
            (0.6, 0.0024),
            "Part 1 is right. In part 2 that is the numerator. Divide by the sum of both.",
        ),
        Mistake(
            (0.6, 0.012),
            "Part 1 is right. In part 2 you multiplied a posterior by a prior. The prior belongs "
            "on the class density, and the result must be divided by the sum over both classes.",
        ),
        Mistake((0.4, 0.0196 / 0.022), "These are the probabilities of being healthy."),
        Mistake(
            (0.6, 0.06),
            "Part 1 is right. In part 2 you scaled the ill class to its new prior, but the "
            "healthy class has a new prior too. Work out both numerators, and divide by their "
            "sum.",
        ),
        Mistake(
            (0.6, 0.02),
            "Part 1 is right. In part 2 that is the prior alone. The ball still counts.",
        ),
        Mistake(
            (0.12 / 0.14, 0.0024 / 0.022),
            "Part 2 is right. In part 1 you compared the densities alone. The table's priors "
            "are 50/250 and 200/250.",
        ),
        Mistake(
            (1.2 / 4.4, 0.012 / 0.404),
            "You weighted the votes 6 and 4 by the priors. But the votes already carry the "
            "table's priors. A prior belongs on the class density, (kᵢ/nᵢ)/V.",
        ),
        Mistake((60, 11), "Those are the right values in per cent. Give them between 0 and 1."),
    ],
    also_right=[[6 / 10, 6 / 55]],
)

BOUNDS = Number(
    id="6.6",
    title="The bound, forwards and backwards",
    solution=(0.18, 0.35, 0.2),
    decimals=2,
    why="0.1 · (2 − 0.2) = 0.18, and 0.2 · (2 − 0.25) = 0.35. In part 3, 2P*(1 − P*) must reach "
    "0.32, which needs P* ≥ 0.2. So no classifier on those features can get below 20%: to do "
    "better you need better features.",
    hints=[
        "Parts 1 and 2 use the upper bound as it stands. Mind the factor c/(c − 1).",
        "In part 3 the upper bound must be at least 0.32. Solve 2P*(1 − P*) = 0.32.",
        "The quadratic has two roots. With two classes, even guessing is wrong only half the time.",
    ],
    mistakes=[
        Mistake(
            (0.2, 0.4, 0.16),
            "That is the rough form, twice the Bayes error. Use the whole bound, with its square.",
        ),
        Mistake(
            (0.18, 0.35, 0.16),
            "Parts 1 and 2 are right. Half of 0.32 is a true lower bound, but the square gives a "
            "higher one: with P* = 0.16 the 1-NN error could be 0.27 at most.",
        ),
        Mistake((0.18, 0.32, 0.2), "Part 2 has five classes, and you used the bound for two."),
        Mistake(
            (0.18, 0.35, 0.8),
            "Parts 1 and 2 are right. In part 3 take the other root: P* cannot exceed P.",
        ),
        Mistake(
            (0.18, 0.35, 0.32),
            "Parts 1 and 2 are right. 0.32 is the largest that P* can be. Find the smallest.",
        ),
        Mistake(
            (0.18, 0.35, 2 * 0.32 * 0.68),
            "Parts 1 and 2 are right. In part 3, 0.32 is the 1-NN error P, and P* is the unknown.",
        ),
        Mistake((0.18, 0.368, 0.2), "In part 2 the factor is upside down. It is c/(c − 1) = 5/4."),
        Mistake((18, 35, 20), "Those are the right values in per cent. Give them between 0 and 1."),
    ],
)

FIXED_K = Choice(
    id="6.7",
    title="Endless data, three neighbours",
    letters="abcd",
    solution="d",
    why="The three neighbours close in on x, so each is of class 1 with probability 0.7. But they "
    "are still only three tosses of that coin. The estimate is right on average, and its variance "
    "stays at 0.7 · 0.3/3. Only a growing k removes it.",
    hints=[
        "Which values can k₁/k take when k = 3?",
        "For huge n all three neighbours lie almost at x. What decides their labels?",
    ],
    mistakes=[
        Mistake("a", "With three votes the estimate is 0, 1/3, 2/3 or 1. It is never 0.7."),
        Mistake(
            "b",
            "2/3 is the likeliest value, but it comes up in only 44% of the training sets. More "
            "data bring the neighbours nearer. Do they make their labels less random?",
        ),
        Mistake("c", "Even at x itself, 30% of the samples are of the other class."),
    ],
)

EXERCISES = [VOLUME, DENSITY, BAYES, POSTERIOR, OTHER_PRIORS, BOUNDS, FIXED_K]
