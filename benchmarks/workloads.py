"""Each row of the tables: its data, our call, the peers, and a check by direct computation."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import numpy as np
from numpy.testing import assert_allclose, assert_array_equal
from scipy.spatial.distance import cdist
from scipy.special import logsumexp

import nnlib
from benchmarks import peers
from benchmarks.peers import K_MAX, K
from nnlib import BruteForce, KDTree
from nnlib.textbook.knn import classify_nearest


@dataclass(frozen=True)
class Workload:
    name: str
    data: Callable  # from a multiple of the points to two arrays: X and the queries, or X and y
    ours: Callable
    peers: dict[str, Callable]
    check: Callable  # takes the two arrays and our result
    target: float
    growth: str = "n: 10"  # how the algorithm's work grows, and by what at ten times the points


def uniform(rng, n, d):
    return rng.random((n, d))


def normal(rng, n, d):
    return rng.normal(size=(n, d))


def clustered(rng, n, d):
    cluster = rng.integers(50, size=n)
    spreads = rng.uniform(0.002, 0.03, (50, 1))
    return rng.random((50, d))[cluster] + spreads[cluster] * normal(rng, n, d)


def binary(rng, n, d):
    return rng.integers(2, size=(n, d), dtype=np.uint8).astype(float)


def far_clusters(rng, n, d):
    return normal(rng, n, d) + 1e4 * normal(rng, 5, d)[rng.integers(5, size=n)]


def with_outlier(rng, n, d):
    points = normal(rng, n, d)
    points[0] = 1e12
    return points


AWKWARD = {
    "far-apart clusters": far_clusters,
    "offset of 1.7e9": lambda rng, n, d: normal(rng, n, d) + 1.7e9,
    "outlier at 1e12": with_outlier,
    "20 distinct points": lambda rng, n, d: normal(rng, 20, d)[rng.integers(20, size=n)],
    "ties on a grid": lambda rng, n, d: rng.integers(2 if d > 8 else 60, size=(n, d)).astype(float),
    "ties in sparse rows": lambda rng, n, d: np.ceil(uniform(rng, n, d) - 1 + 2.5 / d),
}


def sample(draw, n, d, m):
    def data(multiple):
        points = draw(np.random.default_rng(0), n * multiple + m, d)
        return points[:-m], points[-m:]

    return data


def digits(multiple):
    """The training digits. For more of them, copies with a little noise."""
    data = nnlib.datasets.load("digits_train")
    X, y = np.tile(data.X, (multiple, 1)), np.tile(data.y, multiple)
    X[len(data.X) :] += np.random.default_rng(0).integers(-2, 3, X[len(data.X) :].shape)
    return X, y


def some_rows(Q):
    return np.linspace(0, len(Q) - 1, 25).astype(int)


def search(name, index, draw, n, d, m, rivals, target, metric="euclidean"):
    def ours(X, Q):
        return index(X, metric=metric).query(Q, K)

    def check(X, Q, result):
        for i in some_rows(Q):
            direct = cdist(Q[[i]], X, metric.replace("manhattan", "cityblock"))[0]
            direct = np.round(direct * d) if metric == "hamming" else direct
            nearest = np.argsort(direct, kind="stable")[:K]
            assert_array_equal(result[1][i], nearest)
            assert_allclose(result[0][i], direct[nearest], rtol=1e-13)

    name = f"{name}, {n:,} × {d}, {m:,} queries"
    growth = "n log n: 12" if index is KDTree else "n: 10"
    return Workload(name, sample(draw, n, d, m), ours, rivals, check, target, growth)


def log_density(X, Q):
    return nnlib.ParzenDensity("scott").fit(X).score_samples(Q)


def check_density(X, Q, result):
    n, d = X.shape
    h, rows = X.std(axis=0, ddof=1) * n ** (-1 / (d + 4)), some_rows(Q)
    sums = logsumexp(-cdist(Q[rows] / h, X / h, "sqeuclidean") / 2, axis=1)
    assert_allclose(result[rows], sums - np.log(n * np.prod(h * np.sqrt(2 * np.pi))), atol=1e-11)


def check_errors(X, y, result):
    """Count the votes from all the distances. Tied votes leave a narrow range for the error."""
    distances = cdist(X, X) + np.diag(np.full(len(X), np.inf))
    classes, ordered = y[:, None] == np.unique(y), np.sort(distances, axis=1)
    for k in (1, 5, K_MAX):
        radius = ordered[:, [k - 1]]
        inside, edge = ((at * 1.0) @ classes for at in (distances < radius, distances == radius))
        left = k - inside.sum(axis=1, keepdims=True)
        votes = inside + edge * left / edge.sum(axis=1, keepdims=True)
        top = np.isclose(votes, votes.max(axis=1, keepdims=True))
        surely, perhaps = ~top[classes], (top & ~classes).any(axis=1)
        assert surely.mean() - 1e-12 <= result[k - 1] <= perhaps.mean() + 1e-12


def three_classes(X):
    return np.arange(len(X)) % 3


def vote(name, draw, n, d, m, k=5):
    def ours(X, Q):
        return nnlib.KNNClassifier(k).fit(X, three_classes(X)).predict(Q)

    def check(X, Q, result):
        for i in some_rows(Q)[::5]:
            assert result[i] == classify_nearest(X, three_classes(X), Q[i], k)

    name = f"Classifier, {name}, {n:,} × {d}, {m:,} queries"
    return Workload(
        name, sample(draw, n, d, m), ours, peers.classifiers(k, three_classes), check, 1
    )


def sparse_counts(share):
    return lambda rng, n, d: rng.integers(1, 4, (n, d)) * (uniform(rng, n, d) < share) * 1.0


def plain(metric, draw, d):
    rivals = peers.neighbours(algorithm="brute", metric=metric)
    return search(metric.title(), BruteForce, draw, 50_000, d, 500, rivals, 4, metric)


SPEED = [
    search("KD-tree, uniform", KDTree, uniform, 10**6, 3, 10**5, peers.TREES, 2.5),
    search("KD-tree, clustered", KDTree, clustered, 10**6, 3, 10**5, peers.TREES, 2.5),
    search("KD-tree, uniform", KDTree, uniform, 10**5, 8, 10**4, peers.TREES, 1.5),
    search("KD-tree, clustered", KDTree, clustered, 10**5, 8, 10**4, peers.TREES, 1.5),
    search("Brute force", BruteForce, normal, 50_000, 64, 2000, peers.FAISS, 1.3),
    search("Brute force", BruteForce, normal, 20_000, 784, 2000, peers.FAISS, 1.1),
    plain("manhattan", normal, 64),
    plain("hamming", binary, 256),
    *(
        Workload(
            f"Gaussian log density, 20,000 × {d}, 20,000 queries",
            sample(normal, 20_000, d, 20_000),
            log_density,
            peers.DENSITY,
            check_density,
            3.5,
        )
        for d in (1, 2, 8)
    ),
    Workload(
        f"Choosing k from 1 to {K_MAX} on digits",
        digits,
        partial(nnlib.loo_error_by_k, k_max=K_MAX),
        peers.GRID,
        check_errors,
        30,
        "n²: 100",
    ),
]

CLIFFS = [
    search(f"{title}, {name}", index, draw, *shape, peers.neighbours(algorithm=algorithm), 1)
    for title, index, algorithm, large in [
        ("Brute force", BruteForce, "brute", (50_000, 64, 1000)),
        ("KD-tree", KDTree, "kd_tree", (200_000, 3, 10_000)),
    ]
    for name, draw, shape in [
        *((name, draw, large) for name, draw in AWKWARD.items()),
        ("a small call", normal, (100, 3, 10)),
    ]
]
CLIFFS += [
    vote("20 distinct points", AWKWARD["20 distinct points"], 50_000, 3, 1000),
    vote("ties on a grid", AWKWARD["ties on a grid"], 50_000, 3, 10_000),
    vote("counts, 1% non-zero", sparse_counts(0.01), 5000, 300, 1000),
    vote("counts, 6% non-zero", sparse_counts(0.06), 5000, 300, 1000),
    vote("k = 5", normal, 342, 2, 40_000),
    vote("k = 51", normal, 342, 2, 40_000, k=51),
    vote("a small call", normal, 100, 3, 10),
    Workload(
        "Gaussian log density, a small call, 100 × 3, 10 queries",
        sample(normal, 100, 3, 10),
        log_density,
        peers.SMALL_DENSITY,
        check_density,
        1,
    ),
]

BY_NAME = {workload.name: workload for workload in SPEED + CLIFFS}
