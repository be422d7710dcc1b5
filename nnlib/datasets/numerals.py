"""Cells of a table as numbers, written with a decimal point or a decimal comma."""

import re
from collections.abc import Iterable

# How programs and people write "no value". Only features are read so: a class may be called NA.
_MISSING = {"", "-", "–", ".", "?", "na", "n/a", "#n/a", "<na>", "nan", "none", "null"}
_GAPS = " \u00a0\u2009\u202f'’"  # these group thousands under either decimal mark


class Stored(str):
    """A number that a workbook holds as a number: its point is a decimal point, for certain."""


def _numeral(decimal: str, thousands: str) -> re.Pattern[str]:
    whole = rf"[1-9]\d{{0,2}}(?:[{thousands}{_GAPS}]\d{{3}})+|\d+"
    digits = rf"(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+"
    return re.compile(rf"[-+−]?(?:{digits})(?:[eEdD][-+−]?\d+)?", re.ASCII)  # Fortran writes D


_NUMERAL = {".": _numeral(".", ","), ",": _numeral(",", ".")}
_TO_PYTHON = {
    ".": str.maketrans("−dD", "-ee", "," + _GAPS),
    ",": str.maketrans("−dD,", "-ee.", "." + _GAPS),
}


def value(cell: str, decimal: str) -> float | None:
    """The number in a cell under the given decimal mark, or None if it holds no such number.

    >>> value("-.48100E+01", "."), value("1.234,5", ","), value("1.234,5", ".")
    (-4.81, 1234.5, None)
    """
    if isinstance(cell, Stored):
        return float(cell)
    if _NUMERAL[decimal].fullmatch(cell):
        return float(cell.translate(_TO_PYTHON[decimal]))
    return None


def is_number(cell: str) -> bool:
    """Whether the cell is a number under either decimal mark."""
    return bool(_NUMERAL["."].fullmatch(cell) or _NUMERAL[","].fullmatch(cell))


def is_missing(cell: str) -> bool:
    """Whether a feature's cell says that it has no value."""
    return cell.lower() in _MISSING


def is_whole(cell: str) -> bool:
    """Whether the cell is a whole number just as Python would write it: 1 and -3, but not 01."""
    return bool(re.fullmatch(r"0|-?[1-9][0-9]{0,17}", cell))


def marks_shown(cells: Iterable[str]) -> dict[str, str]:
    """The decimal marks that the cells give away, each with the first cell that does.

    >>> marks_shown(["7", "1,234", "0,5"])
    {',': '0,5'}
    """
    shown: dict[str, str] = {}
    for cell in cells:
        news = any(mark in cell for mark in ".," if mark not in shown)
        if news and not isinstance(cell, Stored):
            point, comma = (bool(pattern.fullmatch(cell)) for pattern in _NUMERAL.values())
            if point != comma:
                shown.setdefault("." if point else ",", cell)
    return shown


def reads_two_ways(cell: str) -> bool:
    """Whether the decimal mark changes the cell's value, as in 1.234 and 1,234."""
    point, comma = value(cell, "."), value(cell, ",")
    return None not in (point, comma) and point != comma
