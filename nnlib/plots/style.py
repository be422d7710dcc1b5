"""One look for every figure: a colour-blind-safe palette, and a marker shape for each colour."""

from typing import Any

import matplotlib as mpl
from cycler import cycler

# Okabe and Ito's palette, with their yellow last since it is faint on white.
BLUE, ORANGE, GREEN, RED, PURPLE, SKY, BLACK, YELLOW = COLOURS = (
    "#0072B2", "#E69F00", "#009E73", "#D55E00", "#CC79A7", "#56B4E9", "#000000", "#F0E442",
)  # fmt: skip
GREY = "#777777"
MARKERS = ("o", "^", "s", "D", "v", "P", "X")  # seven against eight colours: 56 distinct pairs


def use_style() -> None:
    """Give all later figures the course's look. Their white ground also reads in a dark theme."""
    settings: Any = {
        "axes.axisbelow": True,
        "axes.prop_cycle": cycler(color=COLOURS),
        "axes.spines.right": False,
        "axes.spines.top": False,
        "axes.titlesize": 11,
        "figure.constrained_layout.use": True,
        "figure.facecolor": "white",
        "figure.figsize": (6.4, 3.6),
        "legend.fontsize": 9,
        "legend.framealpha": 0.9,
    }
    mpl.rcParams.update(settings)
    from IPython import get_ipython

    if get_ipython() is not None:
        from matplotlib_inline.backend_inline import set_matplotlib_formats

        set_matplotlib_formats("retina")


def class_style(i: int) -> dict[str, Any]:
    """The colour and the marker of class number i, as keywords for `plot` or `scatter`."""
    return {"color": COLOURS[i % len(COLOURS)], "marker": MARKERS[i % len(MARKERS)]}


def as_text(name: object) -> str:
    """A user's name for a column or a class, made safe for a label.

    matplotlib reads $...$ as a formula, and leaves a name that starts with _ out of the legend.
    """
    text = str(name).replace("$", r"\$")
    return " " + text if text.startswith("_") else text
