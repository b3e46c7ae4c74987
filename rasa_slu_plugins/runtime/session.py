"""Running the network on one message."""

from collections.abc import Callable
from pathlib import Path

import onnxruntime

from rasa_slu_plugins.runtime.arrays import Arrays

# Neither inputs nor outputs have a batch axis.
Runtime = Callable[[Arrays], Arrays]

OUTPUTS = (
    "intent_logits",
    "tag_scores",
    "attribute_logits",
    "pooled_tags",
    "key",
    "memory_weights",
    "first_intent_logits",
    "first_tag_scores",
)


class OnnxRuntime:
    def __init__(self, graph: Path | bytes, threads: int = 1) -> None:
        settings = onnxruntime.SessionOptions()
        settings.intra_op_num_threads = threads
        # A waiting thread keeps its core only during a run, so an idle server takes none.
        settings.add_session_config_entry("session.force_spinning_stop", "1")
        settings.log_severity_level = 4  # An error is raised, so it need not be printed too.
        # Plans are cached for each input shape, and messages come in endless shapes.
        settings.enable_mem_pattern = False
        self._session = onnxruntime.InferenceSession(graph, settings, ["CPUExecutionProvider"])
        self._inputs = [node.name for node in self._session.get_inputs()]
        self._outputs = [node.name for node in self._session.get_outputs()]

    def __call__(self, inputs: Arrays) -> Arrays:
        outputs = self.run_batch({name: inputs[name][None] for name in self._inputs})
        return {name: output[0] for name, output in outputs.items()}

    def run_batch(self, inputs: Arrays) -> Arrays:
        outputs = self._session.run(None, {name: inputs[name] for name in self._inputs})
        return dict(zip(self._outputs, outputs, strict=True))

    def takes_batches(self) -> bool:
        return bool(self._session.get_inputs()[0].shape[0] != 1)
