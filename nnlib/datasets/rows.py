"""The one form that every file is brought into: rows of cells, some of which are numbers."""

import math
import re
from collections.abc import Collection, Iterable, Sequence
from functools import lru_cache
from itertools import compress
from typing import Any, NamedTuple

import numpy as np

MAX_BYTES = 50_000_000  # of the file, and of a workbook once unpacked
MAX_ROWS, MAX_CELLS, MAX_LINE = 500_000, 5_000_000, 1_000_000
BETWEEN = "\x1f"  # parts the cells of a record where they may hold the file's own separator
CERTAIN = "\x01"  # the decimal mark of a number that a workbook holds as one: never in doubt
# How programs and people write "no value". Only features are read so: a class may be called NA.
_MISSING = {"", "-", "–", ".", "?", "na", "n/a", "<na>", "nan", "none", "null"}
# A spreadsheet's error values, which it writes in its own language: #N/A, #NV, #DIV/0!, #WERT!
_ERROR_VALUE = re.compile(r"#(n/?[a-z]|i/t|[¡¿]?[^\W\d][\w/]*[!?])", re.IGNORECASE)

_GAPS = " \u00a0\u2009\u202f'’"  # these group thousands under either decimal mark
_GROUPS = {".": "," + _GAPS, ",": "." + _GAPS}
_FORM = (
    r"[-+−]?(([1-9]\d\d?|[1-9])([{0}]\d\d\d)+|\d*)([{1}]\d+|(?<=\d)\.{{0,{2}}})([eEdD][-+−]?\d+)?"
)
_NUMERAL = {m: re.compile(_FORM.format(_GROUPS[m], m + CERTAIN, int(m == ".")), re.A) for m in ".,"}
_TO_PYTHON = {m: str.maketrans(f"−dD{m}{CERTAIN}", "-ee..", _GROUPS[m]) for m in ".,"}


class Question(ValueError):
    """What the file leaves open, and the likeliest answer as arguments of `read_table`."""

    def __init__(self, *texts: str, **answer: Any) -> None:
        super().__init__(*texts)
        self.answer = answer


class Row(NamedTuple):
    """One row, with the line on which it starts in the file, counted from 1."""

    line: int
    cells: list[str]

    @property
    def reach(self) -> int:
        """The number of cells up to the last that is not empty."""
        return next((j for j in range(len(self.cells), 0, -1) if self.cells[j - 1]), 0)


class Rows:
    """A file's rows, each as one string without quoting, which `between` parts into cells.

    Blank rows are dropped, and those that start with # and a space are set aside as `remarks`.
    """

    separator = ""  # what parted the cells in a text file
    has_header = False  # True where the format says so
    hidden: Collection[int] = ()  # the columns that a workbook hides

    def __init__(self, records: list[str], between: str, lines: list[int] | None = None) -> None:
        self.records, self.between, self.remarks = records, between, list[Row]()
        self.lines = np.arange(1, len(records) + 1) if lines is None else np.array(lines, np.intp)
        padding, kept = between + " \t\u00a0", bytearray(b"\1" * len(records))
        firsts = np.array(records, dtype="U1").view(np.uint32)  # 0 for an empty record
        doubtful = (firsts <= ord("#")) | (firsts == ord(between)) | (firsts == ord("\u00a0"))
        for i in np.flatnonzero(doubtful).tolist():
            content = records[i].lstrip(" ").rstrip(padding)
            is_remark = content == "#" or content.startswith("# ")
            self.remarks += [self[i]] if is_remark else []
            kept[i] = bool(content) and not is_remark
        if 0 in kept:
            self.records = list(compress(records, kept))
            self.lines = self.lines[np.frombuffer(kept, bool)]

    def __getitem__(self, i: int) -> Row:
        return Row(int(self.lines[i]), list(map(str.strip, self.records[i].split(self.between))))

    def encoded(self, start: int) -> bytes:
        """The records from this one on, as lines of UTF-8."""
        return "\n".join([*self.records[start:], ""]).encode()

    def head(self) -> list[Row]:
        """The rows to judge a table by: the first 200, or fewer if they are long."""
        few = 12 + 50_000 // max(map(len, self.records[:200]), default=1)
        return [self[i] for i in range(min(200, few, len(self.records)))]


def value(cell: str, decimal: str) -> float:
    """The number in a cell under the given decimal mark, or NaN if it holds no such number.

    >>> value("-.48100D+01", "."), value("1.234,5", ","), value("1.234,5", ".")
    (-4.81, 1234.5, nan)
    """
    fits = _NUMERAL[decimal].fullmatch(cell)
    return float(cell.translate(_TO_PYTHON[decimal])) if fits else math.nan


def is_missing(cell: str) -> bool:
    """Whether the cell is a way to write "no value"."""
    return cell.lower() in _MISSING or (cell[0] == "#" and bool(_ERROR_VALUE.fullmatch(cell)))


@lru_cache(4096)
def marks_that_fit(cell: str) -> str:
    """The decimal marks under which the cell is a number: "," for 0,5 and ".," for 1,234."""
    return "".join(mark for mark, numeral in _NUMERAL.items() if numeral.fullmatch(cell))


def count_numbers(cells: Iterable[str]) -> int:
    """How many of the cells are a number under either decimal mark."""
    return sum(map(bool, map(marks_that_fit, cells)))


def require_within(amount: int, limit: int, unit: str) -> None:
    """Refuse a table that is past one of the limits."""
    if amount > limit:
        raise ValueError(
            f"The table is past the limit of {limit:,} {unit}. Save a part of it, or read it "
            "with pandas and pass the DataFrame straight to the classifier."
        )


def quoted(*texts: str) -> str:
    """Cells or names for a message, cut short if they are long or many."""
    short = (text if len(text) <= 40 else text[:37] + "..." for text in texts[:20])
    return ", ".join(repr(text.replace(CERTAIN, ".")) for text in short) + ", ..." * (
        len(texts) > 20
    )


def on_lines(numbers: Sequence[int]) -> str:
    """Line numbers for a message, cut short if they are many."""
    shown = ", ".join(map(str, numbers[:8])) + " and more" * (len(numbers) > 8)
    return f"line{'s' * (len(numbers) > 1)} {shown}"
