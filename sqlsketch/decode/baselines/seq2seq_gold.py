"""A gold query as Seq2Seq's tokens."""

from collections.abc import Iterator
from dataclasses import replace

import sqlglot
from sqlglot import TokenType

from sqlsketch.decode.baselines.seq2seq import END, KEYWORDS, MAX_TOKENS, program, slot_id
from sqlsketch.decode.gold import Gold, Inexpressible, Replay
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.slot import Option
from sqlsketch.query.rewrite import each_condition, each_scope
from sqlsketch.query.tree import Column, Condition, Query, Value
from sqlsketch.query.write import write_sql

_IMPLIED = {"(yes)": "TRUE", "(no)": "FALSE", "(0)": "0", "(1)": "1"}


def replay(query: Query, menus: Menus) -> Replay:
    gold = Gold(menus)
    labels = [*_labels(query, gold), END]
    if len(labels) > MAX_TOKENS:
        raise Inexpressible("too many tokens")
    for index, label in enumerate(labels):
        gold.option(slot_id(index), label)
    return gold.replay(program)


def _labels(query: Query, gold: Gold) -> Iterator[str]:
    said: list[list[str]] = []  # the labels of each value, whose number stands in for it

    def numbered(test: Condition) -> Condition:
        def number(operand: Value | Column | Query) -> Value | Column | Query:
            if not isinstance(operand, Value):
                return operand
            pattern = str(operand.value) if "LIKE" in test.operator else ""
            words = _spelt(gold.said(pattern.strip("%") or operand.value, test))
            said.append(["%"] * pattern.startswith("%") + words + ["%"] * pattern.endswith("%"))
            return Value(str(len(said) - 1))

        return replace(test, operands=tuple(map(number, test.operands)))

    query = each_scope(query, lambda scope: each_condition(scope, numbered))
    tokens = sqlglot.tokenize(write_sql(query, gold.menus.schema, "greatsql"), "sqlite")
    before = ""
    while tokens:
        token, *tokens = tokens
        if token.token_type == TokenType.STRING:
            yield from said[int(token.text)]
        elif tokens and tokens[0].token_type == TokenType.DOT:
            _, name, *tokens = tokens
            yield f"{token.text}.{name.text}"
        elif before in ("FROM", "JOIN") and token.token_type != TokenType.L_PAREN:
            yield f"table {token.text}"
        elif before == "LIMIT":
            yield from _limit(int(token.text), gold.menus)
        elif token.text in KEYWORDS:
            yield token.text
        else:
            raise Inexpressible("a self join")
        before = token.text


def _limit(count: int, menus: Menus) -> list[str]:
    options = [option for option in menus.spans.limits() if option.value == Value(count)]
    return _spelt(menus.spans.words_of(options[-1]) if options else [])


def _spelt(words: list[Option]) -> list[str]:
    if not words:
        raise Inexpressible("a value that the question does not say")
    return [_IMPLIED.get(word.label, word.label) for word in words]
