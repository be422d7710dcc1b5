"""Where a table starts: its title lines, its header and its first sample."""

from collections import Counter
from collections.abc import Callable, Collection

import numpy as np

from nnlib.datasets.rows import (
    MAX_CELLS,
    MAX_ROWS,
    Question,
    Row,
    Rows,
    count_numbers,
    is_missing,
    marks_that_fit,
    quoted,
    require_within,
    value,
)


def usual_width(rows: list[Row], width: Callable[[Row], int]) -> int:
    """The commonest width. Titles hold few numbers, and must not outvote a short table."""
    votes, ties = Counter(map(width, _voters(rows))), Counter(map(width, rows))
    return max(votes, key=lambda each: (votes[each], ties[each], each), default=0)


def _voters(rows: list[Row]) -> list[Row]:
    with_numbers = [row for row in rows if any(map(marks_that_fit, row.cells))]
    return with_numbers if 10 * len(with_numbers) >= len(rows) else rows


class Layout:
    """A table taken apart, by what most of its first rows look like.

    The rows from `start` on are samples of `width` cells, and `samples` are the first of them.
    They hold numbers in the columns `numeric`, and `body` has them all as lines. `asked` are the
    column names that the caller used.
    """

    def __init__(self, rows: Rows, header: bool | None, asked: Collection[str]) -> None:
        self.rows, self._head = rows, rows.head()
        self._asked = {name.strip().casefold() for name in asked if not marks_that_fit(name)}
        self._learn(_voters(self._head))
        self.start = 1 if rows.has_header else self._first_sample()
        if self.start < len(self._head):
            self.header = self._head[0] if rows.has_header else self._find_header(header)
        self.samples, self.lines = self._head[self.start :], rows.lines[self.start :]
        if not self.samples:
            raise ValueError("There are no rows of samples. Check that this is the right file.")
        self.width = max(self._reach, self.header.reach if self.header else 0)
        unused = sorted(self._head[: self.start] + rows.remarks)
        self.skipped = [row for row in unused if not self.header or row.line != self.header.line]
        self.body = rows.encoded(self.start)
        self._require_width(rows.between)

    def _learn(self, voters: list[Row]) -> None:
        # The two differ where a separator ends each row, or the last column is mostly empty.
        self._length = usual_width(self._head, lambda row: len(row.cells))
        self._reach = usual_width(self._head, lambda row: row.reach)
        reaches = sorted(row.reach for row in voters if len(row.cells) == self._length)
        if len(reaches) >= 5:  # a last column that one row in ten fills is no accident
            self._reach = max(self._reach, reaches[-2 - len(reaches) // 10])
        self._whole = [row for row in voters if self._reach <= len(row.cells)]
        self.numeric, self._words = list[int](), dict[int, Counter[str]]()
        for j, cells in enumerate(zip(*(r.cells[: self._reach] for r in self._whole), strict=True)):
            if 2 * count_numbers(cells) >= max(1, sum(not is_missing(c) for c in cells)):
                self.numeric.append(j)
            else:
                self._words[j] = Counter(filter(None, cells))

    def _fits(self, row: Row) -> bool:
        return self._reach <= len(row.cells) and row.reach <= self._length

    def _measured(self, row: Row) -> tuple[int, int]:
        """Where samples have numbers: the row's count of values, and of words."""
        cells = [row.cells[j] for j in self.numeric if j < len(row.cells) and row.cells[j]]
        values = count_numbers(cells) + sum(map(is_missing, cells))
        return values, len(cells) - values

    def _known(self, row: Row) -> int:
        """How many of the row's words come again in their column, as classes do and no name."""
        own, reach = row in self._whole, row.reach
        return sum(seen[row.cells[j]] > own for j, seen in self._words.items() if j < reach)

    def _is_sample(self, row: Row) -> bool:
        """Whether the row looks like a sample, be it a damaged one, and not like a title."""
        values, words = self._measured(row)
        return values > words or bool((values or not words) and self._known(row))

    def _first_sample(self) -> int:
        """The place of the first whole sample, or of the doubtful rows just above it."""
        head = self._head
        whole = [i for i, row in enumerate(head) if row.reach >= self._reach]
        if not self.numeric and whole:  # of words alone: a header, unless most come again
            return whole[0] + (2 * self._known(head[whole[0]]) <= len(self._words))
        start = next((i for i in whole if self._is_sample(head[i])), len(head))
        for row in reversed(head[:start]):
            has_numbers = self._fits(row) and count_numbers(row.cells[j] for j in self.numeric)
            if not (has_numbers or self._is_sample(row)):
                break
            start -= 1
        return start

    def _find_header(self, header: bool | None) -> Row | None:
        above, (first, *rest) = self._head[: self.start], self._head[self.start :]
        # Where spaces part the cells, a title has as many cells as words, and is no doubt.
        last = above[-1] if above and self.rows.separator != " " else Row(0, [])
        if header is False:
            self.start -= last.reach == self._reach
            return None
        top = max(self._candidates(above, [first, *rest]), key=self._merit, default=None)
        if self._merit(first)[0] and not self._known(first):
            pass
        elif top:  # below it only a row of units is skipped, which has no class
            for row in (row for row in above[::-1] if row.line > top.line):
                if not self._fits(row) or not all(is_missing(row.cells[j]) for j in self._words):
                    self.start = above.index(row)
            return top
        elif self._merit(last)[1] > 1 and not header:
            raise Question(
                f"Line {last.line} has {last.reach} names, but the rows below have {self._reach} "
                "cells. Give each column one name, and put quotation marks around a number with a "
                "decimal comma. If that line is a title and there is no header, pass header=False.",
                header=False,
            )
        elif not header and (first.cells[0] or not _has_row_names(rest)):  # else: an empty corner
            if not self._may_be_names(first):
                return None
            raise Question(
                f"Line {first.line} may be a header or a sample: {quoted(*first.cells)}. "
                "Pass header=True if it names the columns, or header=False if it is a sample.",
                header=True,
            )
        self.start += 1
        return first

    def _candidates(self, above: list[Row], samples: list[Row]) -> list[Row]:
        """The rows above the samples that have a name for each column, the nearest first."""
        rows = [row for row in self.rows.remarks if row.line < samples[0].line]
        for i, (line, (start, *rest)) in enumerate(rows):  # as numpy.savetxt writes a header
            rows[i] = Row(line, [start[1:].strip()] * (start != "#") + rest)
        for row in above:  # R's write.table gives the row names no heading
            short = row.reach == len(row.cells) == self._reach - 1 and _has_row_names(samples)
            rows.append(Row(row.line, [""] * short + row.cells))
        rows = sorted(filter(self._fits, rows), reverse=True)
        return [row for row in rows if self._merit(row)[1] > 1 or row.reach >= self._reach]

    def _merit(self, row: Row) -> tuple[bool, int, int]:
        """A header has the names that were asked for, many different ones, and no known class."""
        names = {cell.casefold() for cell in row.cells if cell}
        return bool(self._asked & names), len(names), -self._known(row)

    def _may_be_names(self, row: Row) -> bool:
        """Whether a row with numbers stands out from the rest in the way a header would."""
        if not self.numeric or not self._fits(row) or self._known(row):
            return False
        repeated = any(2 * len(seen) <= seen.total() >= 5 for seen in self._words.values())
        if self._measured(row)[1] or repeated:  # as in "0, 1, target" and "species, 410, 530"
            return True
        rows = [row, *(other for other in self._whole if other is not row)]
        cells = ([r.cells[j] for j in self.numeric] for r in rows)
        x = np.nan_to_num(
            [[value(c, marks_that_fit(c)[:1] or ".") for c in each] for each in cells]
        )
        spans = np.ptp(x[1:], axis=0) if len(x) > 3 else 0
        far_out = np.all(spans) and np.all(np.abs(x[0] - x[1:].mean(axis=0)) > 5.5 * spans)
        # Years go up in even steps, and pandas numbers two frames side by side as 0, 1, 2, 0.
        steps, zeros = np.diff(x, prepend=-1), (x == 0).sum(axis=1)
        evenly = (steps[:, 1:] == steps[:, -1:]).all(axis=1) & (steps[:, -1] > 0) & (x.shape[1] > 2)
        in_runs = ((steps == 1) | (x == 0)).all(axis=1) & (zeros <= 2) & (zeros < x.shape[1])
        counts_up = (evenly | in_runs) & (x == x.round()).all(axis=1)
        return bool(far_out or (counts_up[0] and counts_up.sum() <= max(1, len(x) / 20)))

    def _require_width(self, between: str) -> None:
        others = bytes(set(range(256)) - {ord(between), ord("\n")})
        cell_ends = np.frombuffer(self.body.translate(None, others), np.uint8)
        widths = np.diff(np.flatnonzero(cell_ends == ord("\n")), prepend=-1)
        require_within(len(widths), MAX_ROWS, "rows")
        require_within(widths.sum(), MAX_CELLS, "cells")
        for i in np.flatnonzero(widths != self.width).tolist():
            if widths[i] < self.width:
                raise ValueError(
                    f"Line {self.lines[i]} ends after {widths[i]} of the table's {self.width} "
                    f"cells, so column {widths[i]} (counted from 0) has none. Complete the line or "
                    "delete it. If it is a remark, start it with '# '."
                )
            record = self.rows.records[self.start + i]
            if (count := record.rstrip(between + " \t").count(between) + 1) > self.width:
                raise ValueError(
                    f"Line {self.lines[i]} has {count} cells, but the table ends before column "
                    f"{self.width} (counted from 0). Delete a cell, or put quotation marks around "
                    "one that holds the separator."
                )


def _has_row_names(samples: list[Row]) -> bool:
    """Whether the first column holds what R's rows are called: distinct words, or row numbers."""
    cells = [row.cells[0] for row in samples]
    numbers = [int(cell) for cell in cells if cell.isdecimal() and len(cell) < 19]
    if len(cells) >= 8:  # fewer may be distinct by chance. R calls a second draw of row 2 "2.1".
        return len(set(cells)) == len(cells) and count_numbers(cells) <= 3 * len(numbers)
    in_order = numbers == sorted(numbers) or max(numbers) <= len(numbers)
    return in_order and len(set(numbers)) + sum(c.endswith(".1") for c in cells) == len(cells) > 0
