"""Settings for every test and doctest."""

import matplotlib

matplotlib.use("Agg")
