"""Seq2Seq: SQL as a row of tokens. Any token may follow any other, so the SQL may be invalid."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import groupby, pairwise

from sqlglot import exp

from sqlsketch.decode.choice import Structure
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.scope import ESCAPES
from sqlsketch.decode.slot import NOTHING, Decoded, Option, Program, Slot, labelled
from sqlsketch.link.numbers import read_number
from sqlsketch.query.read import UnsupportedSQL, read_sql
from sqlsketch.query.spelling import identifier, spell
from sqlsketch.query.tree import AGGREGATES, ARITHMETIC, SET_OPERATORS, Column, Source, Value

Token = str | Source | Column | Value  # a keyword, or a copy of a table, a column or a word

END = "<end>"
_KINDS: dict[str, str] = {
    **dict.fromkeys(("SELECT", "FROM", "WHERE", "GROUP BY", "HAVING", "ORDER BY"), "structure"),
    **dict.fromkeys(("LIMIT", "(", ")", ",", END), "structure"),
    **dict.fromkeys(("=", "!=", "<", ">", "<=", ">=", "AND", "OR", "NOT", "IN"), "operator"),
    **dict.fromkeys(("LIKE", "%", "BETWEEN", "IS", "NULL", "ASC", "DESC"), "operator"),
    **dict.fromkeys(("TRUE", "FALSE", "0", "1"), "value"),
    **dict.fromkeys(("JOIN", "ON"), "join"),
    **dict.fromkeys((*AGGREGATES, *ARITHMETIC), "aggregate"),
    **dict.fromkeys(SET_OPERATORS, "nesting"),
    "DISTINCT": "distinct",
    "*": "column",  # far more often than a product
}
KEYWORDS = tuple(_KINDS)
MAX_TOKENS = 90
_CUE = "structure token"

LABELS = (*KEYWORDS, _CUE, "as a table")


def program(menus: Menus) -> Program[Decoded]:
    options = vocabulary(menus)
    tokens: list[Token] = []
    while len(tokens) < MAX_TOKENS:
        token = yield Slot(slot_id(len(tokens)), "structure", "token", options, (_CUE,))
        if token == END:
            break
        tokens.append(token)
    query = NOTHING
    with suppress(UnsupportedSQL):
        query = read_sql(_text(tokens, menus), menus.schema)
    # The corpora say whose rows COUNT counts, which SQLite does not allow.
    bare = [
        "*" if before == "(" and isinstance(token, Column) and token.is_star else token
        for before, token in pairwise((END, *tokens))
    ]
    return Decoded(
        query, Structure(f"No structure: {len(tokens)} tokens in a row"), _text(bare, menus)
    )


def slot_id(index: int) -> str:
    return f"sql.{index}.token"


def kind_of(token: Token) -> str:
    """The module that would have chosen it, in a parser that has modules."""
    if isinstance(token, str):
        return _KINDS[token]
    return {Source: "join", Column: "column", Value: "value"}[type(token)]


def vocabulary(menus: Menus) -> list[Option]:
    columns = menus.columns(())
    tables = [
        Option(f"table {column.source}", column.source, (*rows, "as a table"))
        for _, column, rows, _ in columns
        if column.is_star
    ]
    return [*labelled(KEYWORDS), *tables, *columns, *menus.spans.words]


def _text(tokens: Sequence[Token], menus: Menus) -> str:
    """A run of copied words and % signs is one literal."""
    parts: list[str] = []
    for is_literal, group in groupby(tokens, lambda x: isinstance(x, Value) or x == "%"):
        run = list(group)
        parts += [_literal(run, parts[-1:], menus)] if is_literal else map(_spelling, run)
    tight = (a == "(" or a in AGGREGATES or b in (")", ",") for a, b in pairwise(("(", *parts)))
    return "".join(" " * (not is_tight) + part for is_tight, part in zip(tight, parts, strict=True))


def _literal(run: Sequence[Token], before: Sequence[str], menus: Menus) -> str:
    words = [token for token in run if isinstance(token, Value)]
    text = str(menus.spans.joined(words).value) if words else ""
    if "LIMIT" in before and isinstance(count := read_number(text), int):
        return str(count)
    if "LIKE" in before:
        text = text.translate(ESCAPES)
    return spell(exp.Literal.string("%" * (run[0] == "%") + text + "%" * (run[-1] == "%")))


def _spelling(token: Token) -> str:
    if isinstance(token, Column):
        name = "*" if token.is_star else spell(identifier(token.name))
        return f"{_spelling(token.source)}.{name}"
    return spell(identifier(token.table)) if isinstance(token, Source) else str(token)
