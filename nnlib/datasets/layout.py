"""Where a table starts: its title lines, its header and its first sample."""

from collections import Counter
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from nnlib.datasets.numerals import is_number, is_whole
from nnlib.datasets.pattern import Pattern
from nnlib.datasets.rows import SAMPLE, Row, listed

TOTALS = {"total", "totals", "totalt", "grand total", "sum", "summe", "gesamt", "i alt"}
TOTALS |= {"mean", "average", "mittelwert", "durchschnitt", "gjennomsnitt", "snitt"}


class Layout(NamedTuple):
    """A table taken apart. Every sample has a cell for every column."""

    header: Row | None  # with a cell for every column
    width: int
    samples: list[Row]
    skipped: list[Row]  # titles and comments


def find_layout(
    rows: list[Row], header: bool | None, asked: Collection[str], spaced: bool
) -> Layout:
    """Take the rows apart. `asked` are the column names that the caller used.

    `spaced` says that spaces part the cells, so that a title has as many cells as words.
    """
    pattern = Pattern(rows)
    start = _first_sample(rows, pattern)
    above, samples = rows[:start], [row for row in rows[start:] if not row.is_comment]
    words = {name for name in asked if not is_number(name)}
    top = None
    if not samples:
        pass
    elif header is False:
        if above and not spaced and above[-1].reach == pattern.reach and not above[-1].is_comment:
            samples.insert(0, above[-1])
    elif words & set(samples[0].cells) and not pattern.has_known_class(samples[0]):
        top = samples.pop(0)
    elif top := _header_among(above, pattern, samples, words, spaced):
        between = [row for row in above if row.line > top.line and not row.is_comment]
        samples[:0] = [row for row in between if not pattern.may_be_units(row)]
    elif header or _is_header_of_numbers(samples, pattern):
        top = samples.pop(0)
    if not samples:
        raise ValueError("There are no rows of numbers. Check that this is the right file.")

    width = max(pattern.reach, top.reach if top else 0)
    for row in samples:
        _require_width(row, width)
    _refuse_totals(samples, pattern)
    used = {row.line for row in samples} | {top.line if top else 0}
    top = top and Row(top.line, (top.cells + [""] * width)[:width])
    return Layout(top, width, samples, [row for row in rows if row.line not in used])


def _first_sample(rows: list[Row], pattern: Pattern) -> int:
    """The place of the first whole sample, or of the doubtful rows just above it."""
    if not pattern.numeric:  # a table of words: its first feature will be refused by name
        return min(1, len(rows))
    whole = (
        i for i, row in enumerate(rows) if row.reach >= pattern.reach and pattern.is_sample(row)
    )
    start = next(whole, len(rows))
    while start:
        row = rows[start - 1]
        has_numbers = pattern.fits(row) and any(map(is_number, pattern.in_numeric_columns(row)))
        if row.is_comment or not (has_numbers or pattern.is_sample(row)):
            break
        start -= 1
    return start


def _header_among(
    above: list[Row], pattern: Pattern, samples: list[Row], words: set[str], spaced: bool
) -> Row | None:
    """Of the rows above the samples, the one that names their columns best."""
    candidates = []
    for row in reversed(above[-SAMPLE:]):
        if row.is_comment:  # as numpy.savetxt writes a header
            row = Row(row.line, [row.cells[0].removeprefix("#").strip(), *row.cells[1:]])
        elif row.reach == len(row.cells) == pattern.reach - 1 and _has_row_names(samples):
            row = Row(row.line, ["", *row.cells])  # R's write.table gives row names no heading
        if pattern.fits(row) and (_names_in(row) > 1 or row.reach >= pattern.reach):
            candidates.append(row)
    if candidates:
        return max(candidates, key=lambda row: (bool(words & set(row.cells)), _names_in(row)))
    if above and _names_in(last := above[-1]) > 1 and not spaced and not last.is_comment:
        raise ValueError(
            f"Line {last.line} has {last.reach} names, but the rows below have {pattern.reach} "
            "cells. Give each column one name, and put quotation marks around a number with a "
            "decimal comma. If that line is a title and there is no header, pass header=False."
        )
    return None


def _names_in(row: Row) -> int:
    return len(set(row.cells) - {""})


def _has_row_names(samples: list[Row]) -> bool:
    """Whether the first column holds what R's rows are called: distinct words, or row numbers."""
    cells = [row.cells[0] for row in samples]
    if len(set(cells)) < len(cells):
        return False
    if not all(map(is_whole, cells)):
        return len(cells) >= 8 and not any(map(is_number, cells))  # a few may be classes
    numbers = [int(cell) for cell in cells]
    in_order = all(a < b for a, b in pairwise(numbers))
    drawn_at_random = len(numbers) >= 8 and min(numbers) >= 0  # fewer may be distinct by chance
    return in_order or drawn_at_random or max(numbers) <= len(numbers)


def _is_header_of_numbers(samples: list[Row], pattern: Pattern) -> bool:
    """True where the first row is a header for certain; an error where it may be one."""
    first = samples[0]
    if first.cells[:2] == ["", "0"] and _has_row_names(samples[1:]):
        return True  # pandas numbers both its rows and its columns
    if pattern.may_be_names(first):
        raise ValueError(
            f"Line {first.line} may be a header or a sample: {listed(first.cells)}. "
            "Pass header=True if it names the columns, or header=False if it is a sample."
        )
    return False


def _require_width(row: Row, width: int) -> None:
    if len(row.cells) < width:
        raise ValueError(
            f"Line {row.line} ends after {len(row.cells)} of the table's {width} cells, so column "
            f"{len(row.cells)} (counted from 0) has none. Complete the line or delete it. "
            "If it is a remark, start it with '# '."
        )
    if row.reach > width:
        raise ValueError(
            f"Line {row.line} has {row.reach} cells, but the table has {width}: "
            f"{listed(row.cells[width : row.reach])} is left over from column {width} (counted "
            "from 0). Delete a cell, or put quotation marks around one that holds the separator."
        )


def _refuse_totals(samples: list[Row], pattern: Pattern) -> None:
    """Rows of sums below the table, such as mean and then spread, would pass for classes of one."""
    for j in {0, *pattern.worded}:
        seen = Counter(row.cells[j] for row in samples)
        for row in samples[:0:-1][:5]:
            word = row.cells[j]
            if seen[word] > 1:
                break
            if word.lower().rstrip(":") in TOTALS:
                raise ValueError(
                    f"Line {row.line} has {word!r} in column {j} (counted from 0), so it seems to "
                    "sum up the rows above. Delete it and any lines below it. If it is a sample, "
                    "move it to the top."
                )
