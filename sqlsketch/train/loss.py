"""The log-likelihood of gold's choices, with two small losses beside it."""

from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sqlsketch.model import INTENTS, Model
from sqlsketch.train.lesson import IGNORED, Batch

_SMOOTHING = 0.05
_USAGE_WEIGHT = 0.25


class Marks(NamedTuple):
    loss: Tensor  # per example
    logits: dict[str, Tensor]  # for each parser, (batch, steps, options)


def mark(model: Model, batch: Batch) -> Marks:
    encoded = model.encoder(batch.nodes)
    padded = batch.nodes.sizes == 0
    loss = F.cross_entropy(
        model.intent(encoded, batch.nodes.positions), batch.intents, reduction="sum"
    )

    is_question = batch.intents == INTENTS.index("question")
    is_item = (batch.nodes.positions == 0) & ~padded & is_question[:, None]
    usage = model.usage_head(encoded)[..., 0].float()
    usage = F.binary_cross_entropy_with_logits(usage, batch.used, is_item.float(), reduction="sum")
    loss = loss + _USAGE_WEIGHT * usage

    logits = {}
    for name, steps in batch.steps.items():
        decoder, targets = model.decoder[name], batch.targets[name]
        logits[name] = decoder(decoder.read(encoded, padded), steps).logits
        taught = targets != IGNORED
        log_p, counts = logits[name][taught].log_softmax(-1), steps.counts[taught]
        legal = torch.arange(log_p.shape[1], device=log_p.device) < counts[:, None]
        gold = log_p.gather(1, targets[taught][:, None]).sum()
        evenly = ((log_p * legal).sum(1) / counts).sum()  # smoothed over legal options only
        loss = loss - ((1 - _SMOOTHING) * gold + _SMOOTHING * evenly) / len(batch.steps)
    return Marks(loss / len(encoded), logits)


@torch.no_grad()
def share_right(model: Model, batches: list[Batch], device: torch.device) -> dict[str, float]:
    """For each parser, the share of examples in which every likeliest option is gold's."""
    right = dict.fromkeys(model.decoder, 0)
    for batch in (batch.to(device) for batch in batches):
        for name, logits in mark(model, batch).logits.items():
            targets = batch.targets[name]
            right[name] += int(((logits.argmax(-1) == targets) | (targets == IGNORED)).all(1).sum())
    total = sum(len(batch.intents) for batch in batches)
    return {name: count / total for name, count in right.items()}
