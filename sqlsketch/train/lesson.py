"""One training example made ready for the network, and a batch of them."""

import re
from collections.abc import Sequence
from contextlib import suppress
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sqlsketch.config import INTENTS, Config, Intent
from sqlsketch.database.schema import Schema
from sqlsketch.decode.gold import Inexpressible
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.decode.slot import Slot
from sqlsketch.decode.steps import START, Step, Steps, pack_steps
from sqlsketch.encode.inputs import Inputs, prepare
from sqlsketch.encode.nodes import Nodes, pack_nodes
from sqlsketch.encode.pretrained import pretrained
from sqlsketch.link.linker import Item, Linking, link
from sqlsketch.link.question import Question
from sqlsketch.link.retrieve import MAX_ITEMS, retrieve
from sqlsketch.query.tree import Query
from sqlsketch.train.corpus import Pair, World

Trace = list[tuple[Step, list[int]]]  # each step with its right options: none where gold is unknown


class Lesson(NamedTuple):
    inputs: Inputs
    intent: Intent
    used: set[Item]  # the tables and columns of the gold query
    traces: dict[str, Trace]  # for each parser


def make_lesson(
    config: Config, linking: Linking, schema: Schema, gold: Query | Intent, budget: int, rng: Random
) -> Lesson:
    """`budget`: how many tables and columns to show. Raises Inexpressible."""
    used: set[Item] = set()
    for scope in gold.scopes() if isinstance(gold, Query) else ():
        keys = (column for join in scope.joins for pair in join.pairs for column in pair)
        used |= {(column.source.table, column.name) for column in (*scope.columns, *keys)}
        used |= {(source.table, "*") for source in scope.sources}

    def at_random() -> dict[Item, float]:
        return {(field.table, field.name): rng.random() for field in schema.fields}

    tables = retrieve(schema, linking, at_random, budget, required=used)
    inputs = prepare(linking, schema, tables, pretrained(config.encoder), config.name_form)
    if not isinstance(gold, Query):
        return Lesson(inputs, gold, used, {name: [] for name in config.labels})
    menus, traces = Menus(inputs), {}
    for name in config.labels:
        taken, _, guessed = PARSERS[name].replay(gold, menus)
        traces[name] = trace_of(taken, guessed, PARSERS[name].sets)
    return Lesson(inputs, "question", used, traces)


def plain_lesson(config: Config, text: str, gold: Query | Intent, world: World) -> Lesson:
    linking = link(Question(text), world.schema, world.cells if config.cell_links else None)
    return make_lesson(config, linking, world.schema, gold, MAX_ITEMS, Random(0))


def trace_of(taken: Sequence[tuple[Slot, int]], guessed: set[str], sets: bool) -> Trace:
    """`sets`: any column that its clause has yet to take is right."""
    trace, before = [], START
    for at, (slot, index) in enumerate(taken):
        if len(slot.options) > 1:
            right = [] if slot.id in guessed else [index]
            if sets and slot.role == "column":
                due = [x.options[i].value for x, i in taken[at:] if _clause(x) == _clause(slot)]
                right = [i for i, option in enumerate(slot.options) if option.value in due]
            trace.append((Step(before, slot), right))
            before = slot.options[index] if right else START
    return trace


def _clause(slot: Slot) -> str:
    return re.sub(r"\d+\.column$", "", slot.id)


class Batch(NamedTuple):
    nodes: Nodes[NDArray[Any]]
    intents: NDArray[np.int64]  # (batch,)
    used: NDArray[np.float32]  # (batch, nodes): 1 for gold's tables and columns
    steps: dict[str, Steps[NDArray[Any]]]
    right: dict[str, NDArray[np.bool_]]  # (batch, steps, options)

    @classmethod
    def pack(cls, lessons: Sequence[Lesson], config: Config) -> "Batch":
        nodes = pack_nodes([lesson.inputs for lesson in lessons])
        used = np.zeros(nodes.sizes.shape, np.float32)
        for row, lesson in enumerate(lessons):
            used[row, [lesson.inputs.item_nodes[item] for item in lesson.used]] = 1
        steps, right = {}, {}
        for name in config.labels:
            traces = [lesson.traces[name] for lesson in lessons]
            if any(traces):
                sequences = [[step for step, _ in trace] for trace in traces]
                steps[name] = pack_steps(sequences, config.rows(name), len(used[0]))
                right[name] = np.zeros_like(steps[name].legal)
                for row, trace in enumerate(traces):
                    for position, (_, options) in enumerate(trace):
                        right[name][row, position, options] = True
        intents = np.array([INTENTS.index(lesson.intent) for lesson in lessons])
        return cls(nodes, intents, used, steps, right)


def plain_batches(pairs: Sequence[Pair], config: Config, size: int) -> list[Batch]:
    """The pairs as they are, less those that the decoders cannot express."""
    lessons = []
    for pair in pairs:
        with suppress(Inexpressible):
            lessons.append(plain_lesson(config, *pair))
    lessons.sort(key=lambda lesson: len(lesson.inputs.pieces))
    return [Batch.pack(lessons[at : at + size], config) for at in range(0, len(lessons), size)]
