"""The weights that a run starts from."""

from dataclasses import replace
from pathlib import Path

import torch

from sqlsketch.checkpoint import load_checkpoint
from sqlsketch.model import Config, Model


def from_pretrained(config: Config) -> Model:
    """The encoder's layers from the pretrained BERT, and everything else new."""
    from transformers import AutoModel

    model = Model(config)
    bert = AutoModel.from_pretrained(model.pretrained.name)
    model.encoder.norm.load_state_dict(bert.embeddings.LayerNorm.state_dict())
    for ours, theirs in zip(model.encoder.layers, bert.encoder.layer, strict=False):
        attention = theirs.attention.self
        parts = [part.state_dict() for part in (attention.query, attention.key, attention.value)]
        copies = {
            "qkv": {name: torch.cat([part[name] for part in parts]) for name in parts[0]},
            "mix": theirs.attention.output.dense.state_dict(),
            "mix_norm": theirs.attention.output.LayerNorm.state_dict(),
            "up": theirs.intermediate.dense.state_dict(),
            "down": theirs.output.dense.state_dict(),
            "down_norm": theirs.output.LayerNorm.state_dict(),
        }
        for name, tensors in copies.items():
            ours.get_submodule(name).load_state_dict(tensors)
    return model


def from_checkpoint(folder: Path) -> Model:
    """A checkpoint's weights, with fresh ones for any label or decoder that it lacks."""
    old = load_checkpoint(folder).model
    model = Model(replace(old.config, labels=Config().labels))
    tensors = old.state_dict()
    for name in old.decoder.keys() & model.decoder.keys():
        labels = model.decoder[name].labels.detach().clone()
        for label, row in model.decoder[name].index.items():
            if label in old.decoder[name].index:
                labels[row] = old.decoder[name].labels[old.decoder[name].index[label]].detach()
        tensors[f"decoders.{name}.labels"] = labels
    model.load_state_dict(tensors, strict=False)
    return model
