"""The catalogue of structure templates (figure 1, and examples 7 and 8, of the paper)."""

from dataclasses import dataclass
from itertools import product
from typing import Literal, get_args

from sqlsketch.query.tree import SET_OPERATORS, Filter, Query, SetOperator, conditions

# A nested clause compares at least one column with a [QUERY], for which the predictor runs again.
Holes = Literal["plain", "nested"]


@dataclass(frozen=True)
class Template:
    """
    >>> print(Template(where="nested", order=True))
    SELECT _ FROM _ WHERE _ [QUERY] ORDER BY _
    """

    where: Holes | None = None
    group: bool = False
    having: Holes | None = None
    order: bool = False
    limit: bool = False
    compound: SetOperator | None = None
    counted: bool = False

    @classmethod
    def of(cls, query: Query) -> "Template":
        return cls(
            _holes(query.where),
            bool(query.group_by),
            _holes(query.having),
            bool(query.order_by),
            query.limit is not None,
            query.compound[0] if query.compound else None,
            query.counted,
        )

    @property
    def parts(self) -> tuple[str, ...]:
        """The clauses after FROM. Templates that share a part share what is learnt about it."""
        holes = {"plain": "_", "nested": "_ [QUERY]"}
        parts = (
            self.where and f"WHERE {holes[self.where]}",
            self.group and "GROUP BY _",
            self.having and f"HAVING {holes[self.having]}",
            self.order and "ORDER BY _",
            self.limit and "LIMIT _",
            self.compound and f"{self.compound} [QUERY]",
        )
        return tuple(part for part in parts if part)

    @property
    def recurses(self) -> bool:
        return "nested" in (self.where, self.having) or bool(self.compound)

    @property
    def is_legal(self) -> bool:
        if self.having and not self.group:
            return False
        if self.order or self.limit:  # SQLite sorts and cuts only the whole of a compound
            return not self.compound and not self.counted
        return not self.counted or self.group or bool(self.compound)  # else COUNT(*) will do

    def __str__(self) -> str:
        text = " ".join(("SELECT _ FROM _", *self.parts))
        return f"SELECT COUNT(*) FROM ({text})" if self.counted else text


def _holes(clause: Filter | None) -> Holes | None:
    nested = any(isinstance(x, Query) for test in conditions(clause) for x in test.operands)
    return "nested" if nested else "plain" if clause else None


_HOLES, _FLAG = (None, *get_args(Holes)), (False, True)
_EVERY = product(_HOLES, _FLAG, _HOLES, _FLAG, _FLAG, (None, *SET_OPERATORS), _FLAG)
CATALOGUE = tuple(template for fields in _EVERY if (template := Template(*fields)).is_legal)
