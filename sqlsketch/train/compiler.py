"""The torch modules, traced into graphs with 8-bit weights. No logic is written again here."""

import logging
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import onnx
import torch
from onnxruntime.quantization import quantize_dynamic
from onnxruntime.quantization.matmul_nbits_quantizer import MatMulNBitsQuantizer
from torch import Tensor, nn

from sqlsketch.checkpoint import Checkpoint, store
from sqlsketch.corpora.bundled import samples
from sqlsketch.decode.parsers import PARSERS
from sqlsketch.decode.slot import Walk
from sqlsketch.decode.steps import START, Memory, Step, Steps, pack_steps
from sqlsketch.encode.nodes import Nodes, pack_nodes
from sqlsketch.engine.compiled import READ, input_name
from sqlsketch.engine.eager import Eager
from sqlsketch.model import Model, to_device
from sqlsketch.parser import Parser
from sqlsketch.weights import load_model

_CPU = torch.device("cpu")


def compile_checkpoint(folder: Path) -> None:
    """Adds the graphs, if the model is of the shipped kind. Any other runs on torch."""
    checkpoint = Checkpoint.load(folder)
    config = checkpoint.config
    if checkpoint.graphs or (config.encoding, config.network) != ("relational", "transformer"):
        return
    model = load_model(checkpoint)
    with _quietly(), torch.no_grad():
        graphs = dict(_graphs(model, Parser(None, checkpoint, Eager(model, "cpu"))))
    files = {name: store(folder, graph, "onnx") for name, graph in graphs.items()}
    replace(checkpoint, graphs=files).save()


def _graphs(model: Model, parser: Parser) -> Iterator[tuple[str, bytes]]:
    """Any question will do to trace with."""
    example = samples()[0]
    menus = parser.menus(example.question, example.database)
    nodes = to_device(pack_nodes([menus.inputs]), _CPU)

    def read(*arrays: Tensor) -> list[Tensor]:
        given = Nodes(*arrays[:-1])
        encoded, intents = model(given, arrays[-1])
        return [intents, *(x for each in model.decoder.values() for x in each.read(encoded, given))]

    yield READ, _by_tensor(_trace(model, read, [*nodes, model.words[nodes.pieces]]))

    for name, decoder in model.decoder.items():
        step = Step(START, Walk(partial(PARSERS[name].program, menus)).slot)
        beam = pack_steps([[step]] * 3, model.config.rows(name), nodes.sizes.shape[1])
        memory = decoder.read(model(nodes)[0], nodes)
        memory = memory._replace(past=memory.attended[..., :5, :].repeat(3, 1, 1, 1, 1))

        def forward(*arrays: Tensor, decoder: nn.Module = decoder) -> Sequence[Tensor]:
            split = len(Memory._fields)
            return decoder(Memory(*arrays[:split]), Steps(*arrays[split:]))

        yield name, _by_row(_trace(decoder, forward, [*memory, *to_device(beam, _CPU)]))


def _trace(
    module: nn.Module, function: Callable[..., Sequence[Tensor]], inputs: Sequence[Tensor]
) -> onnx.ModelProto:
    class Traced(nn.Module):
        def forward(self, *arrays: Tensor) -> tuple[Tensor, ...]:
            return tuple(function(*arrays))

    traced = Traced().eval()
    traced.module = module
    free = torch.export.Dim.AUTO
    sizes = tuple({axis: free for axis, size in enumerate(x.shape) if size > 1} for x in inputs)
    program = torch.onnx.export(
        traced,
        tuple(inputs),
        input_names=[input_name(index) for index in range(len(inputs))],
        dynamic_shapes=(sizes,),
        dynamo=True,
        verbose=False,
    )
    assert program
    graph = program.model_proto
    for each in (graph.graph, *graph.graph.node):  # stack traces, with this machine's paths
        del each.metadata_props[:]
    return graph


def _by_tensor(graph: onnx.ModelProto) -> bytes:
    """One scale for each activation: the fastest kind for the encoder's large products."""
    matrices = {each.name for each in graph.graph.initializer if len(each.dims) == 2}
    products = [
        x.name for x in graph.graph.node if x.op_type == "MatMul" and x.input[1] in matrices
    ]
    del graph.graph.value_info[:]
    with TemporaryDirectory() as folder:
        path = Path(folder, "graph.onnx")
        # With all 8 bits, sums overflow on processors that lack VNNI.
        quantize_dynamic(
            graph, path, nodes_to_quantize=products, per_channel=True, reduce_range=True
        )
        return path.read_bytes()


def _by_row(graph: onnx.ModelProto) -> bytes:
    """Scales for each row, so that a probability does not depend on the rest of the beam."""
    quantizer = MatMulNBitsQuantizer(graph, bits=8, is_symmetric=True, accuracy_level=4)
    quantizer.process()
    return quantizer.model.model.SerializeToString()


@contextmanager
def _quietly() -> Iterator[None]:
    logging.disable(logging.WARNING)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        logging.disable(logging.NOTSET)
