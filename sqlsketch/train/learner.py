"""One step of the optimizer, from a batch that comes in parts."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial

import torch
from torch import Tensor

from sqlsketch.model import Model
from sqlsketch.train.lesson import Batch
from sqlsketch.train.loss import mark
from sqlsketch.train.recipe import Precision, Recipe
from sqlsketch.train.team import Team

Map = Callable[..., Iterator[Sequence[Tensor]]]

_TYPES = {"fp32": torch.float32, "bf16": torch.bfloat16, "fp16": torch.float16}


class Learner:
    def __init__(self, model: Model, recipe: Recipe, team: Team) -> None:
        self.model, self.recipe, self.team = model.to(team.device), recipe, team
        team.follow(list(model.parameters()))
        self.optimizer = torch.optim.AdamW(_groups(model, recipe), betas=(0.9, 0.98), fused=True)
        self._trained = [tensor for tensor in model.parameters() if tensor.requires_grad]
        self._type = _TYPES[_precision(recipe.precision, team.device)]
        self._scaler = torch.amp.GradScaler(team.device.type, enabled=self._type == torch.float16)

    def backward(self, parts: Sequence[Batch], each: Map) -> float:
        """Sets each `grad` from every process's parts, and returns the loss per example."""
        device = self.team.device
        scale = self._scaler.scale(torch.ones((), device=device))

        def of_part(part: Batch) -> Sequence[Tensor]:
            with torch.autocast(device.type, self._type, enabled=self._type != torch.float32):
                loss = mark(self.model, part, self.recipe).loss / self.recipe.batch_size
            found = torch.autograd.grad(loss * scale, self._trained, materialize_grads=True)
            # Copies, since two gradients can be one tensor, and they are about to be added to.
            return loss.detach(), *(x.clone(memory_format=torch.contiguous_format) for x in found)

        self.model.train()
        total = next(results := each(of_part, parts))
        for other in results:
            torch._foreach_add_(list(total), list(other))
        loss, *gradients = self.team.total(total)
        for tensor, gradient in zip(self._trained, gradients, strict=True):
            tensor.grad = gradient
        return loss.item()

    def update(self, rate: float) -> None:
        for group in self.optimizer.param_groups:
            group["lr"] = group["peak"] * rate
        self._scaler.unscale_(self.optimizer)
        torch.nn.utils.clip_grad_norm_(self._trained, 5.0)
        self._scaler.step(self.optimizer)
        self._scaler.update()
        self.optimizer.zero_grad()


@contextmanager
def part_map(parts: int, device: torch.device) -> Iterator[Map]:
    """On a CPU each part has its own cores. That beats sharing them in every small operation."""
    if device.type != "cpu":
        yield map
        return
    cores = torch.get_num_threads()
    count = min(parts, cores)
    torch.set_num_threads(cores // count)
    try:
        with ThreadPoolExecutor(count, initializer=partial(torch.set_flush_denormal, True)) as pool:
            yield pool.map
    finally:
        torch.set_num_threads(cores)


def _precision(wanted: Precision, device: torch.device) -> Precision:
    """Emulated bf16 is slower than fp32, so "auto" takes it only where the hardware has it."""
    if wanted != "auto":
        return wanted
    if device.type == "cuda":
        return "bf16" if torch.cuda.is_bf16_supported(including_emulation=False) else "fp16"
    return "bf16" if device.type == "cpu" and torch.cpu._is_avx512_bf16_supported() else "fp32"


def _groups(model: Model, recipe: Recipe) -> list[dict[str, object]]:
    """A saved optimizer matches these by their order."""
    layers = getattr(model.encoder, "pretrained_layers", [])
    depths = {t: at for at, parts in enumerate(layers) for x in parts for t in x.parameters()}
    groups: dict[tuple[float, float], list[Tensor]] = {}
    for name, tensor in model.named_parameters():
        rate = recipe.new_rate
        if tensor in depths:
            tensor.requires_grad = depths[tensor] >= recipe.frozen_layers
            rate = recipe.pretrained_rate * recipe.layer_decay ** (len(layers) - 1 - depths[tensor])
        elif "relation" in name:  # these start at zero, and must grow to rival attention scores
            rate *= 5
        decays = tensor.ndim == 2 and name.endswith("weight")
        groups.setdefault((rate, recipe.weight_decay * decays), []).append(tensor)
    return [
        {"params": p, "peak": rate, "weight_decay": decay} for (rate, decay), p in groups.items()
    ]
