"""Density estimates as the lecture states them: each one is (k/n)/V.

X has shape (n, d) and a query has shape (d,). A window takes u (m, d) and returns (m,).
"""

from collections.abc import Callable

import numpy as np
from scipy.special import gamma

from nnlib.arrays import Labels, Matrix, Vector


def ball_volume(radius: float, d: int) -> float:
    """The volume of a Euclidean ball in d dimensions."""
    return np.pi ** (d / 2) * radius**d / gamma(d / 2 + 1)


def hypercube(u: Matrix) -> Vector:
    """1 inside the cube of edge 1 around the origin, boundary included, and 0 outside."""
    return np.all(np.abs(u) <= 0.5, axis=1).astype(float)


def gaussian(u: Matrix) -> Vector:
    """The standard normal density in d dimensions."""
    d = u.shape[1]
    return (2 * np.pi) ** (-d / 2) * np.exp(-np.sum(u**2, axis=1) / 2)


def epanechnikov(u: Matrix) -> Vector:
    """A parabola over the unit ball, scaled to integrate to 1."""
    d = u.shape[1]
    return np.maximum(1 - np.sum(u**2, axis=1), 0) * (d + 2) / (2 * ball_volume(1, d))


def parzen_density(
    X: Matrix, query: Vector, h: float | Vector, window: Callable[[Matrix], Vector] = gaussian
) -> float:
    """Fix the volume V, and let the window count the samples k."""
    n, d = X.shape
    k = np.sum(window((query - X) / h))
    V = np.prod(h * np.ones(d))  # h is one number, or one for each feature
    return (k / n) / V


def loo_log_likelihood(
    X: Matrix, h: float | Vector, window: Callable[[Matrix], Vector] = gaussian
) -> float:
    """The sum of the log densities of the samples, each estimated from all the others."""
    densities = [parzen_density(np.delete(X, i, axis=0), X[i], h, window) for i in range(len(X))]
    return np.sum(np.log(densities))


def knn_density(X: Matrix, query: Vector, k: int) -> float:
    """Fix the count k, and let V be the smallest ball around the query that holds k samples."""
    n, d = X.shape
    radius = np.sort(np.linalg.norm(X - query, axis=1))[k - 1]
    return (k / n) / ball_volume(radius, d)


def knn_posterior(X: Matrix, y: Labels, query: Vector, k: int) -> Vector:
    """Each class's share of the k samples in one ball, for the classes in sorted order."""
    nearest = np.argsort(np.linalg.norm(X - query, axis=1), kind="stable")[:k]
    return np.array([np.sum(y[nearest] == label) / k for label in np.unique(y)])


def bayes_posterior(densities: Vector, priors: Vector) -> Vector:
    """Bayes' rule at one point, from each class's density there (c,) and its prior (c,)."""
    joint = densities * priors
    return joint / np.sum(joint)
