"""A table of samples, with its names and its credit."""

from dataclasses import dataclass

import numpy as np

from nnlib.arrays import Labels, Matrix


@dataclass(frozen=True, repr=False, eq=False)
class Dataset:
    """Samples `X` of shape (n, d), and their labels `y` of shape (n,), or None if unlabelled.

    It shows as plain text: the rows, the features, the classes with their counts, the source,
    and `notes` on anything that was left out in reading it.
    """

    X: Matrix
    y: Labels | None
    feature_names: list[str]
    credit: str
    notes: tuple[str, ...] = ()

    def __repr__(self) -> str:
        n, d = self.X.shape
        names = self.feature_names
        shown = names if d <= 8 else [*names[:3], "...", names[-1]]
        lines = [counted(n, "row"), f"{counted(d, 'feature')}: {', '.join(shown)}"]
        if self.y is not None:
            classes, counts = np.unique(self.y, return_counts=True)
            listed = [f"{name} ({count})" for name, count in zip(classes, counts, strict=True)]
            listed = listed if len(listed) <= 12 else [*listed[:10], "..."]
            lines.append(f"{counted(len(classes), 'class')}: {', '.join(listed)}")
        return "\n".join([*lines, f"Source: {self.credit}", *self.notes])


def counted(count: int, noun: str) -> str:
    """The count and its noun, as in "1 row" and "3 classes"."""
    return f"{count} {noun}" + ("es" if noun.endswith("s") else "s") * (count != 1)
