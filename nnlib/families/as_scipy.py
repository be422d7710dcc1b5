"""A scipy.stats distribution for a family that has stated nothing but its common form."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING, Any

import numpy as np
from scipy import stats
from scipy.optimize.elementwise import find_root
from scipy.special import roots_sh_legendre, xlogy

from nnlib.families import checks
from nnlib.families.interval import Array, Theta
from nnlib.families.quadrature import DROP, REACH, zoom

if TYPE_CHECKING:
    from nnlib.families.common_form import ExponentialFamily

POINTS, WEIGHTS = roots_sh_legendre(16)  # Gauss's rule for integrals over [0, 1]


def distribution(family: ExponentialFamily, theta: Theta) -> Any:
    """The frozen distribution. SciPy works out the rest from the methods given here."""
    parts, support = checks.as_tuple(theta), family.support

    def density(x: Array, *parts: Array) -> Array:
        return np.exp(_log_density(family, x, *parts))

    methods: dict[str, Any] = {"_argcheck": lambda *parts: np.isfinite(sum(parts))}
    if support.whole:
        methods |= {"_logpmf": partial(_log_density, family), "_pmf": density}
    else:
        methods |= {"_logpdf": partial(_log_density, family), "_pdf": density}
        # SciPy's own integration can miss the whole peak when the units are large or small.
        methods |= {"_cdf": partial(_cdf, family), "_ppf": partial(_ppf, family)}
        methods["_munp"] = partial(_moment, family)
    base = stats.rv_discrete if support.whole else stats.rv_continuous
    kind = type(type(family).__name__, (base,), {k: staticmethod(f) for k, f in methods.items()})
    trim = support.whole and not support.closed
    shapes = ", ".join(f"theta{j + 1}" for j in range(len(parts)))
    return kind(a=support.low + trim, b=support.high - trim, shapes=shapes)(*parts)


def _log_density(family: ExponentialFamily, x: Array, *parts: Array) -> Array:
    """ln p(x|θ), where x and the parameters broadcast."""
    x, *columns = np.broadcast_arrays(x, *parts)
    flat = tuple(column.ravel() for column in columns)
    theta = flat if len(flat) > 1 else flat[0]
    return family._log_density(x.ravel().astype(np.float64), theta).reshape(x.shape)


def _cdf(family: ExponentialFamily, x: Array, *parts: Array) -> Array:
    x, *theta = np.broadcast_arrays(x, *parts)
    low, high = _bulk(family, theta)
    return _integral(family, 0, low, np.clip(family.support.to_line(x), low, high), *theta)


def _ppf(family: ExponentialFamily, q: Array, *parts: Array) -> Array:
    q, *theta = np.broadcast_arrays(q, *parts)
    low, high = _bulk(family, theta)
    root = find_root(
        lambda z, share, start, *each: _integral(family, 0, start, z, *each) - share,
        (low, high),
        args=(q, low, *theta),
    )
    return family.support.from_line(np.where(root.success, root.x, high))[0]


def _moment(family: ExponentialFamily, power: int, *parts: Array) -> Array:
    """The mean of x^power: infinite if the integrand has not died out by the end of the line."""
    theta = np.broadcast_arrays(*parts)
    low, high = zoom(lambda z: _log_on_line(family, power, z, *theta), theta[0].shape, DROP)
    endless = np.maximum(-low, high) >= REACH
    finite = _integral(family, power, low, np.where(endless, low, high), *theta)
    return np.where(endless, np.inf, finite)


def _bulk(family: ExponentialFamily, theta: list[Array]) -> tuple[Array, Array]:
    """For each θ, the stretch of the line that holds the probability."""
    low, high = zoom(lambda z: _log_on_line(family, 0, z, *theta), theta[0].shape, DROP)
    total = _integral(family, 0, low, high, *theta)
    # A very heavy tail may leave some probability beyond the largest float.
    if np.any(off := (total > 1 + 1e-4) | ((total < 1 - 1e-4) & (high < REACH))):
        raise ValueError(
            f"The density of {family!r} integrates to {total[off][0]:.5g}, not to 1. Check "
            "log_alpha, a and the support. If they are right, rescale the data."
        )
    return low, high


def _integral(
    family: ExponentialFamily, power: int, low: Array, high: Array, *theta: Array
) -> Array:
    """∫ x^power p(x|θ) dx between two places on the line, by Gauss's rule on short pieces."""
    pieces = int(np.max(high - low, initial=0) / 4) + 8
    step, total = ((high - low) / pieces)[..., np.newaxis], np.zeros(low.shape)
    for piece in range(pieces):
        z = low[..., np.newaxis] + step * (piece + POINTS)
        signs = np.sign(family.support.from_line(z)[0]) ** power
        total += np.sum(signs * np.exp(_log_on_line(family, power, z, *theta)) * step * WEIGHTS, -1)
    return total


def _log_on_line(family: ExponentialFamily, power: int, z: Array, *theta: Array) -> Array:
    """ln(|x|^power p(x|θ) dx/dz) at x = from_line(z). z has one axis more than the parameters."""
    x, log_slope = family.support.from_line(z)
    with np.errstate(all="ignore"):
        log_p = _log_density(family, x, *(part[..., np.newaxis] for part in theta))
        values = xlogy(power, np.abs(x)) + log_p + log_slope
    return np.where(np.isfinite(values), values, -np.inf)
