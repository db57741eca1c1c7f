"""The parsers. A new one needs a program, its gold, and a line here."""

from collections.abc import Callable
from typing import NamedTuple

from sqlsketch.decode import menus, scope, spans
from sqlsketch.decode.baselines import seq2seq, seq2seq_gold, sqlnet
from sqlsketch.decode.gold import Replay
from sqlsketch.decode.irnet import gold as irnet_gold
from sqlsketch.decode.irnet import program as irnet
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.sketch import gold as sketch_gold
from sqlsketch.decode.sketch import paper
from sqlsketch.decode.sketch import program as sketch
from sqlsketch.decode.slot import Decoded, Program, Row
from sqlsketch.query.tree import Query


class Decoding(NamedTuple):
    title: str
    program: Callable[[Menus], Program[Decoded]]
    replay: Callable[[Query, Menus], Replay]
    own_labels: tuple[Row, ...]
    sets: bool = False  # whether a clause's columns are learnt as a set, in any order

    @property
    def labels(self) -> list[str]:
        """Everything that this decoder's network has a learnt vector for."""
        return sorted({"start", *map(str, spans.LABELS + self.own_labels)})


_IN_TURN = (*scope.KINDS, *scope.LABELS, *menus.LABELS)
_SLOTS = (*scope.LABELS, *sketch.LABELS)

PARSERS = {
    "sketch": Decoding(
        "SQLSketch", sketch.program, sketch_gold.replay, _IN_TURN + _SLOTS + sketch.TEMPLATE_LABELS
    ),
    "irnet": Decoding("IRNet", irnet.program, irnet_gold.replay, _IN_TURN + irnet.LABELS),
    "sqlnet": Decoding("SQLNet", sqlnet.program, sqlnet.replay, _SLOTS + sqlnet.LABELS, sets=True),
    "seq2seq": Decoding("Seq2Seq", seq2seq.program, seq2seq_gold.replay, seq2seq.LABELS),
    "paper": Decoding(
        "SQLSketch as published",
        paper.program,
        paper.replay,
        _SLOTS + sketch.TEMPLATE_LABELS + paper.KINDS,
        sets=True,
    ),
}


def labels_of(*parsers: str) -> dict[str, list[str]]:
    return {name: PARSERS[name].labels for name in parsers}
