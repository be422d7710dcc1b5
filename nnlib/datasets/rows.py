"""The rows of a file as cells of text, and the limits on their size."""

import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from pathlib import Path
from statistics import multimode
from typing import NamedTuple

MAX_BYTES = 50_000_000  # of the file, and of a workbook once unpacked
MAX_ROWS = 500_000
MAX_CELLS = 5_000_000
MAX_LINE = 1_000_000  # characters
SAMPLE = 200  # the first so many rows decide the separator and the header


class Row(NamedTuple):
    """One row, with the line on which it starts in the file, counted from 1."""

    line: int
    cells: list[str]

    @property
    def reach(self) -> int:
        """The number of cells up to the last that is not empty."""
        reach = len(self.cells)
        while reach and not self.cells[reach - 1]:
            reach -= 1
        return reach

    @property
    def is_comment(self) -> bool:
        """Whether it starts with # and a space. A class may be called # or #1."""
        return self.cells[0].startswith("# ") or (self.cells[0] == "#" and self.reach == 1)


def tidy(cell: str) -> str:
    """A cell without its padding. An å is one character, also if it was saved as a and a ring."""
    return unicodedata.normalize("NFC", cell.strip())


def require_file(path: Path) -> None:
    """Refuse a path that leads to no file, and say where it was sought."""
    if path.is_file():
        return
    beside = [each.name for each in path.parent.glob("*") if each.is_file()]
    # Windows hides the endings of names, so that ds-1.txt shows as ds-1.
    alike = [name for name in beside if Path(name).stem.casefold() == path.name.casefold()]
    alike = alike or get_close_matches(path.name, beside, n=1, cutoff=0.75)
    if min(str(path)) < " ":
        advice = (
            "Python took a backslash and the letter after it for one character, such as a tab. "
            'Put r before the path, as in r"C:\\temp\\table.txt".'
        )
    elif '"' in str(path):
        advice = "The path holds quotation marks of its own. Keep only the outer pair."
    elif alike:
        advice = f"Did you mean {str(path.with_name(alike[0]))!r}?"
    else:
        advice = "Put the file there, or give its whole path."
    raise FileNotFoundError(
        f"There is no file {str(path)!r} as seen from the folder {Path.cwd()}. {advice}"
    )


def require_within(amount: int, limit: int, unit: str) -> None:
    """Refuse a table that is past one of the limits."""
    if amount > limit:
        raise ValueError(
            f"The table is past the limit of {limit:,} {unit}. Save a part of it, or read it "
            "with pandas and pass the DataFrame straight to the classifier."
        )


class Budget:
    """Counts rows and cells as they are read, and stops at the first row past a limit."""

    def __init__(self) -> None:
        self.rows = self.cells = 0

    def take(self, rows: Iterable[Row]) -> list[Row]:
        """The rows that are not blank."""
        taken = []
        for row in rows:
            self.rows, self.cells = self.rows + 1, self.cells + len(row.cells)
            require_within(self.rows, MAX_ROWS, "rows")
            require_within(self.cells, MAX_CELLS, "cells")
            if any(row.cells):
                taken.append(row)
        return taken


def quoted(text: str) -> str:
    """A cell for an error message, cut short if it is long."""
    return repr(text if len(text) <= 40 else text[:37] + "...")


def listed(names: list[str]) -> str:
    """Names for an error message, cut short if they are many."""
    shown = [quoted(name) for name in names[:20]]
    return ", ".join(shown + ["..."] * (len(names) > 20))


def usual(widths: list[int], all_widths: list[int]) -> int:
    """The commonest of the widths. A tie goes to the commonest of all, then to the widest."""
    return max(multimode(widths), key=lambda width: (all_widths.count(width), width), default=0)
