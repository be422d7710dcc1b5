"""Figures, each drawn on an Axes that the caller gives. Topic modules are imported by name."""

from nnlib.plots.classes import (
    confusion_matrix,
    decision_regions,
    digit_row,
    mark_query,
    scatter_classes,
)
from nnlib.plots.style import use_style

__all__ = [
    "confusion_matrix",
    "decision_regions",
    "digit_row",
    "mark_query",
    "scatter_classes",
    "use_style",
]
