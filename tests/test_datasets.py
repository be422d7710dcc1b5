"""The bundled data sets, their display, and the mixture with a known density."""

import numpy as np
import pytest
from scipy import integrate, stats

from nnlib import read_table
from nnlib.datasets import Dataset, NormalMixture, bundled, load

SIZES = {  # rows, features, classes
    "airports": (3376, 2, 3376),
    "digits_test": (1797, 64, 10),
    "digits_train": (3823, 64, 10),
    "horse_kicks": (200, 1, None),
    "house_votes": (232, 16, 2),
    "iris": (150, 4, 3),
    "old_faithful": (272, 2, None),
    "penguins": (342, 4, 3),
    "strikes": (62, 1, None),
    "wine": (178, 13, 3),
}


@pytest.mark.parametrize("name", bundled.CREDITS)
def test_each_set_has_its_size_names_and_credit(name):
    data = load(name)
    assert (*data.X.shape, None if data.y is None else len(set(data.y))) == SIZES[name]
    assert data.X.dtype == np.float64 and data.X.flags.c_contiguous and np.isfinite(data.X).all()
    assert len(data.feature_names) == data.X.shape[1]
    assert bundled.CREDITS[name] in repr(data) and len(repr(data)) < 500


def test_published_figures():
    assert np.bincount(load("horse_kicks").X[:, 0].astype(int)).tolist() == [109, 65, 22, 3, 1]
    assert load("old_faithful").X.mean(axis=0) == pytest.approx([3.487783, 70.897059])
    assert "3 classes: Adelie (151), Chinstrap (68), Gentoo (123)" in repr(load("penguins"))
    assert any(name.startswith("0E0 ") for name in load("airports").y)


def test_pacific_airports_lie_in_the_right_hemispheres():
    airports = load("airports")
    places = {name.split()[0]: place for name, place in zip(airports.y, airports.X, strict=True)}
    assert all(places[code][1] > 144 for code in ("GUM", "GSN", "GRO", "TNI", "TT01"))
    assert all(places[code][0] < -14 for code in ("PPG", "FAQ", "Z08"))


def test_a_change_to_one_copy_does_not_reach_the_next():
    load("iris").X[:] = 0
    assert load("iris").X[0, 0] == 5.1


@pytest.mark.parametrize(("name", "label"), [("penguins", "species"), ("house_votes", "party")])
def test_read_table_agrees_with_load(name, label):
    read, loaded = read_table(bundled._FOLDER / f"{name}.csv", label=label), load(name)
    assert np.array_equal(read.X, loaded.X) and np.array_equal(read.y, loaded.y)


def test_an_unknown_name_lists_the_known():
    with pytest.raises(ValueError, match="no data set 'pinguins'.*penguins"):
        load("pinguins")


def test_display_of_one_row():
    shown = repr(Dataset(np.zeros((1, 1)), np.array(["$a$"]), ["<b>"], "me"))
    assert shown == "1 row\n1 feature: <b>\n1 class: $a$ (1)\nSource: me"


def test_mixture_density_and_posterior():
    mixture = NormalMixture([-1, 2], [4, 0.25], weights=[1, 3])
    x = np.linspace(-15, 15, 3001)
    parts = np.column_stack([0.25 * stats.norm(-1, 2).pdf(x), 0.75 * stats.norm(2, 0.5).pdf(x)])
    assert mixture.density(x[:, None]) == pytest.approx(parts.sum(axis=1))
    assert mixture.posterior(x[:, None]) == pytest.approx(parts / parts.sum(axis=1, keepdims=True))
    assert integrate.trapezoid(mixture.density(x[:, None]), x) == pytest.approx(1)
    assert NormalMixture([0], [1]).log_density([[60]]) == pytest.approx([-1800.9189385])


def test_mixture_samples_follow_its_parts_and_its_seed():
    covariance = [[2, 1.2], [1.2, 1]]
    mixture = NormalMixture([[0, 0], [5, -1]], [3, covariance], weights=[0.2, 0.8])
    X, y = mixture.sample(40_000, seed=1)
    assert y.mean() == pytest.approx(0.8, abs=0.01)
    assert X[y == 1].mean(axis=0) == pytest.approx([5, -1], abs=0.03)
    assert np.cov(X[y == 1].T) == pytest.approx(np.array(covariance), abs=0.05)
    assert np.cov(X[y == 0].T) == pytest.approx(3 * np.eye(2), abs=0.15)
    assert np.array_equal(X, mixture.sample(40_000, seed=1)[0])


def test_mixture_refuses_bad_weights_and_widths():
    with pytest.raises(ValueError, match="one positive weight"):
        NormalMixture([0, 1], [1, 1], weights=[1, 0])
    with pytest.raises(ValueError, match="2 columns"):
        NormalMixture([0], [1]).density([[1, 2]])
