"""How well a window estimate predicts each sample from the others.

The plain version is `nnlib.textbook.density.loo_log_likelihood`.
"""

import numpy as np

from nnlib.arrays import Vector
from nnlib.density.samples import Samples
from nnlib.density.windows import Window


def loo_log_likelihood(samples: Samples, h: Vector, window: Window, drop_copies: bool) -> float:
    """Σᵢ log p(xᵢ), each p estimated without xᵢ or, with `drop_copies`, without any copy of it."""
    counts, n = samples.counts, samples.n
    if (len(counts) if drop_copies else n) < 2:
        raise ValueError(
            f"Leaving one out needs two {'different ' * drop_copies}samples, or none is left. "
            "Fit on more data."
        )
    log_k = window.log_sums(samples, samples.columns.T, h, np.arange(len(counts)))
    if drop_copies:
        others = n - counts
    else:
        others = np.full(len(counts), n - 1.0)
        if (copied := counts > 1).any():  # each remaining copy adds φ(0)
            copies = np.log(counts[copied] - 1) + window.log_peak(len(h))
            log_k[copied] = np.logaddexp(log_k[copied], copies)
    return float(np.sum(counts * (log_k - np.log(others))) - n * np.sum(np.log(h)))
