"""A model's trained tensors in a checkpoint: fp16 safetensors shards, which belong to no device."""

from pathlib import Path

import torch
from safetensors.torch import load, save
from torch import Tensor

from sqlsketch.checkpoint import Checkpoint, damage_in, store
from sqlsketch.model import Model

_SHARD_BYTES = 15_000_000


def save_model(model: Model, folder: Path) -> None:
    shards: list[dict[str, Tensor]] = [{}]
    for name, tensor in model.state_dict().items():
        if 2 * sum(t.numel() for t in (*shards[-1].values(), tensor)) > _SHARD_BYTES:
            shards.append({})
        shards[-1][name] = tensor.to("cpu", torch.float16).contiguous()
    names = [store(folder, save(shard), "safetensors") for shard in shards]
    Checkpoint(folder, model.config, names).save()


def load_model(checkpoint: Checkpoint) -> Model:
    with damage_in(checkpoint.folder):
        model, shards = Model(checkpoint.config), map(checkpoint.read, checkpoint.shards)
        model.load_state_dict({name: t for shard in shards for name, t in load(shard).items()})
    return model.eval()
