"""Export to ONNX, so that serving needs no torch."""

import logging
import warnings
from collections.abc import Sequence
from pathlib import Path

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from rasa_slu_plugins.features.arrays import Arrays
from rasa_slu_plugins.inference.decoding import softmax
from rasa_slu_plugins.inference.manifest import ONNX_FILE
from rasa_slu_plugins.inference.runtime import OUTPUTS, OnnxRuntime, Runtime
from rasa_slu_plugins.model.network import Network
from rasa_slu_plugins.model.storage import TorchRuntime

logger = logging.getLogger(__name__)

_PARITY_PROBES = 8
_TOLERANCE = 2e-3
_WORTH_QUANTISING = 5_000_000  # Parameters. Smaller networks are no faster in int8.
_QUANTISATION_COST = 0.003


def export(network: Network, probes: Sequence[Arrays], folder: Path) -> None:
    """Write the ONNX file, unless it would answer `probes` otherwise than torch does."""
    path = folder / ONNX_FILE
    try:
        exact = trace_and_check(network, probes, path)
    except Exception as error:  # A plugin may hold any operation; torch can always serve it.
        path.unlink(missing_ok=True)
        cause = str(error).strip().partition("\n")[0]
        logger.warning("Torch will serve this model, as it cannot be exported to ONNX: %s", cause)
        return
    if sum(parameter.numel() for parameter in network.parameters()) > _WORTH_QUANTISING:
        _quantise_if_harmless(path, exact, probes)


def trace_and_check(network: Network, probes: Sequence[Arrays], path: Path) -> Runtime:
    by_length = sorted(probes, key=lambda probe: (len(probe["mask"]), len(probe["memory_mask"])))
    example = by_length[len(by_length) // 2]
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(1, array.ndim + 1)}
        for name, array in example.items()
    }
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")  # Tracing warns of all that the check below settles.
        torch.onnx.export(
            _Positional(network, list(example)).eval(),
            tuple(torch.from_numpy(array)[None] for array in example.values()),
            path,
            input_names=list(example),
            output_names=list(OUTPUTS),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,  # The newer exporter takes longer than a small training.
        )
    # Tracing freezes a loop's length, so lengths from the shortest to the longest are compared.
    exported, original = OnnxRuntime(path, threads=1), TorchRuntime(network)
    for index in np.linspace(0, len(probes) - 1, _PARITY_PROBES).round().astype(int):
        got, expected = exported(by_length[index]), original(by_length[index])
        for name in OUTPUTS:
            same_shape = got[name].shape == expected[name].shape
            if not (same_shape and np.allclose(got[name], expected[name], _TOLERANCE, _TOLERANCE)):
                raise ValueError(f"its {name} differ from torch's")
    return exported


def _quantise_if_harmless(path: Path, exact: Runtime, probes: Sequence[Arrays]) -> None:
    from onnxruntime.quantization import quantize_dynamic

    graph, quantised = onnx.load(path), path.with_suffix(".int8")
    _unshare_weights(graph.graph)
    logging.disable(logging.WARNING)  # It logs advice to the root logger.
    try:
        # A reduced range keeps CPUs without VNNI from overflowing.
        quantize_dynamic(
            graph,
            quantised,
            op_types_to_quantize=["MatMul", "Gather"],
            nodes_to_quantize=[node.name for node in graph.graph.node if "/encoder/" in node.name],
            per_channel=True,
            reduce_range=True,
        )
    finally:
        logging.disable(logging.NOTSET)
    fast = OnnxRuntime(quantised, threads=1)
    cost = np.mean([_expected_cost(exact(probe), fast(probe)) for probe in probes])
    logger.debug("Quantising would cost %.2f points.", 100 * cost)
    if cost < _QUANTISATION_COST:
        quantised.replace(path)
    else:
        quantised.unlink()


def _unshare_weights(graph: onnx.GraphProto) -> None:
    """The quantiser transposes a Gemm's weight in place, so twice if both rounds share it."""
    weights = {weight.name: weight for weight in graph.initializer}
    used = set()
    for node in graph.node:
        if node.op_type == "Gemm" and node.input[1] in used:
            graph.initializer.append(weights[node.input[1]])
            node.input[1] = graph.initializer[-1].name = f"{node.name}/weight"
        elif node.op_type == "Gemm" and node.input[1] in weights:
            used.add(node.input[1])


def _expected_cost(exact: Arrays, fast: Arrays) -> float:
    """The chance of a right frame that `fast` gives up, if the exact probabilities are true."""
    intents, tags = softmax(exact["intent_logits"]), np.exp(exact["tag_scores"])

    def chance(outputs: Arrays) -> float:
        chosen = np.take_along_axis(tags, outputs["tag_scores"].argmax(axis=1)[:, None], axis=1)
        return float(intents[outputs["intent_logits"].argmax()] * chosen.prod())

    return chance(exact) - chance(fast)


class _Positional(nn.Module):
    def __init__(self, network: Network, names: Sequence[str]) -> None:
        super().__init__()
        self.network, self.names = network, names

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        outputs = self.network(dict(zip(self.names, inputs, strict=True)))
        return tuple(getattr(outputs, name) for name in OUTPUTS)
