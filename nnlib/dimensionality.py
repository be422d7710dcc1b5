"""The quantities behind the curse of dimensionality. The argument d may be an array."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from nnlib.arrays import as_numbers
from nnlib.metrics import log_ball_volume

Numbers = np.float64 | NDArray[np.float64]


def ball_volume(radius: ArrayLike, d: ArrayLike) -> Numbers:
    """The volume of the Euclidean ball, by way of its log so that no step overflows.

    The unit ball's volume is below the smallest float from d = 453, and comes out as 0. There,
    use `nnlib.metrics.log_ball_volume`.

    >>> ball_volume(1, [1, 2, 3]).round(4).tolist()
    [2.0, 3.1416, 4.1888]
    """
    return np.exp(_log_volumes(radius, d))


def log_ball_share(d: ArrayLike) -> Numbers:
    """The natural log of the share of a cube that the largest ball inside it fills.

    >>> print(f"{log_ball_share(1000) / np.log(10):.2f}")
    -1186.54
    """
    return _log_volumes(0.5, d)


def ball_share(d: ArrayLike) -> Numbers:
    """The share of a cube that the largest ball inside it fills. See also `log_ball_share`.

    >>> ball_share([2, 3, 10]).round(4).tolist()
    [0.7854, 0.5236, 0.0025]
    """
    return np.exp(log_ball_share(d))


def edge_length(share: ArrayLike, d: ArrayLike) -> Numbers:
    """The edge of the cube that holds a given share, from 0 to 1, of the unit cube.

    >>> edge_length(0.01, [1, 2, 10, 1000]).round(3).tolist()
    [0.01, 0.1, 0.631, 0.995]
    """
    shares = as_numbers(share, "share")
    if not np.all((shares >= 0) & (shares <= 1)):
        raise ValueError(f"share must lie from 0 to 1: write 1% as 0.01. Got {share!r}.")
    return shares ** (1 / _dimensions(d))


def relative_contrast(distances: ArrayLike) -> Numbers:
    """(farthest - nearest) / nearest, for one query's distances (n,) or for each row of (m, n).

    It is infinite where only the nearest distance is 0, and 0 where all distances are equal.

    >>> relative_contrast([[1, 2, 4], [10, 11, 12]]).tolist()
    [3.0, 0.2]
    """
    values = as_numbers(distances, "distances")
    if values.ndim == 0 or values.size == 0 or not np.all(np.isfinite(values) & (values >= 0)):
        raise ValueError("distances must be a list of finite numbers, none of them negative.")
    nearest, gap = values.min(axis=-1), np.ptp(values, axis=-1)
    with np.errstate(divide="ignore"):
        return gap / np.where(gap == 0, 1.0, nearest)


def _log_volumes(radius: ArrayLike, d: ArrayLike) -> Numbers:
    one = np.vectorize(log_ball_volume, otypes=[np.float64])
    return one(as_numbers(radius, "radius"), _dimensions(d))[()]


def _dimensions(d: ArrayLike) -> NDArray[np.integer]:
    dimensions = np.asarray(d)
    if dimensions.dtype.kind not in "iu" or np.any(dimensions < 1):
        raise ValueError(f"d must be a whole number, 1 or more, or a list of them. Got {d!r}.")
    return dimensions
