"""Small differences of large terms, each computed without the subtraction that would ruin it.

They keep the gamma and beta families accurate on data whose spread is tiny beside their size.
"""

import math

import numpy as np
from numpy.polynomial.polynomial import polyval
from scipy.special import digamma, gammaln

from nnlib.families.interval import Array

LARGE = 30  # from here on, a few terms of Stirling's series are exact to the last digit


def log_gap(x: Array, centre: Array | float) -> Array:
    """t − 1 − ln t, where t = x / centre. Its mean about ⟨x⟩ is ln⟨x⟩ − ⟨ln x⟩.

    >>> f"{log_gap(np.array(1e9 + 1), 1e9):.6g}"
    '5e-19'
    """
    u = (x - centre) / centre
    near = np.abs(u) < 0.01
    v = np.where(near, u, 0)
    series = v * v * polyval(-v, 1 / np.arange(2, 9))  # u²/2 − u³/3 + ...
    return np.where(near, series, u - np.log(np.minimum(x / centre, 1e308)))  # never ∞ − ∞


def mean_log_gap(x: Array, centre: Array) -> Array:
    """The mean of `log_gap` down each column. The series is needed only if that mean is small."""
    t = (x / centre).T
    # A logarithm is dear, so one serves the product of eight values, which must stay in range.
    # Over a long column the products' roundings average out.
    if len(x) % 4096 == 0 and t.min() > 1e-30:
        logs = np.log(t.reshape(len(t), 8, -1).prod(axis=1))
    else:
        logs = np.log(t)
    t -= 1
    gaps = (t.sum(axis=1) - logs.sum(axis=1)) / len(x)
    return gaps if 1e-6 < gaps.min() < np.inf else log_gap(x, centre).mean(axis=0)


def stirling_gap(k: Array) -> Array:
    """k ln k − k − ln Γ(k), which is close to ½ ln(k/2π) for large k."""
    small, r = np.minimum(k, LARGE), 1 / np.maximum(k, LARGE)
    correction = r * polyval(r * r, [1 / 12, -1 / 360, 1 / 1260, -1 / 1680])
    direct = small * np.log(small) - small - gammaln(small)
    return np.where(k < LARGE, direct, np.log(k / (2 * np.pi)) / 2 - correction)


def digamma_gap(k: float) -> float:
    """ln k − ψ(k), which lies between 1/(2k) and 1/k."""
    if k < LARGE:
        return math.log(k) - float(digamma(k))
    r = 1 / k / k
    return 0.5 / k + r * (1 / 12 - r * (1 / 120 - r * (1 / 252 - r * (1 / 240 - r / 132))))
