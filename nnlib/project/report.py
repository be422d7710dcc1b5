"""Tables for the notebook, and a folder of figures and tables for the report."""

import csv
import html
import itertools
import os
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any


class Table:
    """Rows under a heading. Every cell shows as plain text, whatever characters it holds.

    A float is taken for a share and shown in per cent, and a tuple is a list of names.

    >>> Table(["features", "error"], [[("$a$", "<b>"), 0.25]])
    features  error
    $a$, <b>  25.0%
    """

    def __init__(self, heading: Sequence[object], rows: Iterable[Iterable[object]]) -> None:
        self.rows = [[_text(cell) for cell in row] for row in [heading, *rows]]

    def __repr__(self) -> str:
        widths = [max(map(len, column)) for column in zip(*self.rows, strict=True)]
        return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in self.rows)

    def _repr_html_(self) -> str:
        def line(row: list[str], tag: str) -> str:
            cells = (f"<{tag} style='{_look(cell)}'>{html.escape(cell)}</{tag}>" for cell in row)
            return f"<tr>{''.join(cells)}</tr>"

        body = "".join(line(row, "td") for row in self.rows[1:])
        # Without these classes, Jupyter typesets whatever stands between two dollar signs.
        return (
            "<table class='mathjax_ignore tex2jax_ignore'>"
            f"<thead>{line(self.rows[0], 'th')}</thead><tbody>{body}</tbody></table>"
        )

    def save(self, path: Path) -> None:
        """Write a new CSV file, with the byte-order mark that Excel needs to show æøå."""
        with path.open("x", newline="", encoding="utf-8-sig") as file:
            csv.writer(file).writerows(self.rows)


def _look(cell: str) -> str:
    """Lists of names may wrap, but an error stays on one line with its interval."""
    return "text-align:left" + ";white-space:nowrap" * (len(cell) <= 25)


def _text(cell: object) -> str:
    if isinstance(cell, tuple):
        return ", ".join(map(str, cell))
    return f"{cell:.1%}" if isinstance(cell, float) else str(cell)


def save_report(folder: str | os.PathLike[str], parts: Mapping[str, Any]) -> Path:
    """Save each figure as PNG and PDF, and each `Table` as CSV, under its name in `parts`.

    They go into a new folder, which is returned: `folder` itself, or if that exists, the first
    free one of folder-2, folder-3 and so on. So nothing is ever overwritten.
    """
    for name in parts:
        if Path(name).name != name:
            raise ValueError(f"{name!r} cannot be a file's name. Leave out the slashes.")
    wanted = Path(folder).expanduser()
    wanted = wanted if wanted.name not in ("", "..") else wanted / "report"
    numbered = (wanted.with_name(f"{wanted.name}-{number}") for number in itertools.count(2))
    new = next(path for path in itertools.chain([wanted], numbered) if not os.path.lexists(path))
    new.mkdir(parents=True)
    for name, part in parts.items():
        if isinstance(part, Table):
            part.save(new / f"{name}.csv")
        else:
            for ending in ("png", "pdf"):
                part.savefig(new / f"{name}.{ending}", dpi=200, bbox_inches="tight")
    return new
