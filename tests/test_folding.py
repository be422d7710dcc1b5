"""Sums and spreads over tables long enough to be folded, or cut into blocks."""

import math

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from nnlib.families import Beta, Gamma, MultivariateNormal
from nnlib.folding import column_sums, subtract_row


@pytest.mark.parametrize("n", [1, 7, 96, 1024])
@pytest.mark.parametrize("layout", [np.asarray, np.asfortranarray, lambda X: X[:, ::2]])
def test_folding_changes_no_result(n, layout):
    X = layout(np.random.default_rng(n).integers(99, size=(n, 5)).astype(float))
    assert_array_equal(column_sums(X), X.sum(axis=0))
    assert_array_equal(subtract_row(X, X[-1]), X - X[-1])


@pytest.mark.parametrize("shape", [0.01, 0.3, 5, 1e5, 1e9])
def test_the_gamma_gap_of_a_long_sample_is_that_of_exact_sums(shape):
    x = np.random.default_rng(0).gamma(shape, 3, 70_000) + 1e-250
    t = x / (math.fsum(x) / len(x))
    assert_allclose(Gamma().statistic(x).spread, math.fsum(t - 1 - np.log(t)) / len(x), rtol=1e-10)


def test_long_samples_of_two_or_more_columns_agree_with_numpy():
    rng = np.random.default_rng(1)
    shares, X = rng.beta(2, 5, 70_000), 1e6 + rng.normal(size=(70_000, 3))
    logs = np.log(shares).mean(), np.log1p(-shares).mean()
    assert_allclose(np.log(Beta().statistic(shares).value), logs, rtol=1e-12)
    assert_allclose(MultivariateNormal().statistic(X).spread, np.cov(X.T, ddof=0), atol=1e-12)
