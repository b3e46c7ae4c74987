"""A frozen encoder at work: an ONNX graph, and its table of subword vectors."""

import shutil
from collections import defaultdict
from collections.abc import Sequence
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
from numpy.typing import NDArray

from rasa_slu_plugins.runtime.arrays import Arrays, collate
from rasa_slu_plugins.runtime.session import OnnxRuntime
from rasa_slu_plugins.runtime.threads import encoder_threads

GRAPH_FILE = "encoder.onnx"
TABLE_FILE = "subwords.npy"
_BATCH_SUBWORDS = 128  # More are no faster, and are rounded more coarsely.


class FrozenEncoder:
    """Its files are mapped, so only those rows of the table that messages use take memory."""

    def __init__(self, folder: Path) -> None:
        self._runtime = OnnxRuntime(folder / GRAPH_FILE, encoder_threads())
        self._files = {GRAPH_FILE: _mapped_copy(folder / GRAPH_FILE)}
        self._table: NDArray[np.uint8] | None = None
        if (path := folder / TABLE_FILE).exists():  # In format 1 it is a part of the graph.
            self._files[TABLE_FILE] = content = _mapped_copy(path)
            table = np.load(path, mmap_mode="r")
            self._table = np.ndarray(table.shape, table.dtype, content, table.offset)

    def __call__(self, inputs: Arrays) -> Arrays:
        return self._runtime(self._with_vectors(inputs))

    def encode_all(self, messages: Sequence[Arrays]) -> list[Arrays]:
        """Twice as fast as one by one. A batch shares its rounding, so results differ a little."""
        if not self._runtime.takes_batches():  # Those of format 1 do not.
            return [*map(self, messages)]
        by_length = defaultdict(list)
        for index, message in enumerate(messages):
            by_length[len(message["subwords"])].append(index)
        results = {}
        for length, indices in by_length.items():
            size = max(1, _BATCH_SUBWORDS // length)
            for group in (indices[start : start + size] for start in range(0, len(indices), size)):
                inputs = self._with_vectors(collate([messages[index] for index in group]))
                outputs = self._runtime.run_batch(inputs)
                for row, index in enumerate(group):
                    tokens = len(messages[index]["pooling"])
                    results[index] = {
                        name: output[row] if name == "sentence" else output[row, :tokens]
                        for name, output in outputs.items()
                    }
        return [results[index] for index in range(len(messages))]

    def _with_vectors(self, inputs: Arrays) -> Arrays:
        if self._table is None:
            return inputs
        return inputs | {"subword_vectors": self._table[inputs["subwords"]]}

    def save(self, folder: Path) -> None:
        for name, content in self._files.items():
            (folder / name).write_bytes(content)


def _mapped_copy(path: Path) -> mmap:
    """Rasa deletes a model's folder after loading it, which Windows refuses for a mapped file."""
    with path.open("rb") as file, TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        return mmap(copy.fileno(), 0, access=ACCESS_READ)
