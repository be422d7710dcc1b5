"""Columns of text become features and labels, or an error that points at the cell."""

import math
import re
from collections.abc import Sequence

import numpy as np

from nnlib.arrays import Labels, Matrix, Vector
from nnlib.datasets import numerals
from nnlib.datasets.columns import Column, brief
from nnlib.datasets.rows import quoted

MAX_LABEL = 200  # characters: an array of strings gives every row the room of the longest
_AS_A_FLOAT = re.compile(r"-?((0|[1-9]\d*)[.,]0+|\d*[.,]\d+[eEdD][-+]\d\d)", re.ASCII)
_WITH_UNIT = re.compile(r"([-+−\d.,]+)\s?([%°€]\w?|(?<=\s)[^\W\d]{1,3})")
_MARK_NAMES = {".": "point", ",": "comma"}


def complete_rows(
    features: list[Column], label: Column | None, lines: list[int], missing: str
) -> list[int]:
    """The places of the samples that have all their values. Others are refused or left out."""
    gaps: dict[int, Column] = {}
    for column in [*features, *([label] if label else [])]:
        empty = {""} if column is label else set(filter(numerals.is_missing, set(column.cells)))
        places = [i for i, cell in enumerate(column.cells) if cell in empty]
        if len(places) == len(lines):
            raise ValueError(
                f"From line {lines[0]} on, {column} has no values. Choose other columns with "
                "label= and features=. If it holds formulas, open and save the workbook once."
            )
        gaps = dict.fromkeys(places, column) | gaps if places else gaps
    if gaps and missing == "error":
        i = min(gaps)
        cell, count = gaps[i].cells[i], len(gaps)
        raise ValueError(
            f"Line {lines[i]}, {gaps[i]}, {f'has no value ({cell!r})' if cell else 'is empty'}. "
            f"Fill it in, or pass missing='drop' to leave out incomplete rows ({count} in all)."
        )
    if len(gaps) == len(lines):
        raise ValueError("Every row lacks a value. Choose fuller columns with features=.")
    return [i for i in range(len(lines)) if i not in gaps]


def feature_matrix(
    features: list[Column], lines: list[int], decimal: str | None, point_is_usual: bool
) -> Matrix:
    """The features (n, d). A column's own cells decide its decimal mark, or else the table's.

    With `point_is_usual`, 1.234 is a little over one unless another cell says otherwise.
    """
    shown = [numerals.marks_shown(dict.fromkeys(column.cells)) for column in features]
    in_table = {mark for marks in shown for mark in marks}
    X = np.empty((len(lines), len(features)))
    for j, (column, marks) in enumerate(zip(features, shown, strict=True)):
        if len(marks) == 2 and not decimal:
            raise ValueError(_mixed_marks(column, marks, lines))
        known = decimal or next(iter(marks), None) or (min(in_table) if len(in_table) == 1 else "")
        if not known:
            _refuse_doubt(column, lines, "," if point_is_usual and not in_table else ".,")
        values = [numerals.value(cell, known or ".") for cell in column.cells]
        for i, value in enumerate(values):
            if value is None or math.isinf(value):
                raise ValueError(_no_number(column, i, lines[i], decimal, features))
        X[:, j] = values
        if marks and not decimal:
            _refuse_stray_mark(column, lines, np.abs(X[:, j]), "," if known == "." else ".")
    return X


def _refuse_stray_mark(column: Column, lines: list[int], sizes: Vector, thousands: str) -> None:
    """Among 1,5 and 2,25, the cell 1.234 may be a slip rather than over a thousand."""
    doubtful = [thousands in cell and numerals.reads_two_ways(cell) for cell in column.cells]
    if any(doubtful) and sizes[np.logical_not(doubtful)].max(initial=0) < 100:
        i, decimal = doubtful.index(True), "," if thousands == "." else "."
        raise ValueError(
            f"Line {lines[i]}, {column}, has {quoted(column.cells[i])} among small numbers with a "
            f"decimal {_MARK_NAMES[decimal]}. Correct its mark, or pass decimal={decimal!r} to "
            f"read {sizes[i]:g}."
        )


def _refuse_doubt(column: Column, lines: list[int], marks: str) -> None:
    for line, cell in zip(lines, column.cells, strict=True):
        if any(mark in cell for mark in marks) and numerals.reads_two_ways(cell):
            point, comma = numerals.value(cell, "."), numerals.value(cell, ",")
            raise ValueError(
                f"Line {line}, {column}, has {quoted(cell)}, and no other cell shows whether that "
                f"mark parts decimals or thousands. Pass decimal='.' to read {point:g}, or "
                f"decimal=',' to read {comma:g}."
            )


def _mixed_marks(column: Column, marks: dict[str, str], lines: list[int]) -> str:
    first, second = (
        f"a decimal {_MARK_NAMES[mark]} on line {lines[column.cells.index(cell)]} ({quoted(cell)})"
        for mark, cell in marks.items()
    )
    return f"There is {first} and {second}, both in {column}. Use one mark for the whole column."


def _no_number(
    column: Column, place: int, line: int, decimal: str | None, features: list[Column]
) -> str:
    cell = column.cells[place]
    numeric = [each.position for each in features if any(map(numerals.is_number, each.cells))]
    if decimal and numerals.is_number(cell) and numerals.value(cell, decimal) is None:
        advice = f"It does not fit decimal={decimal!r}. Correct the cell, or pass the other mark."
    elif re.match(r"\d{4}-\d\d-\d\d|\d\d?\. ?[A-Z][a-zä]{2}$", cell):
        advice = (
            "If a spreadsheet made this date of a number such as 1.5, type the number again. "
            "If the column is no feature, list those that are in features=."
        )
    elif any(map(numerals.is_number, column.cells)):
        advice = "Correct the cell, or delete the line."
    elif (parts := _WITH_UNIT.fullmatch(cell)) and numerals.is_number(parts[1]):
        advice = f"If {quoted(parts[2])} is a unit, delete it from every cell of the column."
        advice += f" To leave the column out, pass features={brief(numeric)}." if numeric else ""
    else:
        key = column.name if column.heading else column.position
        advice = f"If it is the class, pass label={key!r}. "
        advice += (
            f"To use only the columns of numbers, pass features={brief(numeric)}."
            if numeric
            else "Features must be numbers: write 0 and 1 for no and yes, say. If it holds several "
            "cells, pass the right separator=."
        )
    return f"Line {line}, {column}, has {quoted(cell)}, which is no finite number. {advice}"


def alike_classes(label: Column) -> list[str]:
    """A note on the first two classes that may be one, typed in two ways."""
    seen: dict[str, str] = {}
    for name in dict.fromkeys(label.cells):
        other = seen.setdefault(re.sub(r"[.,]0*$", "", name.casefold()), name)
        if other != name and len(name + other) > 2:  # a and A may well be two letters to tell apart
            return [f"Kept {quoted(other)} and {quoted(name)} as two classes. Are they one?"]
    return []


def doubtful_class(label: Column) -> list[str]:
    """A note on a class that may stand for no class at all, as R's NA does."""
    for name in dict.fromkeys(label.cells):
        if name.lower() in ("na", "n/a", "#n/a", "<na>", "nan", "?"):
            return [
                f"Kept {quoted(name)} as a class. If it means that the class is unknown, empty "
                "those cells and pass missing='drop'."
            ]
    return []


def label_array(label: Column, lines: Sequence[int]) -> Labels:
    """The labels as written. They are integers only where that loses nothing."""
    classes = dict.fromkeys(label.cells)
    for name in classes:
        if len(name) > MAX_LABEL or "\n" in name:
            raise ValueError(
                f"Line {lines[label.cells.index(name)]}, {label}, has {quoted(name)}. A class name "
                f"is one line of at most {MAX_LABEL} characters. Shorten it, or look for a stray "
                'quotation mark (").'
            )
    if all(map(numerals.is_whole, classes)):
        return np.array([int(cell) for cell in label.cells])
    # A program that writes all columns in one format turns class 2 into 2.0 or .20000E+01.
    if all(_AS_A_FLOAT.fullmatch(name) for name in classes):
        numbers = np.array(
            [numerals.value(cell.replace(",", "."), ".") for cell in label.cells], float
        )
        whole = (numbers == numbers.round()).all() and np.abs(numbers).max() < 2**53
        if whole and len(np.unique(numbers)) == len(classes):
            return numbers.astype(np.int64)
    return np.array([str(cell) for cell in label.cells])
