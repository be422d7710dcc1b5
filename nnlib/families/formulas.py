"""A family's formulas in LaTeX, typeset when a notebook shows the family or the table."""

from collections.abc import Sequence
from dataclasses import dataclass

HEADINGS = {
    "density": r"$p(x\mid\theta)$",
    "ranges": "where",
    "alpha": r"$\alpha(x)$",
    "a": r"$a(\theta)$",
    "b": r"$\mathbf{b}(\theta)$",
    "c": r"$\mathbf{c}(x)$",
    "s": r"$\mathbf{s}$",
    "g": r"$g(\mathbf{s},\theta)^{1/n}$",
    "estimate": r"$\hat\theta$",
}


@dataclass(frozen=True)
class Formulas:
    """One row of the table of families. Each entry but the name is LaTeX, without dollar signs."""

    name: str
    density: str
    ranges: str
    alpha: str
    a: str
    b: str
    c: str
    s: str
    g: str
    estimate: str

    def typeset(self, key: str) -> str:
        """One formula as Markdown, with fractions at full size and a gap before the next column."""
        return rf"$\displaystyle {getattr(self, key)}\quad$"

    def markdown(self) -> str:
        """All the formulas, one to a line."""
        rows = [[heading, self.typeset(key)] for key, heading in HEADINGS.items()]
        return _markdown_table([self.name, ""], rows)


@dataclass(frozen=True, repr=False)
class Table:
    """Chosen formulas of several families, one family to a row."""

    rows: Sequence[Formulas]
    columns: Sequence[str]

    def __post_init__(self) -> None:
        if unknown := [key for key in self.columns if key not in HEADINGS]:
            raise ValueError(f"There is no column {unknown[0]!r}. Choose from {list(HEADINGS)}.")

    def _repr_markdown_(self) -> str:
        rows = [[row.name, *(row.typeset(key) for key in self.columns)] for row in self.rows]
        return _markdown_table(["Family", *(HEADINGS[key] for key in self.columns)], rows)

    def __repr__(self) -> str:
        return f"Table of {len(self.rows)} families: {', '.join(self.columns)}"


def _markdown_table(headings: list[str], rows: list[list[str]]) -> str:
    lines = [headings, [":--"] * len(headings), *rows]
    return "\n".join(f"| {' | '.join(cells)} |" for cells in lines)
