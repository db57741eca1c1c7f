"""The coarse stage: ApplyRule actions that grow a SemQL tree down to its leaves."""

from functools import cache
from typing import NamedTuple

from sqlsketch.decode.choice import Clause
from sqlsketch.decode.irnet.grammar import RULES, Node, Rule, child_id, rule_id
from sqlsketch.decode.scope import MAX_CONDITIONS, MAX_DEPTH, MAX_ORDER
from sqlsketch.decode.slot import Option, Program, Row, Slot

CLAUSES: dict[str, Clause] = {"Z": "structure", "R": "structure", "Select": "select"}
CLAUSES |= {"Filter": "filter", "Order": "order", "Superlative": "order"}


class Room(NamedTuple):
    """What a node may still grow into, so that every tree is finite and runs."""

    depth: int = 0
    counted: bool = False
    width: int | None = None  # of the Select
    compound: bool = False
    conditions: int = MAX_CONDITIONS
    keys: int = MAX_ORDER


def rule_rows(rule: Rule) -> tuple[Row, ...]:
    """A rule is scored as itself and as its parts, which it shares with its neighbours."""
    parts = {rule.keyword, *rule.symbols, str(rule.symbols.count("A"))} - {"", "G", "J", "0"}
    return (rule.label, *(f"{rule.head}: {part}" for part in sorted(parts)))


def skeleton(head: str, node_id: str, room: Room, cues: tuple[Row, ...] = ()) -> Program[Node]:
    cues = (f"{CLAUSES[head]} rule", f"depth {room.depth}", *cues)
    rule: Rule = yield Slot(rule_id(node_id, head), CLAUSES[head], "rule", _legal(head, room), cues)
    children: list[Node | None] = []
    for index, symbol in enumerate(rule.symbols):
        if symbol not in RULES:
            children.append(None)
            continue
        inner, parent = _room(room, rule, symbol, children), (rule.label, f"item {index}")
        children.append(
            (yield from skeleton(symbol, child_id(node_id, rule, index), inner, parent))
        )
    return Node(rule, tuple(children))


@cache
def _legal(head: str, room: Room) -> list[Option]:
    def fits(rule: Rule) -> bool:
        symbols = rule.symbols
        if rule.keyword == "count":
            return not room.depth and not room.counted
        if "Z" in symbols:
            return room.depth < MAX_DEPTH
        if head == "R":  # SQLite sorts and cuts only the whole of a compound
            return not room.compound or {"Order", "Superlative", "N"}.isdisjoint(symbols)
        if head == "Select":
            return room.width in (None, len(symbols))
        return (
            room.conditions > 1 if "Filter" in symbols else room.keys > 1 or "Order" not in symbols
        )

    return [Option(rule.label, rule, rule_rows(rule)) for rule in RULES[head] if fits(rule)]


def _room(room: Room, rule: Rule, symbol: str, siblings: list[Node | None]) -> Room:
    first = siblings[0] if siblings else None
    if rule.keyword == "count":
        return room._replace(counted=True)
    if rule.head == "Z" and first:
        return Room(room.depth + 1, width=len(first.child("Select").children), compound=True)
    if rule.head == "Z":
        return room._replace(compound=room.compound or bool(rule.keyword))
    if symbol == "Z":
        return Room(room.depth + 1, width=1)
    if rule.head == "Filter":
        return room._replace(conditions=room.conditions - (_conditions(first) if first else 1))
    return room if rule.head == "R" else room._replace(keys=room.keys - 1)


def _conditions(node: Node) -> int:
    return sum(map(_conditions, node.children)) if node.child("Filter") else 1
