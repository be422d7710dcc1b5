"""The rows of an Excel workbook (.xlsx)."""

import warnings
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from nnlib.datasets.numerals import Stored, is_number
from nnlib.datasets.rows import MAX_BYTES, MAX_CELLS, Budget, Row, listed, require_within, tidy


def workbook_rows(path: Path, sheet: str | None) -> list[Row]:
    """The rows of the named sheet, or of the only visible sheet that holds a table."""
    try:
        sheets = _sheets(path, sheet)
    except (zipfile.BadZipFile, zlib.error, KeyError, SyntaxError, OSError) as error:
        raise ValueError(
            "This is not an .xlsx workbook, or it is damaged. Unpack it if it is an archive. "
            "Otherwise open it in a spreadsheet program, and save it as .xlsx or CSV."
        ) from error
    tables = [name for name, rows in sheets.items() if _holds_a_table(rows)]
    if len(tables) > 1:
        raise ValueError(
            f"Several sheets hold a table: {listed(tables)}. Choose one, as in sheet={tables[0]!r}."
        )
    rows = sheets[tables[0]] if tables else max(sheets.values(), key=len, default=[])
    # A workbook does not store the empty cells that end a row.
    width = max((row.reach for row in rows), default=0)
    require_within(width * len(rows), MAX_CELLS, "cells")
    return [Row(line, (cells + [""] * width)[:width]) for line, cells in rows]


def _sheets(path: Path, wanted: str | None) -> dict[str, list[Row]]:
    import openpyxl  # slow to import, and most programs never need it

    with zipfile.ZipFile(path) as archive:  # zipfile never unpacks more than these stated sizes
        unpacked = sum(part.file_size for part in archive.infolist())
    require_within(unpacked, MAX_BYTES, "bytes once unpacked")
    with path.open("rb") as file, warnings.catch_warnings():
        warnings.filterwarnings("ignore", module="openpyxl")  # about styles, which we do not read
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        names = [each.title for each in book.worksheets]
        if wanted is not None and wanted not in names:
            raise ValueError(f"There is no sheet {wanted!r}. Choose from: {listed(names)}.")
        visible = [each.title for each in book.worksheets if each.sheet_state == "visible"]
        budget = Budget()  # one for all sheets
        chosen = visible if wanted is None else [wanted]
        return {name: budget.take(_rows(book[name])) for name in chosen}


def _rows(sheet: Any) -> Iterator[Row]:
    sheet.reset_dimensions()  # some programs state a wrong size, which would cut the table off
    for line, contents in enumerate(sheet.iter_rows(values_only=True), 1):
        yield Row(line, ["" if content is None else _cell(content) for content in contents])


def _cell(content: object) -> str:
    if isinstance(content, bool):
        return str(content).upper()  # as Excel shows it
    if isinstance(content, int | float):
        return Stored(repr(content).removesuffix(".0"))
    return tidy(str(content))


def _holds_a_table(rows: list[Row]) -> bool:
    return sum(any(map(is_number, row.cells)) for row in rows) >= 2
