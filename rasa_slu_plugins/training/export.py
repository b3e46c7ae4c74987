"""Export to ONNX, so that serving needs no torch."""

import logging
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from rasa_slu_plugins.errors import SluError
from rasa_slu_plugins.inference.decoding import softmax
from rasa_slu_plugins.inference.manifest import ONNX_FILE
from rasa_slu_plugins.model.tracing import ExportError, quantise, trace
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OUTPUTS, OnnxRuntime, Runtime

logger = logging.getLogger(__name__)

_MAX_QUANTISATION_COST = 0.003  # Of frame accuracy.


def export(network: Network, probes: Sequence[Arrays], folder: Path) -> None:
    """Write the ONNX file, unless it would answer `probes` otherwise than torch does."""
    path = folder / ONNX_FILE
    try:
        exact = trace(network, OUTPUTS, probes, path)
    except ExportError as error:
        path.unlink(missing_ok=True)
        logger.warning("Torch will serve this model, as it cannot be exported to ONNX: %s", error)
        return
    if any("encoder" in name.split(".") for name, _ in network.embedder.named_modules()):
        _quantise_if_harmless(path, exact, probes)


def _quantise_if_harmless(path: Path, exact: Runtime, probes: Sequence[Arrays]) -> None:
    quantised = path.with_suffix(".int8")
    try:
        quantise(path, quantised)
        fast = OnnxRuntime(quantised)
        cost = fmean(_expected_cost(exact(probe), fast(probe)) for probe in probes)
    except SluError:
        raise
    except Exception as error:  # The exact graph gives the same answers, only more slowly.
        logger.warning("The encoder stays in float32, as it cannot be quantised: %s", error)
        cost = np.inf
    logger.debug("Quantising would cost %.2f points.", 100 * cost)
    if cost < _MAX_QUANTISATION_COST:
        quantised.replace(path)
    else:
        quantised.unlink(missing_ok=True)


def _expected_cost(exact: Arrays, fast: Arrays) -> float:
    """The frame accuracy that `fast` is expected to lose, going by the exact probabilities."""
    intents, tags = softmax(exact["intent_logits"]), np.exp(exact["tag_scores"])

    def chance(outputs: Arrays) -> float:
        chosen = np.take_along_axis(tags, outputs["tag_scores"].argmax(axis=1)[:, None], axis=1)
        return float(intents[outputs["intent_logits"].argmax()] * chosen.prod())

    return chance(exact) - chance(fast)
