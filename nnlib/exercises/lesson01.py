"""The exercises of lesson 01, the kNN classifier: solutions, cases and known mistakes."""

from collections import Counter
from typing import Any

import numpy as np

from nnlib.arrays import Indices, Labels, Matrix, Vector
from nnlib.exercises.records import Cases, Choice, Code, Mistake, Number

NAMES = np.array(["A", "B", "C"])


def distances_to(X: Matrix, query: Vector) -> Vector:
    """X has shape (n, d) and query has shape (d,). Return the n distances."""
    differences = X - query  # shape (n, d)
    return np.sqrt(np.sum(differences**2, axis=1))


def _distance_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[4.0, 5], [1, 3], [-2, 5]]), np.array([1.0, 1])
    for n, d in [(8, 1), *rng.integers((5, 2), (9, 6), size=(18, 2))]:
        yield rng.integers(-9, 10, (n, d)).astype(float), rng.integers(1, 10, d).astype(float)


DISTANCES = Code(
    id="1.1",
    title="Distances to a query",
    solution=distances_to,
    cases=_distance_cases,
    why="`X - query` subtracts the query from every row. Summing the squares along `axis=1` adds "
    "up the features and leaves one number for each row.",
    hints=[
        "Follow the formula from the inside out: subtract, square, sum, take the root.",
        "`X - query` has shape (n, d). You need n sums, so the feature axis must go.",
        "`np.sum(..., axis=1)` sums each row. Put `(X - query) ** 2` in it and `np.sqrt` round it.",
    ],
    mistakes=[
        Mistake(
            lambda X, query: ((X - query) ** 2).sum(axis=1),
            "This is the squared distance: the square root is missing.",
        ),
        Mistake(
            lambda X, query: np.linalg.norm(X - query),
            "You summed over the whole table and got one number. Sum each row with `axis=1`.",
        ),
        Mistake(
            lambda X, query: np.linalg.norm(X - query, axis=0),
            "You summed down the columns and got one number for each feature. `axis=1` gives one "
            "for each sample.",
        ),
        Mistake(
            lambda X, query: np.abs(X - query).sum(axis=1),
            "You added up the sizes of the differences. That is the Manhattan distance of lesson "
            "02. Square each difference, and take the root after the sum.",
        ),
        Mistake(
            lambda X, query: np.abs((X - query).sum(axis=1)),
            "You summed before squaring, so differences of opposite sign cancel. Square first.",
        ),
        Mistake(
            lambda X, query: np.abs(X - query),
            "These are the differences in each feature. Sum their squares before the root.",
        ),
        Mistake(
            lambda X, query: np.hypot(X[:, 0] - query[0], X[:, 1] - query[1]),
            "This uses exactly two features. Sum over all the columns, however many there are.",
        ),
        Mistake(
            lambda X, query: (X - query) ^ 2,
            "In Python `^` is not a power. Write `** 2`.",
        ),
    ],
    also_right=[lambda X, query: [float(np.linalg.norm(row - query)) for row in X]],
)


def k_nearest(distances: Vector, k: int) -> Indices:
    """distances is an array of shape (n,). Return k positions, the nearest first."""
    return np.argsort(distances)[:k]


def _nearest_cases(rng: np.random.Generator) -> Cases:
    yield np.array([7.0, 2, 9, 4]), 2
    yield np.array([3.0, 1, 8, 1, 5]), 3
    yield np.array([6.0, 0, 8, 3, 5]), 5
    for n in rng.integers(6, 13, 16):
        yield rng.integers(0, 40, n) / 2, int(rng.integers(1, n))
    yield rng.random(900), 400  # long enough that argpartition leaves its k unsorted


def _are_nearest(got: Any, distances: Vector, k: int) -> bool:
    rows = np.asarray(got)
    valid = rows.shape == (k,) and rows.min() >= 0 and len(set(rows)) == k
    return valid and np.array_equal(distances[rows], np.sort(distances)[:k])


NEAREST = Code(
    id="1.2",
    title="The k nearest",
    solution=k_nearest,
    cases=_nearest_cases,
    accepts=_are_nearest,
    why="`argsort` lists the positions from the smallest value to the largest, so its first k "
    "entries are the rows of the k nearest.",
    hints=[
        "Sorting the distances forgets which row each came from. Lesson 00 has a function that "
        "returns positions.",
        "`np.argsort(distances)` puts all n positions in order. Slice off the first k.",
    ],
    mistakes=[
        Mistake(
            lambda distances, k: np.sort(distances)[:k],
            "These are the k smallest distances. The vote needs their positions: use `argsort`.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[-k:],
            "These are the k farthest. `argsort` puts the smallest first, so slice from the start.",
        ),
        Mistake(
            lambda distances, k: np.argsort(-distances)[:k],
            "You sorted from large to small, which puts the farthest sample first.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[: k - 1],
            "That is one too few. The slice `[:k]` already stops before position k.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances)[1 : k + 1],
            "You skipped the nearest sample. Positions start at 0.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances[:k]),
            "You cut the list before sorting it, so only the first k rows took part. Sort first.",
        ),
        Mistake(
            lambda distances, k: np.argsort(distances),
            "These are all n positions, in the right order. Keep only the first k.",
        ),
        Mistake(
            lambda distances, k: [list(distances).index(d) for d in sorted(distances)[:k]],
            "When two distances are equal you return the same row twice: `index` always finds the "
            "first. Sort the positions themselves.",
        ),
    ],
    also_right=[lambda D, k: sorted(range(len(D)), key=lambda i: (D[i], -i))[:k]],
)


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


VOTE = Code(
    id="1.3",
    title="The vote",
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
        ),
        Mistake(
            lambda labels: np.unique(labels, return_counts=True)[1].argmax(),
            "This is the winner's position in the list of distinct labels. Look the label up.",
        ),
        Mistake(
            lambda labels: labels[np.unique(labels, return_counts=True)[1].argmax()],
            "You looked up the position of the top count in `labels`. It is a position in the list "
            "of distinct labels.",
        ),
        Mistake(
            lambda labels: max(labels),
            "This is the label that sorts last. Compare the labels by their counts.",
        ),
        Mistake(
            lambda labels: labels[0],
            "This is the first label, which is the 1-NN rule. All k labels must vote.",
        ),
        Mistake(
            lambda labels: np.bincount(labels).argmax(),
            "`np.bincount` counts only whole numbers from 0 up. Labels may be words, or negative.",
        ),
        Mistake(
            lambda labels: Counter(labels).most_common(1)[0],
            "This is the pair of label and count. Return the label alone.",
        ),
        Mistake(
            lambda labels: labels.count(labels[0]),
            "Only lists have `.count`, and `labels` is an array. Use `list(labels)`.",
        ),
    ],
    also_right=[lambda labels: Counter(labels[::-1].tolist()).most_common(1)[0][0]],
)


def knn_predict(X: Matrix, y: Labels, Q: Matrix, k: int) -> Labels:
    """X (n, d) and y (n,) are the stored samples. Return the m labels of the queries Q (m, d)."""
    predictions = []
    for query in Q:
        rows = k_nearest(distances_to(X, query), k)
        predictions.append(majority_vote(y[rows]))
    return np.array(predictions)


def _has_tie(X: Matrix, y: Labels, query: Vector, k: int) -> bool:
    distances = np.append(np.sort(distances_to(X, query)), np.inf)
    votes = Counter(y[k_nearest(distances_to(X, query), k)]).most_common(2)
    return distances[k - 1] == distances[k] or (len(votes) == 2 and votes[0][1] == votes[1][1])


def _classifier_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[0.0], [3], [4], [9]]), np.array([*"ABBA"]), np.array([[1.0], [8]]), 1
    yield np.array([[0.0], [3], [4], [9], [11]]), np.array([*"ABBAA"]), np.array([[1.0], [8]]), 3
    for d, k in rng.integers(1, (4, 6), size=(20, 2)):
        X, y = rng.integers(0, 30, (12, d)).astype(float), rng.choice(NAMES, 12)
        Q = [q for q in rng.integers(0, 30, (40, d)).astype(float) if not _has_tie(X, y, q, k)]
        if len(Q) >= 5:
            yield X, y, np.array(Q[:5]), int(k)


CLASSIFIER = Code(
    id="1.4",
    title="The whole classifier",
    solution=knn_predict,
    cases=_classifier_cases,
    why="For each query, the distances give the rows, the rows give the labels `y[rows]`, and the "
    "labels vote. That is the whole method.",
    hints=[
        "Loop over the rows of `Q`, and collect one label for each in a list.",
        "`k_nearest` returns row numbers, but `majority_vote` takes labels. What lies between?",
        "For one query: `rows = k_nearest(distances_to(X, query), k)`, then vote on `y[rows]`.",
    ],
    mistakes=[
        Mistake(
            lambda X, y, Q, k: [majority_vote(k_nearest(distances_to(X, q), k)) for q in Q],
            "The row numbers are voting. Turn them into labels first, with `y[rows]`.",
        ),
        Mistake(
            lambda X, y, Q, k: knn_predict(X, y, Q, 1),
            "Only the nearest sample is asked, whatever k is. Pass `k` on.",
        ),
        Mistake(
            lambda X, y, Q, k: knn_predict(X, y, Q, k)[0],
            "You return the label of the first query only. Is `return` inside the loop?",
        ),
        Mistake(
            lambda X, y, Q, k: knn_predict(X, y, Q[:1], k),
            "The list holds only the first query's label. Move `return` out of the loop.",
        ),
        Mistake(
            lambda X, y, Q, k: [y[k_nearest(distances_to(X, q), k)] for q in Q],
            "These are the labels of all k neighbours. Let them vote, to get one for each query.",
        ),
        Mistake(
            lambda X, y, Q, k: distances_to(X, Q),
            "`distances_to` takes one query, and `Q` holds several. Loop over the rows of `Q`.",
        ),
    ],
    also_right=[
        lambda X, y, Q, k: [
            Counter(y[rows]).most_common(1)[0][0]
            for rows in ((Q[:, None] - X) ** 2).sum(axis=2).argsort(axis=1)[:, :k]
        ]
    ],
)


def leave_one_out_error(X: Matrix, y: Labels, k: int) -> float:
    """Return the share of the n rows that are misclassified by their k nearest other rows."""
    n, wrong = len(X), 0
    for i in range(n):
        others = np.arange(n) != i  # True for every row but i
        predicted = knn_predict(X[others], y[others], X[i : i + 1], k)[0]
        wrong += predicted != y[i]
    return wrong / n


def _loo_cases(rng: np.random.Generator) -> Cases:
    yield np.array([[0.0], [1], [3], [7], [8]]), np.array([*"AABBB"]), 1
    yield np.array([[0.0], [0], [5], [6], [8], [11]]), np.array([*"ABAAAA"]), 1
    yield np.array([[0.0], [1], [3], [8], [8], [20], [22]]), np.array([*"AAABBAA"]), 1
    for d, k in rng.integers(1, (4, 6), size=(400, 2)):
        X, y = rng.integers(0, 99, (9, d)).astype(float), rng.choice(NAMES[:2], 9)
        if d > 1 and k % 2 and rng.random() < 0.2:
            X[-1] = X[0] if k == 3 else X[-1]  # a twin
            rest = [np.arange(9) != i for i in range(9)]
            if not any(_has_tie(X[o], y[o], x, k) for o, x in zip(rest, X, strict=True)):
                yield X, y, int(k)


def _error_with(X: Matrix, y: Labels, k: int, neighbours: Any) -> float:
    """The error when `neighbours(i, distances)` gives the labels that vote on row i."""
    votes = [majority_vote(neighbours(i, distances_to(X, x))) for i, x in enumerate(X)]
    return float(np.mean(votes != y))


LEAVE_ONE_OUT = Code(
    id="1.5",
    title="The leave-one-out error",
    solution=leave_one_out_error,
    cases=_loo_cases,
    why="Row i is left out by its number, from both `X` and `y`. So it cannot vote for itself, "
    "while a twin with the same measurements still can.",
    hints=[
        "Loop over i. In each round, row i is the query and all the other rows are the table.",
        "`others = np.arange(len(X)) != i` is a mask for the table. Use it on both `X` and `y`.",
        "`knn_predict` wants its queries as rows, so pass `X[i:i + 1]` and take entry `[0]` of the "
        "result. Count how often that differs from `y[i]`, and divide by n.",
    ],
    mistakes=[
        Mistake(
            lambda X, y, k: np.mean(knn_predict(X, y, X, k) != y),
            "This is the training error: each row is still in the table, and votes for itself.",
        ),
        Mistake(
            lambda X, y, k: 1 - leave_one_out_error(X, y, k),
            "This is the accuracy. Count the rows that come out wrong.",
        ),
        Mistake(
            lambda X, y, k: len(X) * leave_one_out_error(X, y, k),
            "This is the number of mistakes. Divide it by n.",
        ),
        Mistake(
            lambda X, y, k: leave_one_out_error(X, y, k) * len(X) / (len(X) - 1),
            "You divided by n − 1. Each table has n − 1 rows, but there are n rounds.",
        ),
        Mistake(
            lambda X, y, k: _error_with(X, y, k, lambda i, D: y[k_nearest(np.delete(D, i), k)]),
            "Row i is gone from `X` but not from `y`, so the labels after it are off by one.",
        ),
        Mistake(
            lambda X, y, k: _error_with(X, y, k, lambda i, D: y[D > 0][k_nearest(D[D > 0], k)]),
            "You leave out every row with the query's measurements, so a twin goes too. Leave out "
            "row i alone, by its number.",
        ),
        Mistake(
            lambda X, y, k: _error_with(X, y, k, lambda i, D: y[D.argsort(kind="stable")[1:][:k]]),
            "You drop the first neighbour, taking it for row i itself. But a twin is at distance 0 "
            "too and may come first. Leave out row i by its number.",
        ),
        Mistake(
            lambda X, y, k: np.mean(
                [
                    np.any(knn_predict(np.delete(X, i, 0), np.delete(y, i), X[i], k)[0] != y[i])
                    for i in range(len(X))
                ]
            ),
            "`X[i]` has shape (d,), so `knn_predict` takes each of its numbers for a query. Pass a "
            "table of one row: `X[i:i + 1]`.",
        ),
    ],
    also_right=[
        lambda X, y, k: _error_with(
            X, y, k, lambda i, D: y[k_nearest(np.where(np.arange(len(X)) == i, np.inf, D), k)]
        )
    ],
)

EXTREMES = Number(
    id="1.6",
    title="The two extremes",
    solution=(0.0, 0.25, 1.0),
    decimals=2,
    why="With k = 1 each stored sample finds itself. With k = n everyone votes, A always wins, and "
    "the 50 others are wrong: that is the majority baseline. In the last table, the sample left "
    "out leaves 99 of its own class against 100, so it always loses.",
    hints=[
        "For the training error the query is still in the table. Who is its nearest neighbour? "
        "And who votes when k = n?",
        "In part 3, leave out one sample of class A, and count the votes of the 199 that remain.",
    ],
    mistakes=[
        Mistake(
            (0, 0.25, 0.5),
            "Parts 1 and 2 are right. In part 3 the vote is not a tie: the query itself is missing "
            "from its class. Count the 199 votes.",
        ),
        Mistake(
            (0, 0.25, 0),
            "Parts 1 and 2 are right. In part 3 the query's own class is one vote short. Who wins?",
        ),
        Mistake((0, 0.75, 1), "In part 2 that is the accuracy. The error counts the others."),
        Mistake(
            (0, 0.75, 0.5), "Part 2 asks for the error, not the accuracy. Then recount part 3."
        ),
        Mistake((0, 25, 100), "Those are percentages. Give shares between 0 and 1."),
    ],
    also_right=[[0, 50 / 200, 1]],
)

DIP = Choice(
    id="1.7",
    title="The dip at k = 2",
    letters="abcd",
    solution="c",
    why="If the two agree, the answer is that of k = 1. If they disagree the vote is tied, and "
    '`ties="first"` takes the lower digit. That throws away which of them is nearer, and the '
    "nearer one is right more often. A third neighbour usually breaks the tie.",
    hints=[
        "There are two cases: the two neighbours agree, or they do not. In which can the answer "
        "differ from that of k = 1?",
        "One vote each is a tie. Look at the `ties=` in the cell that made the table.",
    ],
    mistakes=[
        Mistake("a", "It is k = 1 that follows the noise most closely, and it does best here."),
        Mistake("b", "Then k = 3 would smooth more and be worse still. But k = 3 is better."),
        Mistake("d", "One vote cannot outvote one vote. What happens when it is one against one?"),
    ],
)

EXERCISES = [DISTANCES, NEAREST, VOTE, CLASSIFIER, LEAVE_ONE_OUT, EXTREMES, DIP]
