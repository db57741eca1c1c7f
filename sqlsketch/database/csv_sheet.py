"""Finding the table in a CSV file: its separator, its header and its rows."""

import csv
import io
import math
import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from functools import partial
from itertools import chain, islice, pairwise
from pathlib import Path
from statistics import median_high

from sqlsketch.database import limits
from sqlsketch.database.connection import header
from sqlsketch.database.csv_values import UNIT, read_date, read_number
from sqlsketch.errors import SQLSketchError

Line = tuple[int, list[str]]  # the number of the line on which a row starts, and its cells

_HEAD_ROWS = 60
_CHUNK_CHARACTERS = 1 << 16
_TOTAL = re.compile(r"(grand |sub)?(totals?|sum):?", re.IGNORECASE)
_UNIT_CELL = re.compile(rf"[(\[].*[)\]]|{UNIT}|-|")


class Sheet:
    """The file is read again for each pass over its rows, so that it is never all in memory."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if header(path).count(0) > 5:
            raise SQLSketchError(f"{path.name} is not UTF-8 text. Save it as “CSV UTF-8”.")
        self.separator = max("\t;,|", key=self._regularity)
        head = list(islice(self._lines(self.separator), _HEAD_ROWS))
        if not head:
            raise SQLSketchError(f"{path.name} is empty.")
        index = self._header_index(head)
        self._header_end, self.names = head[index]
        limits.check_count(len(self.names), limits.MAX_TABLE_COLUMNS, f"columns in {path.name}")
        below = head[index + 1 : index + 3]
        if len(below) == 2 and _gives_units(below[0][1], below[1][1]):
            self._header_end = below[0][0]

    def fault(self, line: int, message: str) -> SQLSketchError:
        return SQLSketchError(f"{self.path.name}, line {line}: {message}")

    def rows(self) -> Iterator[Line]:
        """The rows of data, each as wide as the header, less a last row of totals."""
        last = None
        for row in self._body():
            if last:
                yield last
            last = row
        if last and not self._adds_up(last):
            yield last

    def _body(self) -> Iterator[Line]:
        width = len(self.names)
        for line, cells in self._lines(self.separator):
            if line <= self._header_end:
                continue
            if len(cells) != width:
                if any(cells[width:]):
                    raise self.fault(
                        line,
                        f"the row has {len(cells)} cells and the header has {width}. Name every "
                        f"column, and put quotes around any value that holds {self.separator!r}.",
                    )
                cells = (cells + [""] * width)[:width]
            yield line, cells

    def _lines(self, separator: str, strict: bool = True) -> Iterator[Line]:
        """Every row that is not blank, with its cells trimmed."""
        csv.field_size_limit(limits.MAX_CELL_BYTES)
        with self.path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
            chunks = iter(partial(file.readlines, _CHUNK_CHARACTERS), [])
            texts = chain.from_iterable(map(_cleaned, chunks))
            reader = csv.reader(texts, delimiter=separator, skipinitialspace=True, strict=strict)
            line = 1
            try:
                for row in reader:
                    cells = list(map(str.strip, row))
                    if any(cells) and not cells[0].startswith(("```", "sep=")):
                        yield line, cells
                    line = reader.line_num + 1
            except csv.Error as error:
                advice = "Close each quote, and double a quote that is part of a value."
                raise self.fault(line, f"the quotes do not pair up. {advice}") from error

    def _regularity(self, separator: str) -> tuple[int, int]:
        """How many of the first rows the separator cuts into one same number of cells."""
        head = [len(cells) for _, cells in islice(self._lines(separator, False), _HEAD_ROWS)]
        widths = Counter(width for width in head if width > 1)
        if 2 * widths.total() < len(head) or not widths:
            return 0, separator == ","
        return max((count, width) for width, count in widths.items())

    def _header_index(self, head: list[Line]) -> int:
        """The first row of names that spans the table. Titles above it are narrower."""
        filled = [sum(map(bool, cells)) for _, cells in head]
        width = median_high(filled[len(head) // 2 :])
        first = next(index for index, count in enumerate(filled) if count >= width)
        line, cells = head[first]
        if first and _is_header(above := head[first - 1][1]) and head[first - 1][0] == line - 1:
            lacks_one = filled[first - 1] == width - 1 and not above[0]  # an unnamed index
            if lacks_one or (not _is_header(cells) and filled[first - 1] >= max(2, width / 2)):
                return first - 1
        repeats = any(left == right != "" for left, right in pairwise(cells))
        if repeats and first + 2 < len(head):  # names of groups, above the names of columns
            below, data = head[first + 1][1], head[first + 2][1]
            if _is_header(below) and not _is_header(data):
                return first + 1
        if _is_header(cells):
            return first
        for index in range(first + 1, min(first + 10, len(head))):
            after_gap = head[index][0] > head[index - 1][0] + 1
            if after_gap and filled[index] >= width and _is_header(head[index][1]):
                return index
        value = next(cell for cell in cells if not _is_header([cell]))
        raise self.fault(
            line, f"{value!r} is not a column name. Put a row of names above the first row of data."
        )

    def _adds_up(self, row: Line) -> bool:
        """Whether the row is called a total and one of its cells is the sum of its column."""
        line, cells = row
        if not any(map(_TOTAL.fullmatch, cells)):
            return False
        for mark in ".,":
            totals = {i: n for i, cell in enumerate(cells) if (n := read_number(mark, cell))}
            sums = dict.fromkeys(totals, 0.0)
            for number, above in self._body():
                for index in totals if number < line else ():
                    sums[index] += read_number(mark, above[index]) or 0
            if any(math.isclose(sums[i], totals[i], rel_tol=0.005) for i in totals):
                return True
        return False


def _cleaned(lines: list[str]) -> Iterator[str]:
    text = unicodedata.normalize("NFC", "".join(lines))
    return io.StringIO(text.replace("\0", "").replace("\xa0", " "), newline="")


def _is_value(cell: str) -> bool:
    readings = (read_number(".", cell), read_number(",", cell), read_date(True, cell))
    return any(reading is not None for reading in (*readings, read_date(False, cell)))


def _is_header(cells: list[str]) -> bool:
    """Names are not numbers or dates, though a year can head a column."""
    names = (cell for cell in cells if not re.fullmatch(r"(19|20)\d\d", cell))
    return not any(map(_is_value, names))


def _gives_units(cells: list[str], below: list[str]) -> bool:
    units = [under for cell, under in zip(cells, below, strict=False) if cell.strip("-")]
    says_none = not units and len(cells) > 1  # a dash for each measure without a unit
    return all(map(_UNIT_CELL.fullmatch, cells)) and (says_none or any(map(_is_value, units)))
