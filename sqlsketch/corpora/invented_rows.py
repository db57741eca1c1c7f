"""Invented rows for a schema, held in memory, whose foreign keys all resolve."""

import re
from datetime import date, timedelta

from sqlsketch.corpora.plausible import Cell, Inventor
from sqlsketch.database.schema import Field, Key, Schema, Table

Row = dict[str, Cell]

_NULL_SHARE = 0.06
_OPTIONAL = re.compile(r"\b(details|comments?|notes?|remarks|email|phone|fax|url|homepage|photo)\b")
_LATER = re.compile(
    r"\b(end|ending|to|finish|update|return|returning|returned|ship|delivery|due|closed?|closing"
    r"|completion|expiry|expiration|out|left|discharge|settlement)\b"
)


class InventedRows:
    """Seeded by the schema's name, so the same schema always gets the same rows."""

    def __init__(self, schema: Schema) -> None:
        self.schema = schema
        self.tables: dict[str, list[Row]] = {table.name: [] for table in schema.tables}
        self._inventor = Inventor(schema.name)
        self._random = self._inventor.random
        # Keys may form a cycle, so every row exists before any is linked.
        for table in schema.tables:
            for _ in range(self._size(table)):
                self.tables[table.name].append(self._invent(table, {}))
        # The last fifth of each table stays childless, for questions about those that have none.
        self._parents = {name: rows[: len(rows) * 4 // 5] for name, rows in self.tables.items()}
        for name, rows in self.tables.items():
            for row in rows:
                self._link(name, row)

    def ensure(self, table: str, cells: Row) -> Row:
        """A row with those cells: the one that their key names, or else a new one."""
        for key in self._keys(table):
            if (target := cells.get(key.child_columns[0])) is not None:
                self.ensure(key.parent, {key.parent_columns[0]: target})
        for name in self.unique(table) & cells.keys():
            for row in self.tables[table]:
                if row[name] == cells[name]:
                    row.update(
                        {n: cell for n, cell in cells.items() if n not in self.unique(table)}
                    )
                    return row
        row = self._invent(self.schema.table(table), cells)
        self._link(table, row)
        self.tables[table].append(row)
        return row

    def unique(self, table: str) -> set[str]:
        """The columns that tell a table's rows apart by themselves."""
        primary = self.schema.table(table).primary_key
        targets = {key.parent_columns[0] for key in self.schema.keys if key.parent == table}
        return targets | {field.name for field in primary if len(primary) == 1}

    def _keys(self, table: str) -> list[Key]:
        return [key for key in self.schema.keys if key.child == table]

    def _size(self, table: Table) -> int:
        """Tables that point at others are the longer, as orders outnumber customers."""
        return self._random.randint(*((30, 60) if self._keys(table.name) else (10, 25)))

    def _invent(self, table: Table, given: Row) -> Row:
        row: Row = {}
        unique = self.unique(table.name)
        for field in table.fields:
            if field.name in unique:
                row[field.name] = self._unused(field)
            elif (table.name, field.name) not in self.schema.foreign:
                missing = _OPTIONAL.search(field.label) and self._random.random() < _NULL_SHARE
                row[field.name] = None if missing else self._inventor.cell(field)
        self._put_dates_in_order(table, row)
        return row | given

    def _unused(self, field: Field) -> Cell:
        used = {row[field.name] for row in self.tables[field.table]}
        if field.kind == "number":
            return next(number for number in range(1, len(used) + 2) if number not in used)
        for _ in range(20):
            if (cell := self._inventor.cell(field)) not in used:
                return cell
        return f"{cell} {len(used) + 1}"

    def _put_dates_in_order(self, table: Table, row: Row) -> None:
        """Move each date that ends something to a few weeks after the row's other dates."""
        dates = [field for field in table.fields if field.kind == "date" and row.get(field.name)]
        starts = [str(row[field.name]) for field in dates if not _LATER.search(field.label)]
        for field in dates:
            if starts and _LATER.search(field.label):
                day = date.fromisoformat(max(starts)[:10]) + timedelta(self._random.randint(1, 60))
                row[field.name] = f"{day}{str(row[field.name])[10:]}"

    def _link(self, table: str, row: Row) -> None:
        """Point the row's unset keys at parents, favouring the first so that counts differ."""
        for key in self._keys(table):
            parents = self._parents[key.parent]
            parent = parents[int(len(parents) * self._random.random() ** 1.7)]
            row.setdefault(key.child_columns[0], parent[key.parent_columns[0]])
