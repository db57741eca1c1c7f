"""A gold query as IRNet's actions."""

from typing import cast

from sqlsketch.decode.gold import Gold, Replay
from sqlsketch.decode.irnet.convert import to_semql
from sqlsketch.decode.irnet.grammar import Node, child_id, rule_id
from sqlsketch.decode.irnet.infer import infer
from sqlsketch.decode.irnet.program import program
from sqlsketch.decode.menus import Menus
from sqlsketch.query.tree import Column, Condition, Operator, Query, Source


def replay(query: Query, menus: Menus) -> Replay:
    gold = _Actions(menus)
    gold.node(to_semql(query, menus.schema), "", "")
    return gold.replay(program)


class _Actions(Gold):
    remembered: set[str]  # the column names of the scope being answered

    def column(self, place: str, column: Column) -> None:
        name = column.name.lower()
        self.answers[f"{place}.memory"] = "memory" if name in self.remembered else "schema"
        self.answers[f"{place}.column"] = name
        self.answers[f"{place}.table"] = Column(Source(column.source.table), column.name)
        self.answers[f"{place}.copy"] = column.source.copy
        self.remembered.add(name)

    def node(self, node: Node, node_id: str, prefix: str) -> None:
        rule = node.rule
        self.answers[rule_id(node_id, rule.head)] = rule
        if rule.head == "Z":
            prefix, self.remembered = node_id, set()
            if node.child("R"):
                self.from_clause(prefix, infer(node, self.menus.schema))
        for index, (symbol, child) in enumerate(zip(rule.symbols, node.children, strict=True)):
            place, remembered = child_id(node_id, rule, index), self.remembered
            if isinstance(child, Node):
                self.node(child, place, prefix)
                self.remembered = remembered
            elif symbol == "A":
                self.term(place, child)
            elif symbol == "V":
                operator = cast(Operator, rule.keyword.upper())
                self.operands(place, Condition(node.child("A"), operator, child))
                self.remembered |= {x.name.lower() for x in child if isinstance(x, Column)}
            elif symbol == "N":
                self.limit(prefix, child)
            elif symbol == "G":
                self.answers[f"{place}.count"] = None if child is None else len(child)
                for position, column in enumerate(child or ()):
                    self.column(f"{place}.{position}", column)
