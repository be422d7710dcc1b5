"""What the samples of a table look like, so that titles and a header can be told from them."""

from collections import Counter
from itertools import pairwise

from nnlib.datasets.numerals import is_missing, is_number, is_whole, value
from nnlib.datasets.rows import SAMPLE, Row, usual


class Pattern:
    """The usual width of a row and the columns that hold numbers, judged by the first rows."""

    def __init__(self, rows: list[Row]) -> None:
        rows = [row for row in rows if not row.is_comment][:SAMPLE]
        voters = [row for row in rows if any(map(is_number, row.cells))] or rows
        # The two differ where a separator ends each row, or the last column is mostly empty.
        self.length = usual([len(row.cells) for row in voters], [len(row.cells) for row in rows])
        self.reach = usual([row.reach for row in voters], [row.reach for row in rows])
        reaches = sorted(row.reach for row in voters if len(row.cells) == self.length)
        if len(reaches) >= 5:  # a last column that one row in ten fills is no accident
            self.reach = max(self.reach, reaches[-2 - len(reaches) // 10])
        self.rows = [row for row in voters if self.reach <= len(row.cells)]
        self.numeric: list[int] = []
        self.worded: dict[int, Counter[str]] = {}
        for j in range(self.reach):
            cells = [row.cells[j] for row in self.rows]
            known = [cell for cell in cells if not is_missing(cell)]
            if known and 2 * sum(map(is_number, known)) >= len(known):
                self.numeric.append(j)
            else:
                self.worded[j] = Counter(filter(None, cells))

    def fits(self, row: Row) -> bool:
        """Whether the row has the table's width."""
        return self.reach <= len(row.cells) and row.reach <= self.length

    def in_numeric_columns(self, row: Row) -> list[str]:
        """The row's cells where samples have numbers, leaving out empty ones."""
        return [row.cells[j] for j in self.numeric if j < len(row.cells) and row.cells[j]]

    def has_known_class(self, row: Row) -> bool:
        """Whether a word of the row comes again in its column, as a class does and no name."""
        own = row in self.rows
        return any(seen[row.cells[j]] > own for j, seen in self.worded.items() if j < row.reach)

    def is_sample(self, row: Row) -> bool:
        """Whether the row looks like a sample, be it a damaged one, and not like a title."""
        cells = self.in_numeric_columns(row)
        values = sum(is_number(cell) or is_missing(cell) for cell in cells)
        return not row.is_comment and (2 * values > len(cells) or self.has_known_class(row))

    def may_be_units(self, row: Row) -> bool:
        """Whether a row of words below the header has no class, as a row of units has none."""
        return self.fits(row) and all(is_missing(row.cells[j]) for j in self.worded)

    def may_be_names(self, row: Row) -> bool:
        """Whether a row with numbers stands out from the rest in the way a header would."""
        if not self.fits(row) or self.has_known_class(row):
            return False
        if not all(is_number(cell) or is_missing(cell) for cell in self.in_numeric_columns(row)):
            return True  # 0, 1, 2, target
        for j, seen in self.worded.items():
            if seen[row.cells[j]] == 1 and 2 * len(seen) <= seen.total() >= 5:
                return True  # species, 410, 530: the word is in no other row, though classes repeat
        if all(self._lies_far_out(row, j) for j in self.numeric):
            return True  # 410, 435, 530 above measurements near 1
        return self._counts_up(row) and 4 * sum(map(self._counts_up, self.rows)) <= len(self.rows)

    def _lies_far_out(self, row: Row, j: int) -> bool:
        cells = [row.cells[j], *(other.cells[j] for other in self.rows if other is not row)]
        own, *rest = (value(cell, ".") or value(cell, ",") or 0.0 for cell in cells)
        span = max(rest) - min(rest) if len(rest) >= 3 else 0
        return span > 0 and not min(rest) - 5 * span <= own <= max(rest) + 5 * span

    def _counts_up(self, row: Row) -> bool:
        """Whether the row goes up in even steps, as 0, 1, 2 and years and wavelengths do."""
        cells = self.in_numeric_columns(row)
        if not all(map(is_whole, cells)):
            return False
        steps = {int(second) - int(first) for first, second in pairwise(cells)}
        return len(steps) == 1 and min(steps) > 0 and (len(cells) > 2 or cells == ["0", "1"])
