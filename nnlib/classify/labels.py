"""The checks on a user's labels."""

from numbers import Real

import numpy as np
import pandas as pd
from numpy.typing import ArrayLike
from sklearn.utils.validation import column_or_1d

from nnlib.arrays import Indices, Labels


def encode_labels(y: ArrayLike | None, n: int, name: str = "y") -> tuple[Labels, Indices]:
    """Return the sorted classes, and for each of the n rows the position of its class.

    >>> classes, labels = encode_labels(["owl", "hen", "owl"], 3)
    >>> classes.tolist(), labels.tolist()
    (['hen', 'owl'], [1, 0, 1])
    """
    if y is None:
        raise ValueError(
            f"A classifier requires y to be passed, but the target y is None. Give {name} one "
            "label for each row."
        )
    # Kept as objects, since NumPy turns a NaN or a 1 in a list of words into "nan" or "1".
    given = np.asarray(y, dtype=object if isinstance(y, list | tuple) else None)
    missing = pd.isna(given)
    if np.ndim(missing) and missing.any():
        raise ValueError(
            f"{name} has a missing label (NaN or None) in row {np.argwhere(missing)[0, 0]} "
            "(counted from 0). Drop that row, or give it a label."
        )
    values = np.asarray(y)
    if values.ndim != 1:
        values = column_or_1d(values, warn=True)
    if len(values) != n:
        raise ValueError(f"{name} has {len(values)} labels for {n} rows. Give one for each row.")
    if pd.api.types.infer_dtype(given.ravel()) in ("mixed", "mixed-integer"):
        raise ValueError(
            f"Unknown label type: {name} mixes kinds of label, such as words and numbers. "
            "Make them all text, or all whole numbers."
        )
    labels, classes = pd.factorize(values) if values.dtype == object else (None, values)
    classes, positions = np.unique(classes, return_inverse=True)
    if classes.dtype.kind in "fO":
        for label in classes:
            if isinstance(label, Real) and not float(label).is_integer():
                raise ValueError(
                    f"Unknown label type: continuous. {name} holds {label}, which looks like a "
                    "measurement. Labels are names or whole numbers: group the values first."
                )
    return classes, positions if labels is None else positions[labels]
