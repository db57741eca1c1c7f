"""SQL as tokens that know their clause, so that a clause can be coloured, found and compared."""

from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

import sqlglot
from sqlglot import TokenType

from sqlsketch.decode.choice import Clause

_OPENERS: dict[TokenType, Clause] = {
    TokenType.SELECT: "select",
    TokenType.FROM: "from",
    TokenType.WHERE: "where",
    TokenType.GROUP_BY: "group",
    TokenType.HAVING: "having",
    TokenType.ORDER_BY: "order",
    TokenType.LIMIT: "limit",
    **dict.fromkeys((TokenType.UNION, TokenType.INTERSECT, TokenType.EXCEPT), "structure"),
}
_NAMES = (TokenType.VAR, TokenType.IDENTIFIER)
_VALUES = (TokenType.STRING, TokenType.NUMBER)


class Token(NamedTuple):
    space: str  # before it
    text: str  # as written
    word: str  # without its quotes, in lower case
    kind: str  # opener (of a clause), keyword, name, value or mark
    clause: Clause
    scope: int  # which SELECT it belongs to, counted from 0 in the order written
    depth: int  # of brackets


class AlignedClause(NamedTuple):
    """One outer clause of several queries. Each token says whether the other lacks it."""

    clause: Clause
    sides: list[list[tuple[Token, bool]]]
    apart: list[bool]  # for each side, whether it has or lacks anything

    @property
    def differs(self) -> bool:
        return any(self.apart)


def tokens_of(sql: str) -> list[Token]:
    """
    >>> [(t.text, t.clause) for t in tokens_of("SELECT a FROM t LIMIT 1")][-3:]
    [('t', 'from'), ('LIMIT', 'limit'), ('1', 'limit')]
    """
    try:
        found = sqlglot.tokenize(sql, dialect="sqlite")
    except sqlglot.errors.TokenError:
        return [Token("", sql, sql, "name", "select", 0, 0)]
    clause: Clause = "select"
    outer: list[tuple[Clause, int]] = []
    tokens, scope, selects, end = [], 0, 0, 0
    for token in found:
        kind, text = token.token_type, sql[token.start : token.end + 1]
        if kind == TokenType.SELECT:
            scope, selects = selects, selects + 1
        if kind == TokenType.R_PAREN and outer:
            clause, scope = outer.pop()
        clause = _OPENERS.get(kind, clause)
        space, end = " " * (0 < end < token.start), token.end + 1
        word = token.text.lower()
        tokens.append(Token(space, text, word, _kind(kind, text), clause, scope, len(outer)))
        if kind == TokenType.L_PAREN:
            outer.append((clause, scope))
    return tokens


def outer_clauses(tokens: Sequence[Token]) -> list[list[Token]]:
    """The tokens in runs, one for each clause outside all brackets."""
    runs: list[list[Token]] = []
    for token in tokens:
        if not runs or (token.kind == "opener" and not token.depth):
            runs.append([])
        runs[-1].append(token)
    return runs


def align(queries: Sequence[str]) -> list[AlignedClause]:
    """Several queries, clause by clause. Whether a column names its table is no difference.

    The first is set against the second, and every other against the first.
    """
    order = list(dict.fromkeys(_OPENERS.values()))
    split: list[dict[tuple[int, int], list[Token]]] = []
    for sql in queries:
        runs: dict[tuple[int, int], list[Token]] = {}
        split.append(runs)
        place = 0, 0
        for run in outer_clauses(tokens_of(sql)):
            part = sum(order[at] == "structure" for _, at in runs)
            # In invalid SQL a clause may be repeated or late. It stays where it was written.
            place = max(place, (part, order.index(run[0].clause)))
            runs.setdefault(place, []).extend(run)
    places = sorted({place for runs in split for place in runs})
    return [_aligned(order[p[1]], [runs.get(p, []) for runs in split]) for p in places]


def unmatched(tokens: Sequence[Token], other: Sequence[Token]) -> set[int]:
    """The places of the tokens that the other query lacks."""
    qualified = all(any(token.text == "." for token in each) for each in (tokens, other))
    ours, theirs = (_telling(each, qualified) for each in (tokens, other))
    words = [tokens[i].word for i in ours], [other[i].word for i in theirs]
    blocks = SequenceMatcher(None, *words, autojunk=False).get_matching_blocks()
    return set(ours) - {ours[i] for start, _, size in blocks for i in range(start, start + size)}


def _aligned(clause: Clause, sides: list[list[Token]]) -> AlignedClause:
    marked, apart = [], []
    for side, other in zip(sides, (sides[1], *sides[:1] * len(sides)), strict=False):
        odd = unmatched(side, other)
        marked.append([(token, at in odd) for at, token in enumerate(side)])
        apart.append(bool(odd or unmatched(other, side)))
    return AlignedClause(clause, marked, apart)


def _telling(tokens: Sequence[Token], qualified: bool) -> list[int]:
    dots = [] if qualified else [i for i, token in enumerate(tokens) if token.text == "."]
    idle = {*dots, *(i - 1 for i in dots)}
    return [i for i, t in enumerate(tokens) if i not in idle and t.text.upper() not in ("ASC", ";")]


def _kind(kind: TokenType, text: str) -> str:
    if kind in _OPENERS:
        return "opener"
    if kind in _VALUES:
        return "value"
    if not text[0].isalpha() and kind not in _NAMES:
        return "mark"
    return "keyword" if text.isupper() and kind not in _NAMES else "name"
