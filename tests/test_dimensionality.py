"""The quantities of lesson 03, against exact arithmetic and simulation."""

import math

import numpy as np
import pytest

from nnlib.dimensionality import (
    ball_share,
    ball_volume,
    edge_length,
    log_ball_share,
    relative_contrast,
)


def test_volume_obeys_its_recursion_and_survives_huge_intermediate_values():
    d = np.arange(3, 420)
    assert ball_volume(1, [1, 2]) == pytest.approx([2, np.pi])
    np.testing.assert_allclose(ball_volume(1, d), 2 * np.pi / d * ball_volume(1, d - 2), rtol=1e-11)
    exact = 500 * math.log(64 * math.pi) - math.log(math.factorial(500))
    assert ball_volume(8, 1000) == pytest.approx(math.exp(exact), rel=1e-11)


def test_share_in_logs_is_right_to_a_thousand_dimensions():
    halves = np.arange(1, 501)
    exact = [m * math.log(math.pi / 4) - math.log(math.factorial(m)) for m in halves.tolist()]
    np.testing.assert_allclose(log_ball_share(2 * halves), exact, rtol=1e-13)


@pytest.mark.parametrize("d", [1, 2, 5])
def test_share_and_edge_match_a_simulation(d):
    X = np.random.default_rng(d).random((200_000, d))
    in_ball = np.linalg.norm(X - 0.5, axis=1) <= 0.5
    assert in_ball.mean() == pytest.approx(ball_share(d), abs=0.004)
    assert np.mean(X.max(axis=1) <= edge_length(0.1, d)) == pytest.approx(0.1, abs=0.003)


def test_contrast_of_rows_zeros_and_small_integers():
    assert relative_contrast([[2, 8, 4], [0, 1, 1], [0, 0, 0]]).tolist() == [3, np.inf, 0]
    assert relative_contrast(np.array([250, 100], dtype=np.uint8)) == 1.5


@pytest.mark.parametrize(
    ("function", "arguments", "message"),
    [
        (ball_share, [0], "d must be a whole number"),
        (ball_volume, [1, 2.5], "d must be a whole number"),
        (ball_volume, [-1, 2], "radius"),
        (edge_length, [10, 2], "write 1% as 0.01"),
        (edge_length, [np.nan, 2], "share must lie"),
        (relative_contrast, [[]], "distances must be"),
        (relative_contrast, [[1, -1]], "negative"),
    ],
)
def test_bad_input_is_named(function, arguments, message):
    with pytest.raises(ValueError, match=message):
        function(*arguments)
