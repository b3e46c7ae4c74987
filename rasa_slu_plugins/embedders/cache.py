"""Frozen encoders, converted to int8 ONNX once and kept in the Hugging Face cache.

Training then reads exactly the features that serving will, and does not import transformers.
"""

import errno
import hashlib
import logging
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import BadZipFile, ZipFile

from huggingface_hub import constants

from rasa_slu_plugins.embedders.checkpoint import Checkpoint
from rasa_slu_plugins.errors import writing_temporary_files

logger = logging.getLogger(__name__)

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)
_CONVERTER_SOURCES = (
    "embedders/frozen.py",
    "embedders/fused_attention.py",
    "embedders/pretrained.py",
    "embedders/smoothing.py",
    "embedders/subwords.py",
    "model/tracing.py",
)


@contextmanager
def converted(checkpoint: Checkpoint) -> Iterator[Path]:
    """A temporary folder with the tokenizer and the files of a `FrozenEncoder`."""
    with writing_temporary_files(), TemporaryDirectory() as name:
        folder, entry = Path(name), _cache_entry(checkpoint)
        if checkpoint.is_folder():  # Its files can change, so it is converted every time.
            _convert(checkpoint, folder)
        elif not _restore(entry, folder):
            _convert(checkpoint, folder)
            _store(folder, entry)
        yield folder


def _cache_entry(checkpoint: Checkpoint) -> Path:
    # Environments share the cache, and one's library may not read what another's wrote.
    versions = [version(library) for library in ("tokenizers", "onnxruntime")]
    digest = hashlib.sha256(repr((checkpoint, versions)).encode())
    for source in _CONVERTER_SOURCES:
        digest.update((Path(__file__).parents[1] / source).read_bytes())
    cache = Path(constants.HF_ASSETS_CACHE, "rasa-slu-plugins", "encoders")
    return cache / f"{digest.hexdigest()[:16]}.zip"


def _restore(entry: Path, folder: Path) -> bool:
    """False if the entry is missing or damaged, which a zip file's checksums show."""
    try:
        with ZipFile(entry) as archive:
            archive.extractall(folder)
    except (OSError, EOFError, BadZipFile) as error:
        if getattr(error, "errno", None) in _NO_ROOM:
            raise
        return False
    return True


def _store(folder: Path, entry: Path) -> None:
    try:
        entry.parent.mkdir(parents=True, exist_ok=True)
        # It is renamed into place, so that a parallel training finds all of it or nothing.
        with TemporaryDirectory(dir=entry.parent) as scratch:
            with ZipFile(unfinished := Path(scratch, entry.name), "w") as archive:
                for file in folder.iterdir():
                    archive.write(file, file.name)
            unfinished.replace(entry)
    except OSError as error:  # A container image's cache is often read-only.
        logger.info("The encoder cannot be cached, so each training converts it: %s", error)


def _convert(checkpoint: Checkpoint, folder: Path) -> None:
    from rasa_slu_plugins.embedders import pretrained

    pretrained.convert(checkpoint, folder)
