"""Work spread over a Dask cluster gives what one process gives. The cluster stays on loopback."""

import functools
import operator

import joblib
import numpy as np
import pytest
from distributed import Client, LocalCluster

from nnlib import datasets, families, forward_selection, rank_feature_subsets


@pytest.fixture(scope="module")
def client():
    local = {"host": "127.0.0.1", "dashboard_address": "127.0.0.1:0"}
    with (
        LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        Client(cluster) as connected,
    ):
        yield connected


def tasks_done(client):
    return sum(client.run(lambda dask_worker: dask_worker.state.executed_count).values())


@pytest.mark.parametrize("select", [rank_feature_subsets, forward_selection])
def test_selection_runs_unchanged_on_the_workers(client, select):
    penguins, before = datasets.load("penguins"), tasks_done(client)
    with joblib.parallel_config(backend="dask"):
        spread = select(penguins.X, penguins.y, standardize=True)
    assert tasks_done(client) > before
    assert spread.equals(select(penguins.X, penguins.y, standardize=True))


@pytest.mark.parametrize(
    ("name", "data", "shape"),
    [
        ("Poisson", "horse_kicks", -1),
        ("Gamma", "strikes", -1),
        ("MultivariateNormal", "penguins", (-1, 4)),
    ],
)
def test_statistics_from_the_workers_merge_to_the_same_estimate(client, name, data, shape):
    family, x = getattr(families, name)(), datasets.load(data).X.reshape(shape)
    parts = client.gather(client.map(family.statistic, np.array_split(x, 7)))
    merged, whole = functools.reduce(operator.add, parts), family.statistic(x)
    assert merged.n == len(x)
    for got, expected in zip(*(_parameters(family, s) for s in (merged, whole)), strict=True):
        np.testing.assert_allclose(got, expected, rtol=1e-10)


def _parameters(family, s):
    theta = family.mle(s)
    return theta if isinstance(theta, tuple) else (theta,)
