"""What the name of a column says about the table that it points at."""

import re
from dataclasses import dataclass
from enum import IntEnum
from functools import lru_cache

from sqlsketch.database.schema import Field, Table
from sqlsketch.words import stem, stems

_MARKS = frozenset(stems("id code key no number num nr ref uid uuid guid fk pk"))
_GLUED_MARK = re.compile(r"(?<=[a-z]{3})(?=(id|code)$)")
_INITIALS = re.compile("(?!paid|grid|void|acid|raid)[a-z]{1,2}id")  # pid, for paper id
_COUNT = re.compile(r"^(number|num|no|nr) (of |.*s$)|^(total|max|min|avg|is|has) ")
_STANDARD_CODES = frozenset(stems("sku isbn ssn vin ean iban"))
_TABLE_AFFIXES = frozenset(stems("tbl table t ref dim fact lookup list data info master"))
_VAGUE = frozenset(stems("name title type status year date day month time rank value row index"))
_SUPERIORS = frozenset(stems("manager mgr boss supervisor mentor teacher leader reports"))
_RELATIVES = frozenset(stems("parent mother father spouse predecessor successor reply"))
_ROLES = _SUPERIORS | set(stems("author owner creator assignee sender recipient rep by"))
_PEOPLE = frozenset(stems("user employee staff person member"))


class Hint(IntEnum):
    """How clearly a column names a table."""

    NONE = 0
    ROLE = 1  # owner_id, for users
    SELF = 2  # manager_id, for its own table
    PART = 3  # cust_id for customers, status_id for order_statuses
    SAME = 4  # sku, for the table that sku identifies
    ENDING = 5  # home_team_id, for teams
    WHOLE = 6  # team_id or team, for teams


@dataclass(frozen=True)
class Name:
    words: tuple[str, ...]  # the stems, less marks such as "id"
    marked: bool  # it had such a mark

    @property
    def joined(self) -> str:
        return "".join(self.words)


@lru_cache(maxsize=50_000)
def column_name(label: str) -> Name:
    """
    >>> column_name("home team id"), column_name("teamid").words
    (Name(words=('hom', 'team'), marked=True), ('team',))
    """
    if _COUNT.match(label):  # "number of hosts" points at no host
        return Name((), False)
    words = [word for word in stems(_GLUED_MARK.sub(" ", label)) if not word.isdigit()]
    bare = tuple(word for word in words if word not in _MARKS)
    coded = _INITIALS.fullmatch(label) or not _STANDARD_CODES.isdisjoint(words)
    return Name(bare, len(bare) < len(words) or bool(coded))


@lru_cache(maxsize=5_000)
def table_name(label: str) -> Name:
    words = stems(label)
    return Name(tuple(word for word in words if word not in _TABLE_AFFIXES) or words, False)


def hint(field: Field, parent: Table, target: Field) -> Hint:
    """How clearly the field's name points at `target`, a column that identifies `parent`."""
    name, table = column_name(field.label), table_name(parent.label)
    if not name.words or not table.words:
        return Hint.NONE
    own = field.table == parent.name
    words = name.words[:-1] if name.words[-1] == stem("name") == _last(target) else name.words
    if "".join(words) == table.joined or stem("".join(words)) == table.joined:
        return Hint.NONE if own else Hint.WHOLE
    if words[-len(table.words) :] == table.words and (name.marked or not own):
        return Hint.ENDING
    if own:
        related = not (_SUPERIORS | _RELATIVES).isdisjoint(name.words)
        return Hint.SELF if related and _may_be_role(name) else Hint.NONE
    if name == column_name(target.label) and not _VAGUE.issuperset(name.words):
        return Hint.SAME
    if name.marked and (table.words[-len(name.words) :] == name.words or _abbreviates(name, table)):
        return Hint.PART
    if table.joined in _PEOPLE and not _ROLES.isdisjoint(name.words) and _may_be_role(name):
        return Hint.ROLE
    return Hint.NONE


def identifies(field: Field, table: Table) -> bool:
    """Whether the name is one that a table gives to its own key: id, team_id, code."""
    name, own = column_name(field.label), table_name(table.label)
    return name.marked and (name.joined in ("", own.joined) or _abbreviates(name, own))


def _last(field: Field) -> str:
    return "".join(column_name(field.label).words[-1:])


def _may_be_role(name: Name) -> bool:
    """True of manager, manager_id and reports_to, but not of manager_age."""
    return name.marked or name.words[-1] in _ROLES | _RELATIVES | {"to"}


def _abbreviates(name: Name, table: Name) -> bool:
    """True of dept for departments, but not of cart for characters or team for team_awards."""
    short, word = name.joined, table.joined
    if not 3 <= len(short) < len(word) or short[0] != word[0] or short in table.words:
        return False
    rest = iter(word)
    squeezed = short[:3] == word[:3] or not set(short[1:]) & set("aeiou")
    return len(short) <= 4 and squeezed and all(letter in rest for letter in short)
