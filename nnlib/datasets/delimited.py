"""The rows of a text file, split at tabs, semicolons, commas, bars or spaces; and of ARFF."""

import csv
import re
import unicodedata
from contextlib import suppress

from bs4 import UnicodeDammit

from nnlib.datasets.layout import usual_width
from nnlib.datasets.rows import (
    BETWEEN,
    MAX_LINE,
    MAX_ROWS,
    Question,
    Rows,
    count_numbers,
    require_within,
)

SPACES, WIDE_SPACES = " ", "  "  # one or more; two or more, which lets a name hold a space
# Fortran fills a field to its edge, so that a minus sign can touch the number before it.
_TOUCHING = re.compile(r"-(?<=\d-)(?=\d?\.\d+[EeDd][-+]\d\d)")


def text_rows(content: bytes, separator: str | None, labelled: bool) -> Rows:
    """The rows, split at the given separator or at the one that is found."""
    text = UnicodeDammit(content, user_encodings=["utf-8", "cp1252"]).unicode_markup or ""
    if "\0" in text:
        raise ValueError(
            "This is neither a text file nor a workbook: it holds NUL characters. Unpack it if it "
            "is an archive. Otherwise open it in a spreadsheet program, and save it as CSV UTF-8."
        )
    # An å is one character, also if saved as a and a ring. DOS ends a file with \x1a.
    text = unicodedata.normalize("NFC", text)
    text = text.replace("\x1a", "") if "\x1a" in text else text
    text = text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
    lines = text.split("\n", MAX_ROWS + 1)
    if len(lines) > 1 and not lines[-1]:
        lines.pop()
    require_within(len(lines), MAX_ROWS, "rows")
    half = MAX_LINE // 2  # a line that is too long covers one of these stretches
    if any(text.find("\n", at, at + half) < 0 for at in range(0, len(text) - half, half)):
        require_within(max(map(len, lines)), MAX_LINE, "characters in a line")
    if is_arff := bool(re.match(r"(?:\s*%.*\n)*+\s*@relation\b", text, re.IGNORECASE)):
        lines, separator = _arff_as_csv(lines), ","
    separator = separator or _find_separator(lines, labelled)
    rows = _split(lines, separator, has_quotes=is_arff or '"' in text or not separator.isascii())
    rows.separator, rows.has_header = separator[0], is_arff
    return rows


def _split(lines: list[str], separator: str, has_quotes: bool) -> Rows:
    if separator == WIDE_SPACES:
        lines, separator = [re.sub(r"\s{2,}", "\t", line.strip()) for line in lines], "\t"
    elif separator == SPACES:
        lines = [" ".join(_TOUCHING.sub(" -", line).split()) for line in lines]
    if not has_quotes:
        return Rows(lines, separator)
    reader = csv.reader((line + "\r" for line in lines), delimiter=separator, skipinitialspace=True)
    records, starts = [], [1]
    try:
        for cells in reader:
            record = BETWEEN.join(cells)
            # A cell may hold a line break, but one that holds whole rows has swallowed them.
            parts = record.split("\r") if "\r" in record else ()
            if parts and max(part.count(separator) for part in parts) >= len(cells) - 1:
                raise csv.Error
            is_remark = separator == SPACES and cells[:1] == ["#"]
            records.append(record.replace(BETWEEN, " ", 1) if is_remark else record)
            starts.append(reader.line_num + 1)
    except csv.Error:
        raise ValueError(
            f'On line {starts[-1]}, a cell runs on and on. If a quotation mark (") opens there, '
            "close it or delete it. If not, name what parts the cells, as in separator=';'."
        ) from None
    return Rows(records, BETWEEN, starts[:-1])


def _arff_as_csv(lines: list[str]) -> list[str]:
    """Weka's format, line for line, with the attributes' names in the place of @data."""

    def requoted(found: re.Match[str]) -> str:
        return '"' + re.sub(r"\\(.)", r"\1", found[2]).replace('"', '""') + '"'

    names, result = list[str](), list[str]()
    for number, line in enumerate(map(str.strip, lines), 1):
        if line.startswith("{") and any(result):
            raise ValueError(f"Line {number} is sparse ARFF. Save the table with every value.")
        line = re.sub(r"""(['"])((?:\\.|(?!\1)[^\\])*+)\1""", requoted, line)
        names += re.findall(r'^@attribute\s+((?:"[^"]*")+|[^\s{]+)', line, re.IGNORECASE)
        if line.lower().startswith("@data"):
            line = ",".join(names)
        elif "," not in line:  # spaces may part the values instead
            line = ",".join(re.findall(r'(?:"[^"]*")+|\S+', line))
        result.append("" if line.startswith(("@", "%", "{")) else line)
    return result


class _Trial:
    """Some lines at one separator: the `rows` of the usual width, and the count of `numbers`."""

    def __init__(self, lines: list[str], separator: str) -> None:
        rows = []
        for line in lines:  # one by one, so that a stray quotation mark spoils only its own line
            with suppress(ValueError, IndexError):
                rows.append(_split([line], separator, '"' in line)[0])
        self.separator, self.width = separator, usual_width(rows, lambda row: len(row.cells))
        self.rows = [row.cells for row in rows if len(row.cells) == self.width]
        self.cells = [cell for row in self.rows for cell in row]
        self.numbers = sum(count_numbers(row.cells) for row in rows)


def _find_separator(lines: list[str], labelled: bool) -> str:
    """The mark that gives the most numbers. Spaces come last, since names hold them too."""
    sample = [row.cells[0] for row in Rows(lines[:5000], "\n").head()[:60]]
    spaces, wide = _Trial(sample, SPACES), _Trial(sample, WIDE_SPACES)
    # Single spaces cut "Class 1" and "Class 2" in two. Wide ones may leave two numbers in a cell.
    cut = any(len(set(x)) == 1 and x[0].isalpha() for x in zip(*spaces.rows[1:], strict=True))
    joined = any(count_numbers(cell.split()) > 1 for cell in wide.cells)
    if len(wide.rows) + cut > len(spaces.rows) and wide.width > 1 and not joined:
        spaces = wide
    trials = [_Trial(sample, mark) for mark in "\t;|," if mark in "".join(sample)]
    trials = [each for each in trials if each.width > 1 and 2 * len(each.rows) >= len(spaces.rows)]
    best = max(trials, key=lambda each: (each.numbers, len(each.rows)), default=spaces)
    more_rows, more_numbers = len(spaces.rows) - len(best.rows), spaces.numbers - best.numbers
    padded = more_rows > 0 and all(list(filter(None, row)) in spaces.rows for row in best.rows)
    if (best.separator == "\t" and padded) or (
        more_numbers and not best.numbers and more_rows >= 0
    ):
        return spaces.separator
    with_comma = [cell for cell in spaces.cells if "," in cell]
    if best.separator != "," or 2 * count_numbers(with_comma) <= len(with_comma):
        return best.separator
    # What is left is to decide between the cells 1 and 5, and the number 1,5.
    if spaces.width == 1 and (labelled or count_numbers(best.cells) < len(best.cells)):
        return ","
    if spaces.width > 1 and (more_rows or more_numbers):
        return spaces.separator if max(more_rows, more_numbers) > 0 else ","
    line = next(i for i, text in enumerate(lines, 1) if re.search(r",\d", text))
    raise Question(
        f"On line {line}, a comma may part two cells, or be a decimal comma. Pass separator=',' "
        "for the first, or separator=' ' for the second.",
        separator=" ",
    )
