"""The real data sets of the course."""

from pathlib import Path

import numpy as np
import pandas as pd

from nnlib.datasets.dataset import Dataset

_FOLDER = Path(__file__).parent / "data"

CREDITS = {
    "airports": "OurAirports, as in vega-datasets (public domain)",
    "digits_test": "E. Alpaydin and C. Kaynak, 1998; UCI repository, by way of scikit-learn",
    "digits_train": "E. Alpaydin and C. Kaynak, 1998; UCI repository",
    "horse_kicks": "Bortkiewicz 1898 (public domain)",
    "house_votes": "Congressional Quarterly Almanac; given to the UCI repository by Jeff Schlimmer",
    "iris": "R. A. Fisher, 1936, by way of scikit-learn",
    "old_faithful": "Azzalini and Bowman 1990; Härdle 1991; as in R's faithful",
    "penguins": "Kristen Gorman and Palmer Station LTER; packaged by Horst, Hill and Gorman (CC0)",
    "strikes": "US Bureau of Labor Statistics; Kennan 1985 (public domain)",
    "wine": "M. Forina and others, PARVUS; UCI repository, by way of scikit-learn",
}

_LABEL_COLUMNS = {"digits_train": "digit", "house_votes": "party", "penguins": "species"}


def load(name: str) -> Dataset:
    """Load a bundled data set by name: one of the keys of `CREDITS`.

    The labels of "airports" are the airports' codes and names. "horse_kicks" has one row for
    each of the 200 corps-years.

    >>> penguins = load("penguins")
    >>> penguins.X.shape, str(penguins.y[0])
    ((342, 4), 'Adelie')
    """
    if name not in CREDITS:
        raise ValueError(f"There is no data set {name!r}. Choose from: {', '.join(CREDITS)}.")
    if name in ("iris", "wine", "digits_test"):
        return _from_scikit_learn(name)
    (path,) = _FOLDER.glob(f"{name}.csv*")
    table = pd.read_csv(path, dtype={"iata": str}, keep_default_na=False)
    y = None
    if name == "horse_kicks":
        table = table.loc[table.index.repeat(table.pop("corps_years"))]
    elif name == "airports":
        y = np.array((table.pop("iata") + " " + table.pop("name")).tolist())
    elif name in _LABEL_COLUMNS:
        y = np.array(table.pop(_LABEL_COLUMNS[name]).tolist())
    return Dataset(np.array(table, dtype=np.float64, order="C"), y, list(table), CREDITS[name])


def _from_scikit_learn(name: str) -> Dataset:
    from sklearn import datasets  # slow to import, and most programs never need it

    bunch = getattr(datasets, f"load_{name.removesuffix('_test')}")()
    X, y = np.ascontiguousarray(bunch.data, dtype=np.float64), bunch.target_names[bunch.target]
    return Dataset(X, y, list(bunch.feature_names), CREDITS[name])
