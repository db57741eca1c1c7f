"""One step's gradient, from a batch that comes in parts."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import torch
from torch import Tensor

from sqlsketch.model import Model
from sqlsketch.train.lesson import Batch
from sqlsketch.train.loss import mark

_SMALLEST_PART = 6  # examples; below this, matrix products lose their speed


def part_count(device: torch.device, batch_size: int) -> int:
    """On a CPU each core takes its own part. That beats sharing every small operation."""
    if device.type != "cpu":
        return 1
    return max(1, min(torch.get_num_threads(), batch_size // _SMALLEST_PART))


def backward(
    model: Model, parts: Sequence[Batch], device: torch.device, threads: ThreadPoolExecutor
) -> float:
    """Sets each trained tensor's `grad`, and returns the loss per example."""
    trained = [tensor for tensor in model.parameters() if tensor.requires_grad]

    def of_part(part: Batch) -> tuple[Tensor, ...]:
        with half_precision(device):
            loss = mark(model, part.to(device)).loss / len(parts)
        return loss.detach(), *torch.autograd.grad(loss, trained, materialize_grads=True)

    total, *others = threads.map(of_part, parts)
    for other in others:
        torch._foreach_add_(total, other)
    for tensor, gradient in zip(trained, total[1:], strict=True):
        tensor.grad = gradient.contiguous()
    return total[0].item()


def half_precision(device: torch.device) -> torch.autocast:
    """Emulated bf16 is slower than fp32, so it is used only where the hardware has it."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = device.type == "cpu" and torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=native)
