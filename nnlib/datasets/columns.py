"""The columns of a table: their names, and their cells as pandas' C parser converts them."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Collection
from unicodedata import normalize

import numpy as np
import pandas as pd

from nnlib.arrays import Vector
from nnlib.datasets.layout import Layout
from nnlib.datasets.rows import CERTAIN, is_missing, quoted, value

# Older versions of pandas may miss a number's last digit unless they are told otherwise.
_OLD = tuple(map(int, pd.__version__.split(".")[:2])) < (3, 1)
_EXACT = {"float_precision": "round_trip"} if _OLD else {}
_WITH_UNIT = re.compile(r"([$€£]?)\s?([-+−]?\d(?:[\d.,]*\d)?)\s?([^\d\s.,:/+-][^\d:]{0,5}|)")


class Column:
    """One column. `values` are its numbers under whichever decimal mark fits, or NaN.

    Unless pandas has converted every cell, row i holds `words[codes[i]]`, and `readings` has the
    words' values under each mark, without the `unit` that all share. `gaps` are the rows with no
    value.
    """

    def __init__(self, layout: Layout, j: int, name: str, heading: str, cells: np.ndarray) -> None:
        self.layout, self.position, self.name, self.heading = layout, j, name, heading
        self.key = name if heading else j  # what to call it in an argument of `read_table`
        self.words: list[str] = []
        self.unit = ""
        if cells.dtype != object:
            self.values: Vector = cells.astype(np.float64, copy=False)
            self.gaps = np.isnan(self.values)
            return
        codes, found = pd.factorize(cells)  # a gap that pandas saw has the code -1
        tidy = [str(cell).strip() for cell in found] + [""] * bool(codes.min() < 0)
        merged, words = pd.factorize(np.array(tidy, dtype=object))
        self.codes, self.words = merged[codes], words.tolist()
        self.unit, bare = _without_unit(self.words)
        self.readings = {mark: np.array([value(word, mark) for word in bare]) for mark in ".,"}
        self.values = np.fmin(*self.readings.values())[self.codes]
        # Among words, None is a word like Mild and Severe.
        kept = "none" if np.isnan(self.values).all() else None
        self.gaps = np.array([is_missing(w) and w.lower() != kept for w in self.words])[self.codes]

    def __str__(self) -> str:
        return f"column {quoted(self.name)}" if self.heading else f"{self.name} (counted from 0)"

    def words_in(self, rows: np.ndarray) -> list[str]:
        """The different words in the rows of this mask, in the order of the file."""
        if not self.words:
            return []
        codes = np.flatnonzero(np.bincount(self.codes[rows]))
        return [self.words[code] for code in codes]

    def first(self, rows: np.ndarray) -> str:
        """The first of the rows of this mask, for a message: its place, and what it holds."""
        line, cells = self.layout.rows[self.layout.start + int(np.argmax(rows))]
        cell = cells[self.position]
        holds = f"no value ({cell!r})" if is_missing(cell) else quoted(cell)
        return f"Line {line}, {self}, " + (f"has {holds}" if cell else "is empty")


def _without_unit(words: list[str]) -> tuple[str, list[str]]:
    """The unit that every value is written with, as in 12 kg, 3,5% or $4, and the bare numbers."""
    unit, bare = None, []
    for word in words:
        if is_missing(word):
            bare.append(word)
            continue
        found = _WITH_UNIT.fullmatch(word)
        own = found[1] + found[3] if found else ""
        if not found or not own or own != (unit := unit or own):
            return "", words
        bare.append(found[2])
    return unit or "", bare


def names_of(layout: Layout) -> dict[str, str]:
    """Each column's name and heading. One with no heading, or another's, is named by position."""
    cells = ((layout.header.cells if layout.header else []) + [""] * layout.width)[: layout.width]
    headings = [" ".join(cell.replace(CERTAIN, ".").splitlines()) for cell in cells]
    names = [heading or f"column {j}" for j, heading in enumerate(headings)]
    repeats = Counter(names)
    names = [name if repeats[name] == 1 else f"{name} (column {j})" for j, name in enumerate(names)]
    return dict(zip(names, headings, strict=True))


def find(key: object, names: list[str], layout: Layout) -> int:
    """The position of the column that has this name or position."""
    if type(key) is int and -len(names) <= key < len(names):
        return key % len(names)
    if isinstance(key, str) and (name := normalize("NFC", key.strip())) in names:
        return names.index(name)
    alike = [j for j, each in enumerate(names) if each.casefold() == str(key).strip().casefold()]
    if isinstance(key, str) and len(alike) == 1:
        return alike[0]
    found = (
        f"No header was found above line {layout.lines[0]}. If that line is one, pass header=True"
    )
    if layout.header:
        found = f"Line {layout.header.line} has the names {quoted(*names)}"
    raise ValueError(
        f"There is no column {key!r}. {found}. Give a name, or a position from 0 to "
        f"{len(names) - 1} without quotation marks. If there are more columns, pass separator=."
    )


def read_columns(layout: Layout, as_text: Collection[int], decimal: str | None) -> list[Column]:
    """All columns. While the decimal mark is unknown, a cell that holds one stays text."""
    numeric, positions = set(layout.numeric).difference(as_text), range(layout.width)
    with warnings.catch_warnings(action="ignore", category=pd.errors.DtypeWarning):
        frame = pd.read_csv(
            io.BytesIO(layout.body),
            sep=layout.rows.between,
            names=positions,
            usecols=positions,
            index_col=False,
            dtype={j: object for j in positions if j not in numeric},
            decimal=decimal or CERTAIN,
            na_values={j: ["", "NA", "NaN", "nan", "?"] for j in numeric},  # the commonest
            keep_default_na=False,
            quoting=csv.QUOTE_NONE,
            lineterminator="\n",
            **_EXACT,
        )
    cells = [column.to_numpy() for _, column in frame.items()]
    # pandas converts some rows at a time, so a column with text in it may be part numbers.
    if mixed := [j for j in numeric if cells[j].dtype == object]:
        return read_columns(layout, [*as_text, *mixed], decimal)
    named = enumerate(names_of(layout).items())
    return [Column(layout, j, name, heading, cells[j]) for j, (name, heading) in named]
