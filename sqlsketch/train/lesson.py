"""One training example made ready for the network, and a batch of them."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor

from sqlsketch.database.schema import Schema
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.decode.slot import Slot
from sqlsketch.decode.steps import START, Step, Steps
from sqlsketch.encode.encoder import Nodes
from sqlsketch.encode.inputs import Inputs, prepare
from sqlsketch.link.linker import Item, Linking
from sqlsketch.link.retrieve import retrieve
from sqlsketch.model import INTENTS, Intent, Model
from sqlsketch.query.tree import Query

IGNORED = -100


class Lesson(NamedTuple):
    inputs: Inputs
    intent: Intent
    used: set[Item]  # the tables and columns of the gold query
    traces: dict[str, list[tuple[Step, int]]]  # for each parser, its steps with gold's options


def make_lesson(
    model: Model, linking: Linking, schema: Schema, gold: Query | Intent, budget: int, rng: Random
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
    inputs = prepare(linking, schema, tables, model.pretrained)
    if not isinstance(gold, Query):
        return Lesson(inputs, gold, used, {name: [] for name in model.decoder})
    menus = Menus(inputs)
    replays = {name: PARSERS[name].replay(gold, menus) for name in model.decoder}
    traces = {name: trace_of(each.taken, each.guessed) for name, each in replays.items()}
    return Lesson(inputs, "question", used, traces)


def trace_of(taken: Sequence[tuple[Slot, int]], guessed: set[str]) -> list[tuple[Step, int]]:
    trace, before = [], START
    for slot, index in taken:
        if len(slot.options) > 1:
            known = slot.id not in guessed
            trace.append((Step(before, slot), index if known else IGNORED))
            before = slot.options[index] if known else START
    return trace


class Batch(NamedTuple):
    nodes: Nodes
    intents: Tensor  # (batch,)
    used: Tensor  # (batch, nodes): 1 for gold's tables and columns
    steps: dict[str, Steps]
    targets: dict[str, Tensor]  # (batch, steps)

    @classmethod
    def pack(cls, lessons: Sequence[Lesson], model: Model) -> "Batch":
        nodes = Nodes.pack([lesson.inputs for lesson in lessons])
        used = torch.zeros(nodes.sizes.shape)
        for row, lesson in enumerate(lessons):
            used[row, [lesson.inputs.item_nodes[item] for item in lesson.used]] = 1
        steps, targets = {}, {}
        for name, decoder in model.decoder.items():
            traces = [lesson.traces[name] for lesson in lessons]
            if any(traces):
                sequences = [[step for step, _ in trace] for trace in traces]
                steps[name] = Steps.pack(sequences, decoder.index, used.shape[1], shared=False)
                length = max(map(len, traces))
                padded = [[i for _, i in t] + [IGNORED] * (length - len(t)) for t in traces]
                targets[name] = torch.tensor(padded)
        intents = torch.tensor([INTENTS.index(lesson.intent) for lesson in lessons])
        return cls(nodes, intents, used, steps, targets)

    def to(self, device: torch.device) -> "Batch":
        return Batch(
            Nodes(*(tensor.to(device) for tensor in self.nodes)),
            self.intents.to(device),
            self.used.to(device),
            {name: Steps(*(t.to(device) for t in steps)) for name, steps in self.steps.items()},
            {name: targets.to(device) for name, targets in self.targets.items()},
        )
