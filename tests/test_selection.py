"""Choosing k and choosing features, against the twins and the classifier itself."""

import itertools
from functools import partial

import numpy as np
import pandas as pd
import pytest
from sklearn.feature_selection import SequentialFeatureSelector
from sklearn.model_selection import LeaveOneOut, cross_val_score
from sklearn.neighbors import KNeighborsClassifier
from sklearn.preprocessing import StandardScaler

from nnlib import (
    KNNClassifier,
    datasets,
    experiments,
    forward_selection,
    loo_error_by_k,
    rank_feature_subsets,
    selection,
)
from nnlib.metrics import METRICS
from nnlib.selection.shared_sums import SharedSums
from nnlib.textbook import knn as textbook

each_method = pytest.mark.parametrize("select", [rank_feature_subsets, forward_selection])


def sample(n, seed=0):
    rng = np.random.default_rng(seed)
    y = rng.integers(0, 3, n)
    return (rng.normal(size=(n, 4)) + np.outer(y, [0, 2, 0.5, 1])) * [30, 1, 1, 5], y


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize(
    ("options", "rule"),
    [
        ({"ties": "first"}, textbook.classify),
        ({}, textbook.classify_nearest),
        ({"weights": "distance"}, partial(textbook.classify_nearest, weights="distance")),
    ],
)
def test_loo_follows_the_twin_on_tied_data(options, rule, seed):
    rng = np.random.default_rng(seed)
    X, y = rng.integers(0, 2 + seed, (16, 2)).astype(float), rng.integers(0, 3, 16)
    expected = [textbook.loo_error(X, y, k, rule) for k in range(1, 16)]
    for k_max in (3, 15):
        assert loo_error_by_k(X, y, k_max, **options).tolist() == expected[:k_max]


@pytest.mark.parametrize("ties", ["nearest", "first"])
@pytest.mark.parametrize("metric", METRICS)
def test_loo_equals_refitting_without_each_row(metric, ties):
    X, y = sample(25)
    options = {"metric": metric, "ties": ties, "weights": "distance"}
    options["covariance"] = np.cov(X.T) if metric == "mahalanobis" else None
    scores = cross_val_score(KNNClassifier(4, **options), X, y, cv=LeaveOneOut())
    assert loo_error_by_k(X, y, 4, **options)[3] == pytest.approx(1 - scores.mean())


def test_loo_refuses_what_it_cannot_do():
    with pytest.raises(ValueError, match="k_max = 5 .* n_samples = 5 .* k_max = 4 or less"):
        loo_error_by_k(*sample(5), 5)
    with pytest.raises(ValueError, match="Leave n_neighbors out"):
        loo_error_by_k(*sample(5), 3, n_neighbors=2)


@each_method
@pytest.mark.parametrize("standardize", [False, True])
@pytest.mark.parametrize("held_out", [False, True])
def test_each_error_is_the_classifiers(select, standardize, held_out):
    (X, y), (Q, truth) = sample(50), sample(30, seed=1)
    X, Q = X.round(), (2 * Q).round()
    test = (Q, truth) if held_out else None
    table = select(X, y, test=test, n_neighbors=4, standardize=standardize)
    scaler = StandardScaler(with_mean=standardize, with_std=standardize).fit(X)
    for size, features, error in table.itertuples(index=False):
        A, B = (scaler.transform(rows)[:, sorted(features)] for rows in (X, Q))
        wrong = np.mean(KNNClassifier(4).fit(A, y).predict(B) != truth)
        assert size == len(features)
        assert error == (wrong if held_out else loo_error_by_k(A, y, 4)[3])


@pytest.mark.parametrize("held_out", [False, True])
@pytest.mark.parametrize(
    ("step", "offset", "unit"),
    [(1e-6, 0, 1), (0.1, 0, 1), (0.1, 1e9, 1), (1, 0, 1e-170), (0.01, 0, 1e140), (0.01, 0, 1e200)],
)
def test_shared_sums_give_the_errors_of_the_classifier(step, offset, unit, held_out):
    rng = np.random.default_rng(5)
    whole = (rng.normal(size=(40, 5)) / step).round()
    X, y = (
        (offset + whole * step) * unit,
        np.r_[rng.integers(3, size=29), 3, rng.integers(3, size=10)],
    )
    test = (X[30:], y[30:]) if held_out else None
    for _, features, error in rank_feature_subsets(X[:30], y[:30], test=test).itertuples(
        index=False
    ):
        stored, queries = X[:30, features], X[30:, features]
        if held_out:
            expected = np.mean(KNNClassifier(1).fit(stored, y[:30]).predict(queries) != y[30:])
        else:
            expected = loo_error_by_k(stored, y[:30], 1)[0]
        assert error == expected


def test_shared_sums_agree_with_scikit_learn_in_any_order_of_subsets():
    rng = np.random.default_rng(6)
    X, y, Q = rng.normal(size=(50, 4)), np.arange(50) % 3, rng.normal(size=(20, 4))
    shared = SharedSums(X, y, Q)
    for size in rng.integers(1, 5, 30):
        columns = sorted(rng.permutation(4)[:size].tolist())
        theirs = KNeighborsClassifier(1).fit(X[:, columns], y).predict(Q[:, columns])
        assert shared.winners(columns).tolist() == theirs.tolist()


def test_row_order_changes_no_standardised_error():
    penguins = datasets.load("penguins")
    X, y, order = penguins.X, penguins.y, np.random.default_rng(0).permutation(len(penguins.y))
    shuffled = rank_feature_subsets(X[order], y[order], standardize=True)
    assert shuffled.equals(rank_feature_subsets(X, y, standardize=True))


def test_ranking_lists_every_subset_by_size_and_error():
    X, y = sample(40)
    table = rank_feature_subsets(pd.DataFrame(X, columns=list("wxyz")), y)
    subsets = [s for size in range(1, 5) for s in itertools.combinations("wxyz", size)]
    assert list(table) == ["size", "features", "error"] and table.index.tolist() == [*range(15)]
    assert sorted(table.features) == sorted(subsets) and table.features[0] == ("x",)
    keys = list(zip(table["size"], table.error, strict=True))
    assert keys == sorted(keys)


def test_forward_selection_follows_the_twin_and_scikit_learn():
    X, y = sample(24)
    order = forward_selection(X, y).features[3]
    assert list(order) == textbook.forward_selection(X, y, 4)
    theirs = SequentialFeatureSelector(
        KNeighborsClassifier(1), n_features_to_select=2, cv=LeaveOneOut()
    )
    assert sorted(order[:2]) == theirs.fit(X, y).get_support(indices=True).tolist()


@each_method
def test_max_size_workers_and_the_progress_total(select, monkeypatch):
    X, y = sample(30)
    whole, counts = select(X, y, max_size=99), []

    def counting(items, total, description):
        items = list(items)
        counts.append((len(items), total))
        return items

    monkeypatch.setattr(selection.features, "with_progress", counting)
    assert select(X, y, max_size=2, n_jobs=2).equals(whole[whole["size"] <= 2])
    assert counts == [(7, 7) if select is forward_selection else (10, 10)]


def test_a_test_class_that_training_lacks_counts_as_wrong():
    test = [[0], [9], [9]], ["b", "c", "a"]
    assert rank_feature_subsets([[0], [9]], ["b", "c"], test=test).error[0] == 1 / 3


@pytest.mark.parametrize(
    ("select", "d", "message"),
    [
        (rank_feature_subsets, 17, "forward_selection.*max_size=9"),
        (rank_feature_subsets, 5000, "forward_selection.*max_size=1"),
        (forward_selection, 784, "307,720 subsets.*max_size"),
    ],
)
def test_too_many_subsets_are_refused(select, d, message):
    with pytest.raises(ValueError, match=message):
        select(np.zeros((2, d)), [0, 1])


TABLE = pd.DataFrame({"a": [0, 1, 2], "b": [5, 3, 4]})


@each_method
@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"n_neighbors": 3}, "with one left out"),
        ({"max_size": 0}, "max_size must be a whole number"),
        ({"test": TABLE}, "must be a pair"),
        ({"test": (TABLE[["a"]], [0, 1, 1])}, "1 columns, but X has 2"),
        ({"test": (TABLE[["b", "a"]], [0, 1, 1])}, "in order"),
        ({"test": (TABLE.replace(4, np.nan), [0, 1, 1])}, "NaN in row 2, column 'b'"),
        ({"test": (TABLE, [0, 1])}, "2 labels for 3 rows"),
        ({"test": (TABLE, ["0", "1", "1"])}, "Write the labels the same way"),
    ],
)
def test_bad_input_is_named(select, options, message):
    with pytest.raises(ValueError, match=message):
        select(TABLE, [0, 1, 1], **options)


def test_lesson_03_selection_finds_real_features_among_200_of_noise():
    experiment = experiments.noise_features()
    experiment.set(m=200, select=True)
    assert "keeps flipper length (mm), bill length (mm), bill depth (mm)." in experiment.sentence
