"""Every estimator takes every form of a table, and never answers from the wrong one."""

import pickle

import numpy as np
import pandas as pd
import pytest
from sklearn.base import clone
from sklearn.exceptions import NotFittedError

from nnlib import (
    BayesClassifier,
    KDTree,
    KNNClassifier,
    KNNDensity,
    ParametricDensity,
    ParzenDensity,
    dimensionality,
    families,
    rank_feature_subsets,
)

X = np.random.default_rng(0).integers(0, 250, (60, 2)).astype(float)
Y = np.arange(60) % 3
TABLE = pd.DataFrame(X, columns=["a", "b"])
NORMAL = families.MultivariateNormal()

each_estimator = pytest.mark.parametrize(
    "estimator",
    [
        KNNClassifier(weights="distance"),
        KNNClassifier(metric="mahalanobis", ties="first"),
        ParzenDensity(),
        KNNDensity(metric="mahalanobis"),
        ParametricDensity(NORMAL),
        BayesClassifier(ParzenDensity()),
    ],
    ids=repr,
)


def answer(estimator, Q):
    return (getattr(estimator, "predict_proba", None) or estimator.score_samples)(Q)


@each_estimator
def test_every_form_of_a_table_gives_the_same_bits(estimator):
    expected = answer(clone(estimator).fit(X, Y), X)
    forms = [X.tolist(), X.astype(np.uint8), X.astype(np.float32, order="F"), X.astype(object)]
    forms += [np.repeat(X, 2, axis=1)[:, ::2], np.broadcast_to(X, X.shape), np.ma.array(X)]
    forms += [TABLE.astype(dtype) for dtype in ("UInt8", "Float32", "category")]
    for form in forms:
        fitted = pickle.loads(pickle.dumps(clone(estimator).fit(form, Y)))
        assert (answer(fitted, form) == expected).all()


@each_estimator
def test_a_later_change_to_the_data_does_not_reach_the_fit(estimator):
    rows, labels = X.copy(), Y.copy()
    fitted = clone(estimator).fit(rows, labels)
    rows[:], labels[:] = 0, 0
    assert (answer(fitted, X) == answer(clone(estimator).fit(X, Y), X)).all()


@each_estimator
def test_numbered_columns_are_held_to_their_order(estimator):
    table = pd.DataFrame(X, columns=[1, 2])  # as in a file with no header and the class first
    fitted = clone(estimator).fit(table, Y)
    with pytest.raises(ValueError, match=r"Reorder them with X\[\[1, 2\]\]"):
        answer(fitted, table[[2, 1]])
    with pytest.raises(ValueError, match=r"columns \[0, 1\], but the stored rows have \[1, 2\]"):
        answer(fitted, pd.DataFrame(X))


@pytest.mark.parametrize(
    ("estimator", "change"),
    [
        (KNNClassifier(), {"weights": "distance"}),
        (KNNClassifier(), {"n_neighbors": 1, "metric": "cosine"}),
        (ParzenDensity(), {"bandwidth": 2}),
        (KNNDensity(), {"n_neighbors": 2}),
        (BayesClassifier(ParzenDensity()), {"density__bandwidth": 2}),
    ],
)
def test_an_option_changed_after_the_fit_is_not_ignored(estimator, change):
    with pytest.raises(NotFittedError, match="set_params has changed it"):
        answer(estimator.fit(X, Y).set_params(**change), X)


@pytest.mark.parametrize("take", [KDTree, ParzenDensity().fit, NORMAL.statistic])
@pytest.mark.parametrize(
    ("table", "message"),
    [
        (TABLE.assign(c="hen"), "'hen' in row 0, column 'c'.*get_dummies"),
        (TABLE.assign(c=pd.Categorical(["hen"] * 60)), "'hen' in row 0, column 'c'"),
        (TABLE.assign(c=pd.Timestamp("2020")), "row 0, column 'c'.*must be numbers"),
        (np.array([["2020"], ["NaT"]], dtype="datetime64[D]"), "dates or times"),
        (np.ma.masked_equal([[1, 2], [3, -999]], -999), "NaN in row 1, column 1"),
        ([[1, 2], [pd.NA, 4]], "NA in row 1, column 0"),
        ([[1, 2], [3, 4], [5]], "Row 2 .* length 1, but row 0 has length 2"),
    ],
)
def test_what_is_no_number_is_named(take, table, message):
    with pytest.raises(ValueError, match=message):
        take(table)


@pytest.mark.parametrize("dtype", [object, "uint8", "float16", ">i4", "U1", "Int64", "category"])
def test_score_takes_the_labels_that_fit_does(dtype):
    labels = pd.Series(Y, dtype=dtype) if dtype in ("Int64", "category") else Y.astype(dtype)
    assert KNNClassifier().fit(X, labels).score(X, labels) == KNNClassifier().fit(X, Y).score(X, Y)


def test_a_bandwidth_follows_numbered_columns():
    table, h = pd.DataFrame(X, columns=[1, 0]), pd.Series({0: 5, 1: 7})
    assert ParzenDensity(h).fit(table).bandwidth_.tolist() == [7, 5]
    bayes = BayesClassifier(ParzenDensity(h)).fit(table, Y)
    assert bayes.densities_[0].bandwidth_.tolist() == [7, 5]


def test_a_posterior_is_held_to_its_columns():
    s, swapped = NORMAL.statistic(TABLE), TABLE[["b", "a"]]
    with pytest.raises(ValueError, match="same order"):
        NORMAL.posterior(NORMAL.statistic(swapped), NORMAL.posterior(s))
    with pytest.raises(ValueError, match="same order"):
        NORMAL.predictive(NORMAL.statistic(X), NORMAL.posterior(s)).pdf(swapped)


def test_a_row_number_within_a_class_says_so():
    bayes = BayesClassifier(ParametricDensity(families.Exponential()))
    with pytest.raises(ValueError, match="Row 1 .* counted within the class"):
        bayes.fit([[1], [2], [3], [-4]], [0, 0, 1, 1])


def test_knn_density_takes_the_covariance_that_its_errors_offer():
    balls = KNNDensity(1, metric="mahalanobis", covariance=[[4, 0], [0, 9]]).fit([[0, 0]])
    assert np.exp(balls.score([[2, 0]])) == pytest.approx(1 / (np.pi * 2 * 3))


@pytest.mark.parametrize("unit", [2.0**-700, 2.0**700])
def test_standardising_undoes_any_unit(unit):
    def rank(rows):
        return rank_feature_subsets(rows[:40], Y[:40], test=(rows[40:], Y[40:]), standardize=True)

    assert rank(X * [unit, 1]).equals(rank(X))


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "call",
    [
        lambda: ParzenDensity().fit(X * 1e-315),
        lambda: ParzenDensity("scott").fit([[-1e308], [0], [1e308]]),
        lambda: NORMAL.statistic([[1e200]]) + NORMAL.statistic([[-1e200]]),
        lambda: families.Gamma().mle(families.Gamma().statistic([1e-310, 2e-310])),
    ],
)
def test_a_result_beyond_the_floats_is_refused(call):
    with pytest.raises(ValueError, match="Rescale"):
        call()


@pytest.mark.filterwarnings("error")
def test_a_density_of_zero_is_not_nan():
    assert families.Gamma().log_density([1e308], (1, 9)) == -np.inf
    assert families.Rayleigh().log_density([1e308], 1) == -np.inf
    assert families.NormalGamma(0, 1, 1, 1).pdf((0, [-1, 0])).tolist() == [0, 0]


def test_arrays_of_options_are_used_whole_or_refused():
    assert dimensionality.ball_volume([1, 2], 2) == pytest.approx([np.pi, 4 * np.pi])
    with pytest.raises(ValueError, match="takes one θ"):
        families.Exponential().log_density([1, 2], [1, 2])
    with pytest.raises(ValueError, match="r must be a number"):
        KDTree(X).query_radius(X, "far")
