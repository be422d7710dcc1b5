"""A sufficient statistic: all that a sample has to say about θ, in a fixed number of numbers."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from nnlib.arrays import Matrix, column_names
from nnlib.families.common_form import CommonForm, blocks
from nnlib.families.interval import Array
from nnlib.folding import column_sums, subtract_row
from nnlib.runtime.threads import one_blas_thread


@dataclass(frozen=True, eq=False, repr=False)
class Statistic:
    """What `family.statistic(x)` returns. `s1 + s2` is the statistic of both samples together.

    The lecture's s is `value`. It is not what is stored: from ⟨x⟩ and ⟨x²⟩ the variance comes
    as a small difference of large numbers, which rounding ruins. So a family that needs such a
    difference keeps it directly, as `spread`.

    Attributes
    ----------
    family : the family that made it.
    n : the number of samples.
    mean : (k,) ⟨c(x)⟩. For the families that keep a spread, ⟨x⟩; for beta, ⟨x⟩ and ⟨1 − x⟩.
    spread : the covariance (d, d) for the normals, ln⟨x⟩ − ⟨ln x⟩ for gamma and beta, else 0.
    columns : the column names, if the samples came as a DataFrame.

    Examples
    --------
    >>> from nnlib.families import Normal
    >>> s = Normal().statistic([1, 2]) + Normal().statistic([3, 6])
    >>> s
    Statistic(Normal(), n=4, s=(3, 12.5))
    >>> s.n, s.value
    (4, (3.0, 12.5))
    """

    family: CommonForm
    n: int
    mean: Array
    spread: Array
    columns: list[Any] | None = None

    def __post_init__(self) -> None:
        if not (np.isfinite(self.mean).all() and np.isfinite(self.spread).all()):
            raise ValueError(
                f"The statistic of {self.family!r} overflows on these data. Rescale them."
            )

    @property
    def value(self) -> Any:
        """s as the lecture writes it: one value, or a tuple in the order of its table."""
        return self.family._lecture_form(self.mean, self.spread)

    def __add__(self, other: Statistic) -> Statistic:
        if not isinstance(other, Statistic):
            return NotImplemented
        self._require_alike(other)
        large, small = (self, other) if self.n >= other.n else (other, self)
        n = self.n + other.n
        with np.errstate(all="ignore"):  # the new statistic refuses an overflow
            # Stepping from one mean towards the other keeps equal means exactly equal.
            mean = large.mean + small.n / n * (small.mean - large.mean)
            # A part's spread about the new mean: its own, plus that of its mean about the new one.
            first, second = (
                part.n / n * (part.spread + self.family._spread(part.mean[np.newaxis], mean))
                for part in (large, small)
            )
        return Statistic(self.family, n, mean, first + second, self.columns or other.columns)

    def __radd__(self, other: int) -> Statistic:
        """`sum` starts from 0."""
        return self if isinstance(other, int) and other == 0 else NotImplemented

    def __repr__(self) -> str:
        return f"Statistic({self.family!r}, n={self.n}, s={_rounded(self.value)})"

    def _require_alike(self, other: Statistic) -> None:
        if self.family != other.family:
            raise ValueError(
                f"A statistic of {self.family!r} cannot merge with one of {other.family!r}: they "
                "sum up different things. Compute both with the same family."
            )
        if self.mean.shape != other.mean.shape:
            raise ValueError(
                f"A statistic of {len(self.mean)} columns cannot merge with one of "
                f"{len(other.mean)}. Compute both from the same columns."
            )
        if self.columns and other.columns and self.columns != other.columns:
            raise ValueError(
                f"A statistic of the columns {self.columns} cannot merge with one of "
                f"{other.columns}. Compute both from the same columns, in the same order."
            )


def summarise(family: CommonForm, x: ArrayLike) -> Statistic:
    """The statistic of the samples x: first their mean, then their spread about it."""
    samples = family._in_support(x)

    def total(term: Callable[[Matrix], Array]) -> Any:
        return sum(term(family._averaged(block)) for block in blocks(samples))

    with np.errstate(all="ignore"):  # the statistic refuses an overflow
        n, first = len(samples), family._averaged(samples[:1])[0]
        mean = total(column_sums) / n
        if (abs(mean - first) < 1e-3 * abs(first)).any():
            # The rounding of that sum may rival the spread. Mended, equal values give their value.
            mean = mean + total(lambda rows: column_sums(subtract_row(rows, mean))) / n
        spread = np.zeros(())
        if type(family)._spread is not CommonForm._spread:  # the family keeps one
            # Threads gain nothing on one block, and on a busy machine each waits for the others.
            with one_blas_thread() if samples.size > 4096 else nullcontext():
                spread = np.asarray(total(lambda rows: len(rows) / n * family._spread(rows, mean)))
    if family._underflows(samples, mean, spread):
        raise ValueError(f"The statistic of {family!r} underflows on these data. Rescale them.")
    return Statistic(family, n, mean, spread, column_names(x) if family.multivariate else None)


def _rounded(value: Any) -> str:
    if isinstance(value, float):
        return f"{value:.6g}"
    parts = ", ".join(map(_rounded, value))
    return f"({parts})" if isinstance(value, tuple) else f"[{parts}]"
