"""The exercises of lesson 07, sufficient statistics: its two questions, and the order of all."""

from nnlib.exercises.lesson07_likelihood import MAXIMUM, SPLIT
from nnlib.exercises.lesson07_merge import MERGE
from nnlib.exercises.lesson07_posterior import G_BAR, PREDICTIVE
from nnlib.exercises.records import Choice, Mistake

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
        Mistake("b", "Your list is too short. What stands in the exponents of the likelihood?"),
        Mistake(
            "c",
            "(c) cannot tell 51 heads from 99, and those point to very different values of θ.",
        ),
        Mistake(
            "d",
            "Your list is too short. Sufficient means that nothing is lost. It does not mean "
            "that anything is saved.",
        ),
        Mistake(
            "e",
            "Your list is too short. If a sufficient statistic can be computed from another "
            "statistic and n, that other one is sufficient too.",
        ),
        Mistake(
            "f",
            "(f) is 1 both for a single head and for 50 heads that alternate with tails, and "
            "their likelihoods peak far apart.",
        ),
    ],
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
