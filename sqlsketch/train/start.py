"""The weights that a run starts from."""

from dataclasses import replace
from pathlib import Path

import torch

from sqlsketch.checkpoint import Checkpoint
from sqlsketch.config import Config
from sqlsketch.decode.parsers import labels_of
from sqlsketch.encode.pretrained import pretrained
from sqlsketch.errors import SQLSketchError
from sqlsketch.model import Model
from sqlsketch.weights import load_model


def from_pretrained(config: Config, seed: int = 0) -> Model:
    """The encoder's layers from the pretrained BERT, where it has them, and everything else new."""
    torch.manual_seed(seed)
    model = Model(config)
    if hasattr(model.encoder, "start_from"):
        from transformers import AutoModel, logging  # slow, and a checkpoint needs none of it

        logging.set_verbosity_error()
        logging.disable_progress_bar()
        bert = AutoModel.from_pretrained(
            Path(pretrained(config.encoder).file("config.json")).parent
        )
        layers, heads = bert.config.num_hidden_layers, bert.config.num_attention_heads
        if config.layers > layers or config.heads != heads:
            raise SQLSketchError(
                f"{config.encoder} has {layers} layers of {heads} heads, "
                f"and the settings ask for {config.layers} of {config.heads}."
            )
        model.encoder.start_from(bert)
    return model


def from_checkpoint(folder: Path, config: Config | None = None, seed: int = 0) -> Model:
    """A checkpoint's weights, with fresh ones for any label or decoder that it lacks."""
    old = load_model(Checkpoint.load(folder))
    torch.manual_seed(seed)
    model = Model(config or replace(old.config, labels=labels_of(*old.decoder)))
    if replace(model.config, labels=old.config.labels, dropout=old.config.dropout) != old.config:
        raise SQLSketchError(f"The checkpoint in {folder} is not the model that the settings give.")
    tensors, fresh = old.state_dict(), model.state_dict()
    for name in old.decoder.keys() & model.decoder.keys():
        before, after = old.config.rows(name), model.config.rows(name)
        kept = sorted(before.keys() & after.keys())
        for key in tensors.keys() & fresh.keys():
            if key.startswith(f"decoders.{name}.") and key.endswith(".labels"):
                fresh[key][[after[x] for x in kept]] = tensors.pop(key)[[before[x] for x in kept]]
    model.load_state_dict(tensors, strict=False)
    return model
