"""The decoders that share the encoder. A new one needs a program, its gold, and a line here."""

from collections.abc import Callable
from typing import NamedTuple

from sqlsketch.decode import menus, scope, spans
from sqlsketch.decode.gold import Replay
from sqlsketch.decode.irnet import gold as irnet_gold
from sqlsketch.decode.irnet import program as irnet
from sqlsketch.decode.menus import Menus
from sqlsketch.decode.sketch import gold as sketch_gold
from sqlsketch.decode.sketch import program as sketch
from sqlsketch.decode.slot import Decoded, Program, Row
from sqlsketch.query.tree import Query


class Decoding(NamedTuple):
    title: str
    program: Callable[[Menus], Program[Decoded]]
    replay: Callable[[Query, Menus], Replay]
    own_labels: tuple[Row, ...]

    @property
    def labels(self) -> list[str]:
        """Everything that this decoder's network has a learnt vector for."""
        shared = (*scope.LABELS, *menus.LABELS, *spans.LABELS)
        return sorted({"start", *map(str, shared + self.own_labels)})


PARSERS = {
    "sketch": Decoding("SQLSketch", sketch.program, sketch_gold.replay, sketch.LABELS),
    "irnet": Decoding("IRNet", irnet.program, irnet_gold.replay, irnet.LABELS),
}
