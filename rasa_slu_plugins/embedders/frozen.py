"""A frozen encoder at work: an ONNX graph, and its table of subword vectors."""

import shutil
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import chain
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

    def __init__(self, folder: Path, threads: int) -> None:
        self._runtime = OnnxRuntime(folder / GRAPH_FILE, threads)
        self._files = {GRAPH_FILE: _mapped_copy(folder / GRAPH_FILE)}
        self._table: NDArray[np.uint8] | None = None
        if (path := folder / TABLE_FILE).exists():  # In format 1 it is a part of the graph.
            self._files[TABLE_FILE] = content = _mapped_copy(path)
            table = np.load(path, mmap_mode="r")
            self._table = np.ndarray(table.shape, table.dtype, content, table.offset)

    def __call__(self, inputs: Arrays) -> Arrays:
        return self._runtime(self._with_vectors(inputs))

    def encode_all(self, messages: Sequence[Arrays], exact: bool) -> list[Arrays]:
        """Unless `exact`, it is twice as fast in batches, whose messages share their rounding."""
        is_batched = not exact and self._runtime.takes_batches()  # Format 1 does not.
        groups = list(_groups(messages, _BATCH_SUBWORDS if is_batched else 0))
        batches = ([messages[index] for index in group] for group in groups)
        # Threads that share one batch would wait for each other whenever training needs a core.
        with ThreadPoolExecutor(encoder_threads()) as executor:
            encodings = chain.from_iterable(executor.map(self._encode_batch, batches))
            results = dict(zip(chain(*groups), encodings, strict=True))
        return [results[index] for index in range(len(messages))]

    def _encode_batch(self, messages: Sequence[Arrays]) -> list[Arrays]:
        outputs = self._runtime.run_batch(self._with_vectors(collate(messages)))
        return [
            {
                name: output[row] if output.ndim == 2 else output[row, : len(message["pooling"])]
                for name, output in outputs.items()
            }
            for row, message in enumerate(messages)
        ]

    def _with_vectors(self, inputs: Arrays) -> Arrays:
        if self._table is None:
            return inputs
        return inputs | {"subword_vectors": self._table[inputs["subwords"]]}

    def save(self, folder: Path) -> None:
        for name, content in self._files.items():
            (folder / name).write_bytes(content)


def _groups(messages: Sequence[Arrays], subwords: int) -> Iterator[list[int]]:
    """The indices of messages of one length, as many as `subwords` has room for, or one."""
    by_length = defaultdict(list)
    for index, message in enumerate(messages):
        by_length[len(message["subwords"])].append(index)
    for length, indices in by_length.items():
        size = max(1, subwords // length)
        yield from (indices[start : start + size] for start in range(0, len(indices), size))


def _mapped_copy(path: Path) -> mmap:
    """Rasa deletes a model's folder after loading it, which Windows refuses for a mapped file."""
    with path.open("rb") as file, TemporaryFile() as copy:
        shutil.copyfileobj(file, copy)
        copy.flush()
        return mmap(copy.fileno(), 0, access=ACCESS_READ)
