"""The rows of a text file, split at tabs, semicolons, commas, bars or spaces."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from charset_normalizer import from_bytes

from nnlib.datasets.numerals import is_number
from nnlib.datasets.rows import (
    MAX_CELLS,
    MAX_LINE,
    MAX_ROWS,
    SAMPLE,
    Budget,
    Row,
    quoted,
    require_within,
    tidy,
    usual,
)

SPACES, WIDE_SPACES = " ", "  "  # one or more; two or more, which lets a name hold a space
# Fortran fills a field to its edge, so that a minus sign can touch the number before it.
_TOUCHING = re.compile(r"(?<=\d)(?=-\d?\.\d+[EeDd][-+]\d\d)")


def text_rows(content: bytes, separator: str | None, labelled: bool) -> tuple[list[Row], str]:
    """The rows that are not blank, and the separator: the given one, or the one found."""
    # Unrestricted, the library reads Norwegian as Czech.
    text = from_bytes(content, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if text is None or "\0" in str(text):
        raise ValueError(
            "This is neither a text file nor an .xlsx workbook. Unpack it if it is an archive. "
            "Otherwise open it in a spreadsheet program, and save it as .xlsx or CSV UTF-8."
        )
    lines = list(islice(io.StringIO(str(text), newline=None), MAX_ROWS + 1))
    require_within(len(lines), MAX_ROWS, "rows")
    require_within(max(map(len, lines), default=0), MAX_LINE, "characters in a line")
    if lines and lines[-1].strip() == "\x1a":  # the mark with which DOS programs end a file
        lines.pop()
    separator = separator or _find_separator(lines, labelled)
    if separator.strip(" "):
        require_within(str(text).count(separator), MAX_CELLS, "cells")
    return Budget().take(_split(lines, separator)), separator


def _split(lines: Iterable[str], separator: str) -> Iterator[Row]:
    if separator == WIDE_SPACES:
        lines, separator = (re.sub(r"\s{2,}", "\t", line.strip()) for line in lines), "\t"
    elif separator == SPACES:
        lines = (_TOUCHING.sub(" ", re.sub(r"\s", " ", line.strip())) for line in lines)
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    start = 1
    try:
        for cells in reader:
            # A cell may hold a line break, but one that holds whole rows has swallowed them.
            ran_on = reader.line_num > start
            if ran_on and max(cell.count(separator) for cell in cells) >= len(cells) - 1:
                raise csv.Error
            if separator == SPACES and cells[:1] == ["#"]:
                cells[:2] = [" ".join(cells[:2])]  # this space marks a comment, and parts no cells
            yield Row(start, list(map(tidy, cells)))
            start = reader.line_num + 1
    except csv.Error:
        raise _Unsplit(
            f'On line {start}, a cell runs on and on. If a quotation mark (") opens there, close '
            "it or delete it. If not, name what parts the cells, as in separator=';'."
        ) from None


class _Unsplit(ValueError):
    """The lines cannot be split at this separator."""


class _Trial(NamedTuple):
    """How the first lines come apart at one separator."""

    separator: str
    rows: list[Row]
    width: int = 0  # the usual number of cells
    fitting: int = 0  # rows that have so many
    numbers: int = 0  # cells that hold a number


def _try(lines: list[str], separator: str) -> _Trial:
    rows: list[Row] = []
    for line in lines:  # one by one, so that a stray quotation mark spoils only its own line
        try:
            rows += _split([line], separator)
        except _Unsplit:
            continue
    rows = [row for row in rows if any(row.cells)]
    counts = [sum(map(is_number, row.cells)) for row in rows]
    widths = [len(row.cells) for row in rows]
    # Titles hold few numbers, and must not outvote the rows of a short table.
    with_numbers = [width for width, count in zip(widths, counts, strict=True) if count]
    width = usual(with_numbers or widths, widths)
    return _Trial(separator, rows, width, widths.count(width), sum(counts))


def _find_separator(lines: list[str], labelled: bool) -> str:
    """The mark that gives the most numbers. Spaces come last, since names hold them too."""
    sample = list(islice(filter(str.strip, lines), SAMPLE))
    sample = sample[: 8 + 200_000 // max(map(len, sample), default=1)]  # few, if they are long
    spaces, wide = _try(sample, SPACES), _try(sample, WIDE_SPACES)
    better = wide.fitting > spaces.fitting or (
        wide.fitting == spaces.fitting and _repeats_a_word(spaces)
    )
    if better and wide.width > 1 and not _joins_numbers(wide):
        spaces = wide
    trials = [_try(sample, mark) for mark in "\t;|,"]
    trials = [trial for trial in trials if trial.width > 1 and 2 * trial.fitting >= spaces.fitting]
    if not trials:
        return spaces.separator
    best = max(trials, key=lambda trial: trial.numbers)
    if best.separator == "\t" and spaces.fitting > best.fitting and _pads_with_tabs(best, spaces):
        return spaces.separator
    if best.separator == "," and _commas_may_be_decimal(spaces):
        return _commas_or_spaces(best, spaces, lines, labelled)
    return best.separator if best.numbers or not spaces.numbers else spaces.separator


def _repeats_a_word(trial: _Trial) -> bool:
    """Whether a column is one word throughout, as when "Class 1" and "Class 2" are cut in two."""
    rows = [row.cells for row in trial.rows[1:] if len(row.cells) == trial.width]
    return any(len(set(cells)) == 1 and cells[0].isalpha() for cells in zip(*rows, strict=True))


def _joins_numbers(trial: _Trial) -> bool:
    words = (cell.split() for row in trial.rows for cell in row.cells)
    return any(sum(map(is_number, cell)) > 1 for cell in words)


def _pads_with_tabs(tabs: _Trial, spaces: _Trial) -> bool:
    """Whether the two differ only in that a run of tabs counts as one."""
    without_gaps = [[cell for cell in row.cells if cell] for row in tabs.rows[-tabs.fitting :]]
    return without_gaps == [row.cells for row in spaces.rows[-tabs.fitting :]]


def _commas_may_be_decimal(spaces: _Trial) -> bool:
    rows = [row for row in spaces.rows if len(row.cells) == spaces.width]
    cells = [cell for row in rows for cell in row.cells if "," in cell]
    return 2 * sum(map(is_number, cells)) > len(cells)


def _commas_or_spaces(commas: _Trial, spaces: _Trial, lines: list[str], labelled: bool) -> str:
    """Decide between the cells 1 and 5, and the number 1,5."""
    if spaces.width == 1:
        named = len(commas.rows[0].cells) == 2 and not all(map(is_number, commas.rows[0].cells))
        all_decimal = all(is_number(row.cells[0]) for row in spaces.rows[1:])
        if labelled or named or not all_decimal:
            return ","
    elif commas.numbers < spaces.numbers or commas.fitting < spaces.fitting:
        return spaces.separator
    elif commas.numbers > spaces.numbers or commas.fitting > spaces.fitting:
        return ","
    line, text = next((i, text) for i, text in enumerate(lines, 1) if re.search(r"\d,\d", text))
    raise ValueError(
        f"On line {line}, the comma in {quoted(text.strip())} may part two cells, or be a decimal "
        "comma. Pass separator=',' for the first, or separator=' ' for the second."
    )
