"""What the families refuse, and in which words."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import as_matrix, as_numbers
from nnlib.families.interval import Array, Theta
from nnlib.families.statistic import Statistic

if TYPE_CHECKING:
    from nnlib.families.common_form import ExponentialFamily


def as_tuple(value: Any) -> tuple[Any, ...]:
    """One value, or several, as a tuple."""
    return tuple(value) if isinstance(value, tuple | list) else (value,)


def as_samples(family: ExponentialFamily, x: ArrayLike) -> Array:
    """Finite float64 samples: of shape (n,), or (n, d) for a multivariate family."""
    if isinstance(x, list | tuple) and x and np.ndim(x[0]):
        x = as_matrix(x, "x")  # first, since it can say which row is short
    if np.size(x) == 0:
        raise ValueError("x is empty. Give at least one sample.")
    if family.multivariate:
        if np.ndim(x) != 2:
            raise ValueError(
                f"{family!r} takes one row for each sample, shape (n, d). Got shape {np.shape(x)}. "
                "Write a single sample as [x], and a single feature as x[:, np.newaxis]."
            )
        return as_matrix(x, "x")
    samples = as_matrix(np.reshape(x, (-1, 1)) if np.ndim(x) < 2 else x, "x")
    if samples.shape[1] != 1:
        raise ValueError(
            f"{family!r} describes one feature, and these data have {samples.shape[1]} columns. "
            "Pick one column, or use MultivariateNormal() or Multinomial(m)."
        )
    return samples[:, 0]


def in_support(family: ExponentialFamily, x: ArrayLike) -> Array:
    """Like `as_samples`; also refuse a sample that the family cannot produce."""
    samples = as_samples(family, x)
    inside = family._inside(samples)
    if not inside.all():
        row = int(np.argmin(inside))
        condition = family.support.describe("x")
        if family.multivariate:
            condition += ", and rows that sum to m"
        raise ValueError(
            f"Row {row} (counted from 0) is {samples[row].tolist()}, outside the support of "
            f"{family!r}, which needs {condition}. Correct that row, or choose another family."
        )
    return samples


def in_range(family: ExponentialFamily, theta: Theta) -> Theta:
    """θ as float64, each parameter within its range."""
    count = len(family.parameters)
    if count > 1 and not (np.iterable(theta) and len(list(theta)) == count):
        raise ValueError(f"{family!r} has {count} parameters. Give θ as a tuple. Got {theta!r}.")
    parts = tuple(as_numbers(part, "θ") for part in (theta if count > 1 else [theta]))
    for j, (part, interval) in enumerate(zip(parts, family.parameters, strict=True)):
        if not (inside := interval.holds(part)).all():
            symbol = "θ" if count == 1 else f"θ{chr(ord('₁') + j)}"
            raise ValueError(
                f"{family!r} needs {interval.describe(symbol)}. Got {part[~inside][0]:g}. "
                "Keep the parameter, or the whole grid of them, within that range."
            )
    return parts if count > 1 else parts[0]


def own_statistic(family: ExponentialFamily, s: object) -> None:
    """Refuse raw data, or the statistic of another family, where a statistic is wanted."""
    if not isinstance(s, Statistic):
        raise ValueError(
            f"s must be a statistic, not {type(s).__name__}. Make it with s = family.statistic(x)."
        )
    if s.family != family:
        raise ValueError(
            f"This statistic is sufficient for {s.family!r}, not for {family!r}. "
            "Compute a new one from the data, with family.statistic(x)."
        )


def no_estimate(s: Statistic, cause: str) -> ValueError:
    """The error for a likelihood that has no highest point."""
    return ValueError(
        f"{s.family!r} has no maximum-likelihood estimate here (n_samples = {s.n}): {cause}. "
        "Use more data, or take the posterior under a proper prior."
    )


def improper(s: Statistic, cause: str) -> ValueError:
    """The error for a g whose integral is infinite."""
    return ValueError(
        f"The posterior of {s.family!r} under a flat prior is improper (n_samples = {s.n}): "
        f"{cause}, so g has no finite integral. Use more data, or give a proper prior."
    )


def not_conjugate(s: Statistic, prior: object, example: str) -> ValueError:
    """The error for a prior of the wrong kind."""
    name = getattr(getattr(prior, "dist", None), "name", type(prior).__name__)
    return ValueError(
        f"The prior of {s.family!r} must be None (flat) or conjugate, such as {example}. Got "
        f"{name}. For any other prior, add its logpdf to family.log_g(s, grid) on a grid."
    )
