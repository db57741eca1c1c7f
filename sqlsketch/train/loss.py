"""The log-likelihood of gold's choices, with two small losses beside it."""

from collections.abc import Sequence
from typing import NamedTuple

import torch
import torch.nn.functional as F
from torch import Tensor

from sqlsketch.config import INTENTS
from sqlsketch.model import Model, to_device
from sqlsketch.train.lesson import Batch
from sqlsketch.train.recipe import Recipe


class Marks(NamedTuple):
    loss: Tensor  # of all the examples together
    logits: dict[str, Tensor]  # for each parser, (batch, steps, options)


def mark(model: Model, batch: Batch, recipe: Recipe) -> Marks:
    device = model.words.device
    nodes = to_device(batch.nodes, device)
    intents, used = (torch.from_numpy(array).to(device) for array in (batch.intents, batch.used))
    encoded, intent_logits = model(nodes)
    loss = F.cross_entropy(intent_logits, intents, reduction="sum")

    is_question = intents == INTENTS.index("question")
    is_item = (nodes.positions == 0) & (nodes.sizes > 0) & is_question[:, None]
    usage = model.usage_head(encoded)[..., 0].float()
    usage = F.binary_cross_entropy_with_logits(usage, used, is_item.float(), reduction="sum")
    loss = loss + recipe.usage_weight * usage

    logits = {}
    for name, arrays in batch.steps.items():
        decoder, steps = model.decoder[name], to_device(arrays, device)
        logits[name] = decoder(decoder.read(encoded, nodes), steps).logits
        right = torch.from_numpy(batch.right[name]).to(device)
        evenly = _shares(steps.legal & right.any(-1, keepdim=True))  # over legal options only
        target = torch.lerp(_shares(right), evenly, recipe.smoothing)
        loss = loss - (target * logits[name].log_softmax(-1)).sum() / len(batch.steps)
    return Marks(loss, logits)


@torch.no_grad()
def share_right(model: Model, batches: Sequence[Batch]) -> dict[str, float]:
    """For each parser, the share of examples in which every likeliest option is gold's."""
    found = dict.fromkeys(model.decoder, 0)
    for batch in batches:
        for name, logits in mark(model, batch, Recipe()).logits.items():
            right = torch.from_numpy(batch.right[name])
            hits = right.gather(-1, logits.argmax(-1, keepdim=True).cpu())[..., 0]
            found[name] += int((hits | ~right.any(-1)).all(1).sum())
    total = sum(len(batch.intents) for batch in batches)
    return {name: count / total for name, count in found.items()}


def _shares(among: Tensor) -> Tensor:
    return among / among.sum(-1, keepdim=True).clamp(min=1)
