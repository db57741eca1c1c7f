"""What a column holds, judged by a sample of its values, its declared type and its name."""

import re
from collections.abc import Sequence
from dataclasses import replace

from sqlsketch.database.sample import Value
from sqlsketch.database.schema import Field, Kind, Storage

# What people write in place of a number or a date that they do not have.
PLACEHOLDERS = frozenset({"", "-", "--", "–", "—", "?", "n/a", "#n/a", "na", "nan", "none", "null"})

_NUMBER = re.compile(r"-?(?:(?:0|[1-9][0-9]{0,14})(?:\.[0-9]+)?|\.[0-9]+)")
_YEAR, _MONTH, _DAY = r"[12]\d{3}", r"(?:0[1-9]|1[0-2])", r"(?:0[1-9]|[12]\d|3[01])"
_ISO = re.compile(rf"\d{{4}}-{_MONTH}-{_DAY}(?:[ T]\d\d:\d\d.*)?")
_COMPACT = re.compile(_YEAR + _MONTH + _DAY)
_DAY_FIRST = re.compile(rf"{_DAY}[-/. ]{_MONTH}[-/. ]{_YEAR}")
_MONTH_FIRST = re.compile(rf"{_MONTH}[-/. ]{_DAY}[-/. ]{_YEAR}")
FLAG_SPELLINGS = (("0", "1"), ("n", "y"), ("f", "t"), ("no", "yes"), ("false", "true"))

_DATE_NAME = re.compile(
    r"\b(date|datetime|timestamp|dob|birthday|birthdate|created|updated|modified|epoch|ts|day)\b"
    r"|ed (at|on)$|\w (at|time)$|^time$"
)
_FLAG_NAME = re.compile(
    r"^(is|has|can|was|if)\b|\b(flag|yn|or not|active|enabled|disabled|deleted)$"
)
_NUMBER_NAME = re.compile(
    r"\b(id|count|cnt|number|num|no|nr|n|qty|quantity|total|amount|sum|price|cost|salary|age|year"
    r"|score|rank|rating|level|size|weight|height|length|stock|position|floor|rate|kg|km)\b"
)
_PLURAL = re.compile(r"[^sui]s$|children$|people$")


def describe(field: Field, declared: str, values: Sequence[Value], is_key: bool) -> Field:
    """The field with its kind, storage and flags filled in."""
    declared = declared.lower()
    known = {value for value in values if not _is_placeholder(value)}
    if not known:
        return replace(field, kind=_kind_without_values(field.label, declared, is_key))
    if any(isinstance(value, bytes) for value in known):
        return replace(field, kind="blob")
    if not is_key and (flags := _flags(field.label, declared, known, len(values))):
        return replace(field, kind="flag", flags=flags)
    blanks = tuple(sorted({str(value) for value in values if _is_placeholder(value)}))
    if storage := _date_storage(field.label, declared, known):
        return replace(field, kind="date", storage=storage, blanks=blanks)
    if storage := _number_storage(known):
        return replace(field, kind="number", storage=storage, blanks=blanks)
    return replace(field, kind="text", blanks=tuple(x for x in blanks if not x.strip()))


def _is_placeholder(value: Value) -> bool:
    return isinstance(value, str) and value.strip().lower() in PLACEHOLDERS


def _kind_without_values(label: str, declared: str, is_key: bool) -> Kind:
    numeric = re.search("int|real|floa|doub|num|dec|year|money|bool|bit", declared)
    if "blob" in declared:
        return "blob"
    if not is_key and (numeric or not declared) and _says_flag(label, declared):
        return "flag"
    if re.search("date|timestamp", declared):
        return "number" if label.endswith("year") else "date"
    if numeric or (not declared and _NUMBER_NAME.search(label)):
        return "number"
    return "date" if re.search(r"\b(date|dob|timestamp)\b|ed (at|on)$", label) else "text"


def _says_flag(label: str, declared: str) -> bool:
    return bool(re.match(r"bool|bit\b|tinyint\(1\)", declared) or _FLAG_NAME.search(label))


def _flags(
    label: str, declared: str, known: set[Value], rows: int
) -> tuple[str | int, str | int] | None:
    """How the column spells no and yes, if that is all it holds."""
    spelled = {str(value).lower().removesuffix(".0"): value for value in known}
    pair = next((pair for pair in FLAG_SPELLINGS if spelled.keys() <= set(pair)), None)
    if pair is None or len(spelled) < len(known):
        return None
    if not _says_flag(label, declared):
        if len(known) == 1 and not spelled.keys() & {"yes", "true", "false"}:
            return None  # F may be female, and 1 a count
        counts = _NUMBER_NAME.search(label) or (rows < 50 and _PLURAL.search(label))
        if pair == ("0", "1") and (counts or any(isinstance(v, float) for v in known)):
            return None
    seen = next(iter(known))
    if not isinstance(seen, str):
        return 0, 1
    case = str.upper if seen.isupper() else str.title if seen.istitle() else str.lower
    no, yes = (str(spelled.get(word, case(word))) for word in pair)
    return no, yes


def _date_storage(label: str, declared: str, known: set[Value]) -> Storage | None:
    texts = [str(value) for value in known]

    def fit(pattern: re.Pattern[str]) -> bool:
        return all(map(pattern.fullmatch, texts))

    if sum(not _ISO.fullmatch(text) for text in texts) <= len(texts) // 20:
        return "timestamp" if any(":" in text for text in texts) else "plain"
    day_first, month_first = fit(_DAY_FIRST), fit(_MONTH_FIRST)
    if day_first and month_first:  # nobody writes the month first with dots; the rest is open
        return "day_first" if "." in texts[0] else None
    if day_first or month_first:
        return "day_first" if day_first else "month_first"
    named = re.search("date|time", declared) or _DATE_NAME.search(label)
    if fit(_COMPACT) and (named or (len(texts) >= 40 and not _NUMBER_NAME.search(label))):
        return "compact"
    numbers = [value for value in known if isinstance(value, int | float) and value]
    if named and numbers and len(numbers) == len(known - {0}):
        if all(1e8 < number < 5e9 for number in numbers):
            return "epoch"
        if all(1e11 < number < 5e12 for number in numbers):
            return "epoch_ms"
    return None


def _number_storage(known: set[Value]) -> Storage | None:
    texts = [value for value in known if isinstance(value, str)]
    numbers = [value for value in known if isinstance(value, int | float)]
    if texts and all(_NUMBER.fullmatch(text.strip()) for text in texts):
        return "digits"
    if len(texts) > len(known) // 10:
        return None
    fraction = all(0 <= number <= 1 for number in numbers) and any(n % 1 for n in numbers)
    return "fraction" if fraction else "plain"
