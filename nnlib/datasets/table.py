"""Read the user's own table: from the file to rows, then the layout, the columns, the values."""

import os
from collections.abc import Iterable
from pathlib import Path
from typing import Literal

from nnlib.datasets.columns import chosen_features, columns_of, default_features, find
from nnlib.datasets.dataset import Dataset, counted
from nnlib.datasets.delimited import text_rows
from nnlib.datasets.layout import Layout, find_layout
from nnlib.datasets.rows import MAX_BYTES, Row, quoted, require_file, require_within
from nnlib.datasets.values import (
    alike_classes,
    complete_rows,
    doubtful_class,
    feature_matrix,
    label_array,
)
from nnlib.datasets.workbook import workbook_rows


def read_table(
    path: str | os.PathLike[str],
    *,
    label: str | int | None,
    features: Iterable[str | int] | None = None,
    missing: Literal["error", "drop"] = "error",
    header: bool | None = None,
    decimal: Literal[".", ","] | None = None,
    separator: str | None = None,
    sheet: str | None = None,
) -> Dataset:
    """Read a table with one sample a row, from a text file or an .xlsx workbook.

    The separator, the decimal mark, the encoding, titles and the header are found from the file.
    Where it can be read in two ways, an error names the line and the option that decides.
    The limits are 50 MB, 500,000 rows and 5 million cells.

    Parameters
    ----------
    path : the file.
    label : the column of the classes: a name, a position in the file counted from 0 (-1 is the
        last), or None if there are no classes.
    features : the columns to use, by name or position. By default all but the label and a column
        of row numbers.
    missing : "error" refuses a row that lacks a value; "drop" leaves it out, and says so.
    header : whether a line names the columns.
    decimal : the decimal mark, "." or ",".
    separator : the character between cells; " " stands for any run of spaces and tabs.
    sheet : the name of a workbook's sheet.

    Returns
    -------
    A `Dataset` with `X` (n, d) and `y` (n,). Show it to see what was read and what was left out.

    Examples
    --------
    >>> import tempfile
    >>> folder = tempfile.TemporaryDirectory()
    >>> path = Path(folder.name, "fisk.csv")
    >>> _ = path.write_text("art;lengde\\nlaks;71,5\\nørret;38\\nlaks;64,2\\n", encoding="utf-8")
    >>> read_table(path, label="art")
    3 rows
    1 feature: lengde
    2 classes: laks (2), ørret (1)
    Source: fisk.csv
    >>> folder.cleanup()
    """
    _require_option("missing", missing, ("error", "drop"))
    _require_option("header", header, (None, True, False))
    _require_option("decimal", decimal, (None, ".", ","))
    if separator is not None and (not isinstance(separator, str) or len(separator) != 1):
        raise ValueError(f"separator must be one character, such as ';'. Got {separator!r}.")
    if isinstance(features, str | int):
        features = [features]
    keys = None if features is None else list(features)
    path = Path(path).expanduser()
    try:
        rows, separator = _rows(path, separator, sheet, labelled=label is not None)
        spaced = separator is not None and not separator.strip(" ")
        asked = [key.strip() for key in [label, *(keys or [])] if isinstance(key, str)]
        layout = find_layout(rows, header, asked, spaced)
        return _dataset(layout, label, keys, missing, decimal, spaced or separator == ",", path)
    except ValueError as error:
        raise ValueError(f"{path.name}: {error}") from None


def _require_option(name: str, value: object, options: tuple[object, ...]) -> None:
    if not any(isinstance(value, type(option)) and value == option for option in options):
        raise ValueError(f"{name} must be {' or '.join(map(repr, options))}. Got {value!r}.")


def _rows(
    path: Path, separator: str | None, sheet: str | None, labelled: bool
) -> tuple[list[Row], str | None]:
    require_file(path)
    require_within(path.stat().st_size, MAX_BYTES, "bytes")
    content = path.read_bytes()
    if content.startswith(b"PK\3\4"):  # a workbook is a zip archive, whatever its name
        return workbook_rows(path, sheet), None
    if sheet is not None:
        raise ValueError("Only an .xlsx workbook has sheets. Leave out sheet=.")
    return text_rows(content, separator, labelled)


def _dataset(
    layout: Layout,
    label_key: str | int | None,
    keys: list[str | int] | None,
    missing: str,
    decimal: str | None,
    point_is_usual: bool,
    path: Path,
) -> Dataset:
    columns = columns_of(layout)
    label = None if label_key is None else find(columns, label_key, "the label", layout)
    if keys is None:
        features, notes = default_features(columns, label, layout)
    else:
        features, notes = chosen_features(columns, keys, label, layout), []
    if not features:
        raise ValueError(
            f"No column is left for a feature: line {layout.samples[0].line} has "
            f"{counted(layout.width, 'cell')}. Check label=, features= and separator=."
        )
    if skipped := layout.skipped:
        notes.insert(0, _skipped_note(skipped))

    lines = [row.line for row in layout.samples]
    kept = complete_rows(features, label, lines, missing)
    if len(kept) < len(lines):
        dropped = sorted(set(lines) - {lines[i] for i in kept})
        notes.append(f"Dropped {counted(len(dropped), 'incomplete row')}: {_lines(dropped)}.")
        lines = [lines[i] for i in kept]
        for column in columns:
            column.cells[:] = [column.cells[i] for i in kept]
    X = feature_matrix(features, lines, decimal, point_is_usual)
    y = None if label is None else label_array(label, lines)
    notes += alike_classes(label) + doubtful_class(label) if label else []
    return Dataset(X, y, [str(column.name) for column in features], path.name, tuple(notes))


def _skipped_note(rows: list[Row]) -> str:
    start = quoted(" ".join(filter(None, rows[0].cells)))
    return f"Skipped {_lines([row.line for row in rows])} as a title or remark: {start}."


def _lines(numbers: list[int]) -> str:
    shown = [*map(str, numbers[:8]), *["..."] * (len(numbers) > 8)]
    return f"line{'s' * (len(numbers) > 1)} {', '.join(shown)}"
