"""A frozen encoder at work: an ONNX graph, and its table of subword vectors."""

import shutil
from mmap import ACCESS_READ, mmap
from pathlib import Path
from tempfile import TemporaryFile

import numpy as np
from numpy.typing import NDArray

from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OnnxRuntime

GRAPH_FILE = "encoder.onnx"
TABLE_FILE = "subwords.npy"


class FrozenEncoder:
    """Its files are mapped, so only those rows of the table that messages use take memory."""

    def __init__(self, folder: Path) -> None:
        self._runtime = OnnxRuntime(folder / GRAPH_FILE)
        self._files = {GRAPH_FILE: _mapped_copy(folder / GRAPH_FILE)}
        self._table: NDArray[np.uint8] | None = None
        if (path := folder / TABLE_FILE).exists():  # In format 1 it is a part of the graph.
            self._files[TABLE_FILE] = content = _mapped_copy(path)
            table = np.load(path, mmap_mode="r")
            self._table = np.ndarray(table.shape, table.dtype, content, table.offset)

    def __call__(self, inputs: Arrays) -> Arrays:
        if self._table is not None:
            inputs = inputs | {"subword_vectors": self._table[inputs["subwords"]]}
        return self._runtime(inputs)

    def save(self, folder: Path) -> None:
        for name, content in self._files.items():
            (folder / name).write_bytes(content)


def _mapped_copy(path: Path) -> mmap:
    """Rasa deletes a model's folder after loading it, which Windows refuses for a mapped file."""
    with path.open("rb") as file, TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        return mmap(copy.fileno(), 0, access=ACCESS_READ)
