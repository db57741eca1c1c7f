"""Files in the layout of each released format. The fixture was written by that release."""

import json
from pathlib import Path

import torch
from safetensors.torch import save

from sqlsketch.checkpoint import Checkpoint, store
from sqlsketch.train.learner import Learner
from sqlsketch.train.recipe import Recipe
from sqlsketch.train.state import resume
from sqlsketch.train.team import Team
from sqlsketch.weights import load_model

RELEASED = json.loads((Path(__file__).parent / "released/format-1.json").read_text())


def test_a_format_1_checkpoint_and_run_open_whole(tmp_path):
    torch.manual_seed(0)
    groups = [
        {name: torch.randn(shape).half().float() for name, shape in group.items()}
        for group in RELEASED["optimizer groups"]
    ]
    tensors = {name: tensor for group in groups for name, tensor in group.items()}
    shard = store(tmp_path, save({name: t.half() for name, t in tensors.items()}), "safetensors")
    (tmp_path / "config.json").write_text(json.dumps(RELEASED["config"] | {"shards": [shard]}))
    checkpoint = Checkpoint.load(tmp_path)
    model = load_model(checkpoint)
    assert checkpoint.calibration["sketch"].temperatures == {"column": 1.2}
    assert all(torch.equal(tensor, tensors[name]) for name, tensor in model.state_dict().items())

    optimizer = torch.optim.AdamW([{"params": [*g.values()], "peak": 1} for g in groups], lr=0)
    for tensor in tensors.values():
        tensor.grad = tensor.clone()
    optimizer.step()
    state = {"model": tensors, "optimizer": optimizer.state_dict()}
    torch.save({"format": 1, "progress": RELEASED["progress"], **state}, tmp_path / "state.pt")
    learner = Learner(model, Recipe(), Team("cpu"))
    progress = resume(learner, tmp_path, "anything")
    assert (progress.examples, progress.steps, progress.best) == (240, 10, 0.5)
    for tensor in model.parameters():
        assert torch.allclose(learner.optimizer.state[tensor]["exp_avg"], tensor / 10)
