"""Torch modules as ONNX graphs that read one message."""

import logging
import re
import warnings
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any
from unittest.mock import patch

import numpy as np
import onnx
import torch
from torch import Tensor, nn

from rasa_slu_plugins.errors import writing_temporary_files
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OnnxRuntime

_PARITY_PROBES = 8
_TOLERANCE = 2e-3


class ExportError(Exception):
    """ONNX cannot express the module. A fault of the machine, such as a full disk, is not this."""


@contextmanager
def _export_errors() -> Iterator[None]:
    try:
        yield
    except (OSError, MemoryError):
        raise
    except Exception as error:  # A plugin may hold any operation, so this may be of any type.
        raise ExportError(str(error).strip().partition("\n")[0]) from error


@contextmanager
def _traceable() -> Iterator[None]:
    with (
        torch.no_grad(),
        warnings.catch_warnings(),
        # The fused kernels of nn.MultiheadAttention and nn.TransformerEncoder have no ONNX form.
        patch("torch.backends.mha.get_fastpath_enabled", return_value=False),
        patch("torch.Tensor.unflatten", _unflatten),
        patch("torch._C._jit_onnx_log"),  # It prints the whole graph when an export fails.
    ):
        warnings.simplefilter("ignore")  # The probes check all that tracing warns of.
        yield


def _unflatten(tensor: Tensor, dim: int, sizes: Sequence[int]) -> Tensor:
    """nn.MultiheadAttention calls this, and the export of torch's own freezes the length."""
    dim %= tensor.dim()
    return tensor.reshape(*tensor.shape[:dim], *sizes, *tensor.shape[dim + 1 :])


class TorchRuntime:
    """Runs a module that takes a dict of tensors and returns a named tuple."""

    def __init__(self, module: Callable[[dict[str, Tensor]], Any], outputs: Sequence[str]) -> None:
        self._module, self._outputs = module, outputs

    def __call__(self, inputs: Arrays) -> Arrays:
        with torch.no_grad():
            outputs = self._module({name: torch.from_numpy(a)[None] for name, a in inputs.items()})
        return {name: getattr(outputs, name)[0].numpy() for name in self._outputs}


@writing_temporary_files()
@_export_errors()
def trace(
    module: nn.Module,
    outputs: Sequence[str],
    probes: Sequence[Arrays],
    path: Path,
    *,
    takes_batches: bool = False,
) -> OnnxRuntime:
    """Write the graph, and raise ExportError if it answers `probes` otherwise than torch does."""
    by_size = sorted(probes, key=lambda probe: sum(array.size for array in probe.values()))
    example = by_size[len(by_size) // 2]
    axes = {
        name: {axis: f"{name}_{axis}" for axis in range(not takes_batches, array.ndim + 1)}
        for name, array in example.items()
    }
    with _traceable():
        torch.onnx.export(
            _Positional(module, list(example), outputs).eval(),
            tuple(torch.from_numpy(array)[None] for array in example.values()),
            path,
            input_names=list(example),
            output_names=list(outputs),
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,  # The newer exporter takes longer than a small training.
        )
    # Tracing freezes a loop's length, so probes from the smallest to the largest are compared.
    exported, original = OnnxRuntime(path), TorchRuntime(module, outputs)
    for index in set(np.linspace(0, len(probes) - 1, _PARITY_PROBES).round().astype(int)):
        got, expected = exported(by_size[index]), original(by_size[index])
        for name in outputs:
            same_shape = got[name].shape == expected[name].shape
            if not (same_shape and np.allclose(got[name], expected[name], _TOLERANCE, _TOLERANCE)):
                raise ValueError(f"its {name} differ from torch's")
    return exported


@writing_temporary_files()
@_export_errors()
def quantise(source: Path, target: Path) -> None:
    """Store the weights of submodules named `encoder` in int8. The rest is too small to gain."""
    from onnxruntime.quantization import quantize_dynamic

    model = onnx.load(source)
    _unshare_weights(model.graph)
    names = [node.name for node in model.graph.node if re.search("/encoder[/.]", node.name)]
    logging.disable(logging.WARNING)  # It logs advice to the root logger.
    try:
        quantize_dynamic(
            model,
            target,
            op_types_to_quantize=["MatMul", "Gather", "Attention"],
            nodes_to_quantize=names or [""],  # An empty list would mean all nodes.
            per_channel=True,
            reduce_range=True,  # Keeps CPUs without VNNI from overflowing.
        )
    finally:
        logging.disable(logging.NOTSET)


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


class _Positional(nn.Module):
    def __init__(self, module: nn.Module, inputs: Sequence[str], outputs: Sequence[str]) -> None:
        super().__init__()
        self.module, self.inputs, self.outputs = module, inputs, outputs

    def forward(self, *inputs: Tensor) -> tuple[Tensor, ...]:
        outputs = self.module(dict(zip(self.inputs, inputs, strict=True)))
        return tuple(getattr(outputs, name) for name in self.outputs)
