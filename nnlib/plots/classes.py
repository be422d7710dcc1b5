"""Figures of labelled data: the samples, the decision regions, the confusion matrix."""

from collections.abc import Sequence
from typing import Any

import numpy as np
from matplotlib.axes import Axes
from matplotlib.colors import to_rgb
from matplotlib.image import AxesImage
from matplotlib.lines import Line2D
from numpy.typing import ArrayLike

from nnlib.arrays import Indices, Labels, Matrix
from nnlib.plots.style import as_text, class_style


def scatter_classes(
    ax: Axes,
    X: Matrix,
    y: Labels,
    axis_names: Sequence[str] | None = None,
    *,
    size: float = 4.5,
    legend: bool = True,
) -> None:
    """Draw the first two columns of X, with a colour and a marker for each class."""
    for i, name in enumerate(np.unique(y)):
        points = X[y == name]
        look = {"ms": size, "mec": "white", "mew": 0.4, "ls": "", **class_style(i)}
        ax.plot(points[:, 0], points[:, 1], label=as_text(name), **look)
    if axis_names is not None:
        ax.set(xlabel=as_text(axis_names[0]), ylabel=as_text(axis_names[1]))
    if legend:
        ax.legend(handletextpad=0.1)


def mark_query(ax: Axes, point: ArrayLike) -> Line2D:
    """Draw the query as a star above everything else. Move it with `set_data([x], [y])`."""
    look: dict[str, Any] = {"ms": 14, "mfc": "#ffffff55", "mec": "black", "zorder": 5}
    return ax.plot(*np.asarray(point), "*", label="query", **look)[0]


class Regions:
    """Decision regions as a tinted image behind the points, over the Axes' present limits.

    Classify the rows of `.grid`, then hand the class numbers to `paint`.
    """

    def __init__(self, ax: Axes, side: int = 200) -> None:
        (left, right), (bottom, top) = ax.get_xlim(), ax.get_ylim()
        centres = (np.arange(side) + 0.5) / side
        columns = np.meshgrid(left + centres * (right - left), bottom + centres * (top - bottom))
        self.grid: Matrix = np.column_stack([column.ravel() for column in columns])
        self.side = side
        self.image: AxesImage = ax.imshow(
            np.full((side, side, 4), 255, dtype=np.uint8),
            extent=(left, right, bottom, top),
            origin="lower",
            aspect=ax.get_aspect(),
            interpolation="nearest",
        )

    def paint(self, class_numbers: Indices) -> None:
        """Tint each cell of the grid by its class: 0 for the first in sorted order, and so on."""
        colours = [to_rgb(class_style(i)["color"]) for i in range(class_numbers.max() + 1)]
        tints = np.array([[*(185 + 70 * np.array(rgb)), 255] for rgb in colours], dtype=np.uint8)
        self.image.set_data(tints[class_numbers].reshape(self.side, self.side, 4))


def decision_regions(ax: Axes, classifier: Any, side: int = 200) -> None:
    """Tint the Axes by what a fitted two-feature classifier predicts. Draw the points first."""
    regions = Regions(ax, side)
    regions.paint(np.searchsorted(classifier.classes_, classifier.predict(regions.grid)))


def confusion_matrix(ax: Axes, true: ArrayLike, predicted: ArrayLike) -> None:
    """Count each pair of true class (row) and predicted class (column)."""
    classes, numbers = np.unique(np.concatenate([true, predicted]), return_inverse=True)
    counts = np.zeros((len(classes), len(classes)), dtype=int)
    np.add.at(counts, tuple(numbers.reshape(2, -1)), 1)
    # The square root keeps a few errors visible beside a heavy diagonal.
    ax.imshow(np.sqrt(counts), cmap="Blues", vmin=0)
    for (row, column), count in np.ndenumerate(counts):
        if count or len(classes) <= 5:
            ink = "white" if count > 0.35 * counts.max() else "black"
            ax.text(column, row, str(count), ha="center", va="center", color=ink, fontsize=9)
    names = [as_text(name) for name in classes]
    ax.set_xticks(range(len(classes)), names)
    ax.set_yticks(range(len(classes)), names)
    ax.set(xlabel="predicted class", ylabel="true class")


def digit_row(axes: Sequence[Axes], images: Matrix, titles: ArrayLike, label: str) -> None:
    """Draw rows of 64 grey values, from 0 to 16, as pictures: as many as there are Axes."""
    for ax, image, title in zip(axes, images, np.asarray(titles), strict=False):
        ax.imshow(image.reshape(8, 8), cmap="gray_r", vmin=0, vmax=16)
        ax.set(xticks=[], yticks=[], title=as_text(title))
        ax.spines[:].set(visible=True, color="#bbbbbb")
    axes[0].set_ylabel(label)
