"""Deciding how to read a CSV column: every way is tried on every cell, and most drop out."""

import re
from collections import Counter
from collections.abc import Callable, Collection, Sequence
from datetime import datetime, timedelta
from functools import partial

from sqlsketch.database.csv_values import read_date, read_number, unit_of
from sqlsketch.database.kinds import PLACEHOLDERS
from sqlsketch.words import name_words

Cell = str | int | float | None

_FEW_STRAYS = 3
_ERROR = re.compile(r"#[A-Z/0]+[!?]|[-+]?(?i:inf|infinity)")
# Numbers that SQLite reads as they are. Most are, so a batch of them is checked in one go.
_BARE = {
    "point": re.compile(r"(?:(?:-?(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?)?\0)*+"),
    "comma": re.compile(r"(?:(?:-?(?:0|[1-9][0-9]{0,14}))?\0)*+"),
}
_LABEL_NAME = re.compile(
    r"\b(id|code|no|number|zip|postcode|pin|phone|name|title|model|size|grade|class|room|version)$"
)


def _read_serial(text: str) -> str | None:
    """A spreadsheet's count of days, for the years from 1927 to 2118."""
    days = read_number(".", text)
    if days is None or not 10_000 <= days < 80_000:
        return None
    moment = datetime(1899, 12, 30) + timedelta(seconds=round(days * 86_400))
    return moment.isoformat(" ").removesuffix(" 00:00:00")


_READERS: dict[str, Callable[[str], Cell]] = {
    "serial": _read_serial,
    "point": partial(read_number, "."),
    "comma": partial(read_number, ","),
    "day first": partial(read_date, True),
    "month first": partial(read_date, False),
    "truth": lambda text: text.lower() if text.lower() in ("true", "false") else None,
}
_RIVALS = {
    "point": "comma",
    "comma": "point",
    "day first": "month first",
    "month first": "day first",
}


class Undecided(Exception):
    """A value that keeps its column from being read. The message says how to put it right."""

    def __init__(self, value: str, message: str) -> None:
        super().__init__(message)
        self.value = value


class ColumnReader:
    def __init__(self, name: str) -> None:
        self.name = name
        self.blank = True
        self._label = name_words(name)
        # The ways of reading that are still open, each with the values that it fails on.
        self._strays: dict[str, dict[str, int]] = {way: {} for way in _READERS}
        if not re.search(
            r"\b(date|dob|birthday|deadline)\b|ed (at|on)$|^(joined|hired|born)$", self._label
        ):
            del self._strays["serial"]
        self._doubts: dict[str, str] = {}  # for a way, a value that its rival reads otherwise
        self._filled = 0
        self._units: set[str] = set()
        self._way: str | None = None

    def study(self, cells: Sequence[str]) -> None:
        self.blank = self.blank and not any(cells)
        if not self._strays:
            return
        if self._strays.keys() <= _BARE.keys() and all(
            _is_bare(way, cells) for way in self._strays
        ):
            self._filled += len(cells) - cells.count("")
            return
        counts = Counter(cells)
        texts = [text for text in counts if not _is_missing(text)]
        self._filled += sum(counts[text] for text in texts)
        read: dict[str, list[Cell]] = {}
        for way, strays in list(self._strays.items()):
            values = read[way] = []
            for text in texts:
                values.append(value := _READERS[way](text))
                if value is None:
                    strays[text] = strays.get(text, 0) + counts[text]
                    if len(strays) > _FEW_STRAYS:
                        del self._strays[way], read[way]
                        break
        for way, values in read.items():
            rival = read.get(_RIVALS.get(way, ""), values)
            if rival != values and way not in self._doubts:
                pairs = zip(texts, values, rival, strict=True)
                self._doubts[way] = next(text for text, one, other in pairs if one != other)
        if read.keys() & {"point", "comma"}:
            self._units.update(unit_of(text) for text in texts if not text.isdigit())

    @property
    def _ways(self) -> list[str]:
        """The ways that read every value."""
        return [way for way, strays in self._strays.items() if not strays and self._filled]

    @property
    def shows(self) -> set[str]:
        """The ways that read every value while their rivals do not."""
        return {way for way in self._ways if _RIVALS.get(way) not in self._ways}

    def decide(self, shown: Collection[str], separator: str) -> None:
        """Settle on a way. `shown` is what all the columns of the file show."""
        if len(self._units - {""}) > 1:  # 5 kg and 300 g cannot be compared as numbers
            return
        if not self._ways:
            self._refuse_strays()
            return
        way = self._way = self._ways[0]
        rival, value = _RIVALS.get(way), self._doubts.get(way)
        if value is None or rival is None or rival not in self._ways:
            return
        if (way in shown) != (rival in shown):
            self._way = way if way in shown else rival
        elif way == "day first" or separator == ";" or (separator != "," and "," in value):
            one, other = _READERS[way](value), _READERS[rival](value)
            fix = "dates as YYYY-MM-DD" if way == "day first" else "numbers like 1234 or 1.2340"
            raise Undecided(value, f"could be {one} or {other}. Write this column's {fix}.")

    def _refuse_strays(self) -> None:
        """Read as text, a column of numbers with one slip would quietly sort 9 after 10."""
        if _LABEL_NAME.search(self._label) or not self._filled:
            return
        for way, strays in sorted(self._strays.items(), key=lambda each: len(each[1])):
            is_code = any(re.fullmatch(r"[0+][\d ]+|\d{16,}", text) for text in strays)
            few = sum(strays.values()) <= min(_FEW_STRAYS, self._filled // 4)
            if way in _RIVALS and few and not is_code:
                kind = "number" if way in ("point", "comma") else "date"
                message = f"is not a {kind} like the rest. Correct it, or leave the cell empty."
                raise Undecided(next(iter(strays)), message)

    @property
    def declared(self) -> str:
        if self._way in ("point", "comma"):
            return "NUMERIC"
        return "TEXT" if self._way in (None, "truth") else "DATE"

    def convert(self, cells: Sequence[str]) -> list[Cell]:
        if self._way is None or _is_bare(self._way, cells):
            return [cell or None for cell in cells]
        read = _READERS[self._way]
        values = {text: read(text) for text in set(cells)}
        return [values[cell] for cell in cells]


def _is_bare(way: str, cells: Sequence[str]) -> bool:
    return way in _BARE and bool(_BARE[way].fullmatch("\0".join(cells) + "\0"))


def _is_missing(text: str) -> bool:
    return text.lower() in PLACEHOLDERS or bool(_ERROR.fullmatch(text))
