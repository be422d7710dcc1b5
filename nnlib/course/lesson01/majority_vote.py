"""Exercise 1.3: The vote."""

from collections import Counter
from typing import Any

import numpy as np

from nnlib.arrays import Labels
from nnlib.exercises.records import Cases, Code, Mistake

NAMES = np.array(["A", "B", "C"])


def majority_vote(labels: Labels) -> Any:
    """labels is an array of shape (k,). Return the label that occurs most often."""
    names, counts = np.unique(labels, return_counts=True)
    return names[np.argmax(counts)]


def _vote_cases(rng: np.random.Generator) -> Cases:
    yield (np.array(["A", "B", "B"]),)
    yield (np.array([7, 7, 4]),)
    yield (np.array(["C", "A", "B", "A", "D"]),)
    yield (np.array([9, 3, 5, 9, 4]),)
    for k in rng.integers(5, 12, 12):
        yield (rng.choice(NAMES, k),)
        yield (rng.choice([-1, 4, 7, 9], k),)


def _is_winner(got: Any, labels: Labels) -> bool:
    counts = Counter(labels.tolist())
    return np.ndim(got) == 0 and counts[np.asarray(got).item()] == max(counts.values())


EXERCISE = Code(
    id="1.3",
    title="The vote",
    section="Step three: the vote",
    solution=majority_vote,
    cases=_vote_cases,
    accepts=_is_winner,
    why="`np.unique` lists the labels and their counts in the same order, so the position of the "
    "largest count is also the position of the winner.",
    hints=[
        "First count how often each label occurs. Then find the label with the largest count.",
        "`names, counts = np.unique(labels, return_counts=True)` does the counting.",
        "`np.argmax(counts)` is a position. Use it to pick from `names`.",
    ],
    mistakes=[
        Mistake(
            lambda labels: max(Counter(labels).values()),
            "This is the winner's number of votes. Return the label that got them.",
            name="count-for-label",
        ),
        Mistake(
            lambda labels: np.unique(labels, return_counts=True)[1].argmax(),
            "This is the winner's position in the list of distinct labels. Look the label up.",
            name="position-for-label",
        ),
        Mistake(
            lambda labels: labels[np.unique(labels, return_counts=True)[1].argmax()],
            "You looked up the position of the top count in `labels`. It is a position in the list "
            "of distinct labels.",
            name="position-in-the-wrong-list",
        ),
        Mistake(
            lambda labels: max(labels),
            "This is the label that sorts last. Compare the labels by their counts.",
            name="label-that-sorts-last",
        ),
        Mistake(
            lambda labels: labels[0],
            "This is the first label, which is the 1-NN rule. All k labels must vote.",
            name="nearest-label-alone",
        ),
        Mistake(
            lambda labels: np.bincount(labels).argmax(),
            "`np.bincount` counts only whole numbers from 0 up. Labels may be words, or negative.",
            name="bincount-on-any-labels",
        ),
        Mistake(
            lambda labels: min(labels),
            "This is the label that sorts first. `np.unique` orders the labels by name, not "
            "by their counts.",
            name="label-that-sorts-first",
        ),
        Mistake(
            lambda labels: next((c for c in labels if np.mean(labels == c) > 0.5), None),
            "You ask for more than half of the votes. With three or more labels, the one that "
            "occurs most often may have fewer.",
            name="more-than-half",
        ),
    ],
    also_right=[lambda labels: Counter(labels[::-1].tolist()).most_common(1)[0][0]],
)
