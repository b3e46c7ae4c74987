"""Export to ONNX, so that serving needs no torch."""

import logging
from collections.abc import Sequence
from pathlib import Path
from statistics import fmean

import numpy as np

from rasa_slu_plugins.inference.decoding import softmax
from rasa_slu_plugins.inference.manifest import ONNX_FILE
from rasa_slu_plugins.model.tracing import quantise, trace
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OUTPUTS, OnnxRuntime, Runtime

logger = logging.getLogger(__name__)

_QUANTISATION_COST = 0.003


def export(network: Network, probes: Sequence[Arrays], folder: Path) -> None:
    """Write the ONNX file, unless it would answer `probes` otherwise than torch does."""
    path = folder / ONNX_FILE
    try:
        exact = trace(network, OUTPUTS, probes, path)
    except Exception as error:  # A plugin may hold any operation; torch can always serve it.
        path.unlink(missing_ok=True)
        cause = str(error).strip().partition("\n")[0]
        logger.warning("Torch will serve this model, as it cannot be exported to ONNX: %s", cause)
        return
    if any(name.endswith(".encoder") for name, _ in network.embedder.named_modules()):
        _quantise_if_harmless(path, exact, probes)


def _quantise_if_harmless(path: Path, exact: Runtime, probes: Sequence[Arrays]) -> None:
    quantised = path.with_suffix(".int8")
    try:
        quantise(path, quantised)
        fast = OnnxRuntime(quantised)
        cost = fmean(_expected_cost(exact(probe), fast(probe)) for probe in probes)
    except Exception:  # The exact graph is only slower.
        cost = np.inf
    logger.debug("Quantising would cost %.2f points.", 100 * cost)
    if cost < _QUANTISATION_COST:
        quantised.replace(path)
    else:
        quantised.unlink(missing_ok=True)


def _expected_cost(exact: Arrays, fast: Arrays) -> float:
    """The chance of a right frame that `fast` gives up, if the exact probabilities are true."""
    intents, tags = softmax(exact["intent_logits"]), np.exp(exact["tag_scores"])

    def chance(outputs: Arrays) -> float:
        chosen = np.take_along_axis(tags, outputs["tag_scores"].argmax(axis=1)[:, None], axis=1)
        return float(intents[outputs["intent_logits"].argmax()] * chosen.prod())

    return chance(exact) - chance(fast)
