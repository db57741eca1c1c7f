"""How a model is trained."""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from annotated_types import Ge, Gt, Lt

from sqlsketch.config import Count, Share

Source = Literal["spider", "written", "greatsql", "own", "synthetic", "off topic", "change"]
Precision = Literal["auto", "fp32", "bf16", "fp16"]
Amount = Annotated[float, Ge(0)]
Whole = Annotated[int, Ge(0)]

_SHARES: dict[Source, float] = {
    "spider": 40,
    "written": 30,
    "greatsql": 25,
    "synthetic": 28,
    "off topic": 3.3,
    "change": 0.7,
}


@dataclass(frozen=True)
class Recipe:
    minutes: Annotated[float, Gt(0)] = 120
    steps: Count | None = None  # in place of the clock, which makes a run repeatable
    batch_size: Count = 24  # for one step of the optimizer, over all processes
    # A batch comes in parts, which processes share out. A CPU's cores each take one. A GPU takes
    # its parts in turn, which is gradient accumulation.
    parts: Count = 2
    precision: Precision = "auto"
    workers: Whole = 1  # processes that prepare batches, for each that trains
    seed: int = 0
    checks: Count = 8  # times that the held-out databases are scored and the state is saved

    rate: Amount = 1.0  # a factor on both rates below
    pretrained_rate: Amount = 2.5e-4  # for the encoder's top layer
    layer_decay: Amount = 0.88  # each layer below learns this much more slowly
    frozen_layers: Whole = 0  # the encoder's lowest layers keep their pretrained weights
    new_rate: Amount = 1e-3
    warm_up: Annotated[float, Gt(0), Lt(1)] = 0.04  # of the run; then the rate falls to zero
    weight_decay: Amount = 0.05
    smoothing: Share = 0.05
    usage_weight: Amount = 0.25  # of the loss on which tables and columns gold uses

    # Of the stream. A source that is absent gives its share to the others.
    shares: dict[Source, Amount] = field(default_factory=_SHARES.copy)
    noise: bool = True  # typos, other names, dropped links, shorter schemas, the other convention

    def done(self, seconds: float, steps: int) -> float:
        """The share of the run that is over."""
        return steps / self.steps if self.steps else seconds / 60 / self.minutes

    def rate_at(self, done: float) -> float:
        return self.rate * min(done / self.warm_up, (1 - done) / (1 - self.warm_up))
