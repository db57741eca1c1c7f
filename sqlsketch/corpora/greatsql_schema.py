"""A full `Schema` from GreatSQL's bare lists of names, where `#` marks a foreign key."""

import re
from dataclasses import replace

from sqlsketch.database.schema import Field, Key, Kind, Schema, Table
from sqlsketch.words import name_words, stem, stems

Names = dict[str, list[str]]  # the columns of each table

_IDENTIFIERS = ("id", "code", "number")
# The first pattern that is found in a label gives its kind.
_KINDS: tuple[tuple[str, Kind], ...] = (
    (r"^(is|has) | (yn|indicator|required|verified)$", "flag"),
    (r"\b(number of|number in|quantity|amount|days to|count of) ", "number"),
    (r"\b(date|datetime|timestamp|time stamp|birthday|since)$|^date\b", "date"),
    (r"\b(phone|fax|mobile) number$", "text"),
    (
        r"""(?x) \b(id|number|amount|price|cost|fee|fare|charge|rate|salary|budget|balance|credit
        |deposit|discount|commission|revenue|margin|limit|total|value|paid|quantity|count|stock
        |capacity|population|density|area|length|width|height|weight|size|distance|speed|mile
        |mileage|span|feet|altitude|elevation|latitude|longitude|age|year|month|duration|hour
        |night|runtime|expectancy|score|rating|rank|level|sequence|star|view|vote|like|goal|item
        |reputation|popularity|percent|percentage|average|accuracy|gpa|bed|bedroom|bathroom|par
        |stop|connection|engine|page|semester|version)s?$""",
        "number",
    ),
)


def infer(tables: Names, name: str) -> Schema:
    """The schema with kinds, primary keys, and a target for each foreign key that has one.

    >>> schema = infer({"rooms": ["code"], "stays": ["id", "end_date", "#room_code"]}, "hotel")
    >>> [field.kind for field in schema.fields], schema.keys[0].parent
    (['text', 'number', 'date', 'text'], 'rooms')
    """
    tables = {
        table.strip(): list(dict.fromkeys(column.strip() for column in columns))
        for table, columns in tables.items()
    }
    keys = tuple(
        Key(table, (column[1:],), parent, (_parent_column(column, tables[parent]),))
        for table, columns in tables.items()
        for column in columns
        if column.startswith("#") and (parent := _parent(table, column, tables))
    )
    described = tuple(_table(table, columns, keys) for table, columns in tables.items())
    return Schema(name.strip(), described, keys, "greatsql")


def _parent(table: str, column: str, tables: Names) -> str | None:
    """The table that a foreign key points at."""
    words = _words(column)
    keyed = {name: columns[0] for name, columns in tables.items() if columns[0][0] != "#"}
    # The key names its table, perhaps after a role: `home_player_1_id`, `employee_type`.
    named = [name for name in keyed if _ends_with(words[:-1], name) or _ends_with(words, name)]
    # Or it repeats the table's own key: `meal_code`.
    repeated = [
        name for name, key in keyed.items() if len(_words(key)) > 1 and _ends_with(words, key)
    ]
    # Or it is a role alone, played by another row of the same table: `parent_id`.
    itself = [table] if table in keyed and _ends_with(words, keyed[table]) else []
    return max(named or repeated or itself, key=lambda name: len(_words(name)), default=None)


def _parent_column(column: str, columns: list[str]) -> str:
    """The parent's column that the key's name ends with, or else the parent's first."""
    words = _words(column)
    return next(
        (name for name in columns if name[0] != "#" and _ends_with(words, name)), columns[0]
    )


def _words(name: str) -> tuple[str, ...]:
    """Stemmed twice, because the corpus has double plurals such as `childrens`."""
    return tuple(stem(word) for word in stems(name) if not word.isdigit())


def _ends_with(words: tuple[str, ...], name: str) -> bool:
    ending = _words(name)
    return words[-len(ending) :] == ending


def _table(name: str, columns: list[str], keys: tuple[Key, ...]) -> Table:
    targets = {key.child_columns[0]: key.parent_columns[0] for key in keys if key.child == name}
    if columns[0] in _IDENTIFIERS or any(key.parent == name for key in keys):
        primary = columns[:1]
    else:  # a link table is known by what it links
        primary = list(targets) if len(targets) > 1 else []
    fields = []
    for column in (column.removeprefix("#") for column in columns):
        label = name_words(column)
        kind = _kind(name_words(targets.get(column, column)))
        field = Field(name, column, label, kind, primary=column in primary)
        timed = kind == "date" and "time" in label
        fields.append(replace(field, storage="timestamp") if timed else field)
    return Table(name, name_words(name), tuple(fields))


def _kind(label: str) -> Kind:
    return next((kind for pattern, kind in _KINDS if re.search(pattern, label)), "text")
