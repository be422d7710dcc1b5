"""Key press to new picture in JupyterLab: our experiment, and the same drawn with `interact`.

Both show 200 × 200 decision regions of the penguins beside the error curves, at the same size
and sharpness. The peer is given its curves and its grid in advance, as ours is.
"""

import statistics
import tempfile
from pathlib import Path

import nbformat

from nnlib.warm_up import warm_up
from tests.lab import running_lab

OURS = """
from nnlib import experiments, plots
plots.use_style()
experiments.decision_regions()
"""

PEER = """
import matplotlib.pyplot as plt, numpy as np
from ipywidgets import IntSlider, interact
from sklearn.neighbors import KNeighborsClassifier
from nnlib import datasets, loo_error_by_k

penguins = datasets.load("penguins")
X, y = penguins.X[:, :2], np.unique(penguins.y, return_inverse=True)[1]
grid = np.dstack(np.meshgrid(np.linspace(30, 61, 200), np.linspace(11.5, 22.5, 200))).reshape(-1, 2)
errors = loo_error_by_k(X, y, 120)

@interact(k=IntSlider(1, min=1, max=120))
def draw(k):
    regions = KNeighborsClassifier(k).fit(X, y).predict(grid).reshape(200, 200)
    figure, (plane, curve) = plt.subplots(1, 2, figsize=(8.2, 3.4), layout="none")
    plane.imshow(regions, extent=(30, 61, 11.5, 22.5), origin="lower", aspect="auto", alpha=0.3)
    plane.scatter(*X.T, c=y, s=12)
    curve.plot(range(1, 121), errors, k, errors[k - 1], "o")
    plt.show()
"""

# Resolves with the milliseconds from the next key press until the cell shows a new, loaded image.
STOPWATCH = """cell => {
    const before = cell.querySelector('img').src;
    window.waited = new Promise(resolve => document.addEventListener('keydown', press => {
        const look = () => {
            const image = cell.querySelector('img');
            const fresh = image && image.src !== before && image.complete && image.naturalWidth;
            if (fresh) resolve(performance.now() - press.timeStamp); else setTimeout(look, 2);
        };
        look();
    }, {once: true, capture: true}));
}"""


def measure(presses=20):
    """The median seconds for our experiment, and for the peer, as k goes up from 1."""
    warm_up()  # or the server would compile in the background while we measure
    with tempfile.TemporaryDirectory() as scratch, running_lab(Path(scratch)) as lab:
        cells = [nbformat.v4.new_code_cell(source.strip()) for source in (OURS, PEER)]
        book = nbformat.v4.new_notebook(cells=cells)
        book.metadata.kernelspec = {"name": "python3", "display_name": "Python 3"}
        nbformat.write(book, lab.course / "race.ipynb")
        lab.open("race")
        lab.run_all()
        return [median_wait(lab, lab.cell(text), presses) for text in ("experiments", "interact")]


def median_wait(lab, cell, presses):
    cell.locator("img").wait_for()
    cell.get_by_role("slider").focus()
    waits = []
    for _ in range(presses):
        lab.page.wait_for_timeout(300)
        cell.evaluate(STOPWATCH)
        lab.page.keyboard.press("ArrowRight")
        waits.append(lab.page.evaluate("waited") / 1000)
    return statistics.median(waits)
