"""The columns of a table: their names, and which are the label and the features."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import pairwise, takewhile
from numbers import Integral
from typing import NamedTuple

from nnlib.datasets.layout import Layout
from nnlib.datasets.numerals import is_number, is_whole
from nnlib.datasets.rows import listed, quoted

_UNNAMED = re.compile(r"|Unnamed: \d+(\.\d+)?|\.\.\.1")  # the last two: read by pandas or R, saved
_ROW_NUMBER = re.compile(r"(id|no|nr|index|row|rownames|obs|#)\.?", re.IGNORECASE)
# PatientID, sample_id and ID number, but not acid; Prøvenr and Sample no., but not SNR.
_ID = re.compile(r"(?i:(.*[\W_])?id|id[\W_].*)|.*[a-zß-ÿ](ID|Id)")
_SERIAL = re.compile(r"(?i:.*[\W_](no|nr)|.*[^\W_]{3}nr|.*nummer)\.?|.*[a-zß-ÿ]No\.?")


class Column(NamedTuple):
    """One column, with a cell for every sample."""

    position: int
    name: str
    heading: str  # as in the file: empty where there is none
    cells: list[str]

    def __str__(self) -> str:
        if self.heading:
            return f"column {quoted(self.name)}"
        return f"column {self.position} (counted from 0)"


def columns_of(layout: Layout) -> list[Column]:
    """All columns. One with no heading, or with another's, is named by its position."""
    headings = layout.header.cells if layout.header else [""] * layout.width
    headings = [" ".join(heading.splitlines()) for heading in headings]
    repeats, columns = Counter(headings), []
    for j, heading in enumerate(headings):
        name = heading if repeats[heading] == 1 else f"{heading} (column {j})"
        cells = [row.cells[j] for row in layout.samples]
        columns.append(Column(j, name if heading else f"column {j}", heading, cells))
    return columns


def find(columns: list[Column], key: object, role: str, layout: Layout) -> Column:
    """The column of this name or position."""
    count = len(columns)
    if isinstance(key, str):
        for column in columns:
            if column.name == key.strip():
                return column
        names = [column.name for column in columns]
        alike = [column for column in columns if column.name.casefold() == key.strip().casefold()]
        if len(alike) == 1:
            return alike[0]
        if layout.header:
            raise ValueError(
                f"There is no column {key!r} for {role}. Line {layout.header.line} has the names "
                f"{listed(names)}. Give one of them, or a position from 0 to {count - 1}."
            )
        raise ValueError(
            f"There is no column {key!r} for {role}: no header with {count} names was found above "
            f"line {layout.samples[0].line}. Give a position from 0 to {count - 1}, without "
            "quotation marks. If that line is itself the header, pass header=True."
        )
    if isinstance(key, bool) or not isinstance(key, Integral) or not -count <= int(key) < count:
        raise ValueError(
            f"There is no column {key!r} for {role}. The table has {count}: give a name, or a "
            f"position from 0 to {count - 1}. If {count} is too few, pass the right separator=."
        )
    return columns[int(key)]


def chosen_features(
    columns: list[Column], keys: Sequence[str | int], label: Column | None, layout: Layout
) -> list[Column]:
    """The features that the caller named, in the caller's order."""
    features = [find(columns, key, "a feature", layout) for key in keys]
    taken = set()
    for column in features:
        if column is label:
            raise ValueError(f"The label, {column}, would give itself away. Drop it from features.")
        if column.position in taken:
            raise ValueError(f"features has {column} twice. Give it once.")
        taken.add(column.position)
    return features


def default_features(
    columns: list[Column], label: Column | None, layout: Layout
) -> tuple[list[Column], list[str]]:
    """All columns but the label, empty ones and row numbers; and what to tell the user."""
    used = [column for column in columns if column.heading or any(column.cells)]
    others = [column for column in used if column is not label]
    at_left = takewhile(lambda column: column is not label, used) if layout.header else []
    row_names = list(takewhile(_names_the_rows, at_left))
    row_names += filter(_is_called_an_id, others[len(row_names) :])
    left_out = {column.position for column in row_names}
    features = [column for column in others if column.position not in left_out]
    notes = [f"Left out {column}: it numbers or names the rows." for column in row_names]
    counters = [column for column in features if _counts_rows(column) and len(column.cells) >= 10]
    if counters and counters[0] is used[0] and not layout.header and len(features) > 1:
        positions = [column.position for column in features]
        raise ValueError(
            f"From line {layout.samples[0].line} on, {used[0]} counts the rows, so it may be no "
            f"feature. Pass features={brief(positions[1:])} to leave it out, or "
            f"features={brief(positions)} to keep it."
        )
    rising = filter(_rises, features)
    notes += [f"Kept {each}, which counts up row by row. Is it a feature?" for each in rising]
    return features, notes


def _names_the_rows(column: Column) -> bool:
    if _UNNAMED.fullmatch(column.heading):
        return all(map(is_whole, column.cells)) or not all(map(is_number, column.cells))
    distinct = len(set(column.cells)) == len(column.cells) and all(map(is_whole, column.cells))
    return distinct and bool(_ROW_NUMBER.fullmatch(column.heading))


def _is_called_an_id(column: Column) -> bool:
    """Such a column often follows the classes, and would pass for the best feature of all."""
    measured = any(is_number(cell) and not cell.isdigit() for cell in column.cells)
    if _ID.fullmatch(column.heading):
        return not measured
    distinct = len(set(column.cells)) == len(column.cells)
    return distinct and not measured and bool(_SERIAL.fullmatch(column.heading))


def _rises(column: Column) -> bool:
    if len(column.cells) < 10 or not all(map(is_whole, column.cells)):
        return False
    return all(first < second for first, second in pairwise(map(int, column.cells)))


def _counts_rows(column: Column) -> bool:
    first = int(column.cells[0] == "1")
    return all(cell == str(number) for number, cell in enumerate(column.cells, first))


def brief(positions: list[int]) -> str:
    """Positions as the user would type them after features=."""
    span = range(positions[0], positions[-1] + 1)
    return repr(span if len(positions) > 6 and positions == list(span) else positions)
