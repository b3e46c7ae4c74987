"""Frozen encoders, converted to int8 ONNX once and kept beside the download cache.

Training then reads the very features that serving will, and does not import transformers.
"""

import hashlib
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from pathlib import Path

from huggingface_hub import cached_assets_path, try_to_load_from_cache

from rasa_slu_plugins.embedders.subwords import ENCODER_FILE


@contextmanager
def converted(model: str, layers: int | None) -> Iterator[Path]:
    """A folder with the tokenizer and the encoder's graph."""
    if Path(model).exists():  # A folder's content can change, so it is converted every time.
        with tempfile.TemporaryDirectory() as folder:
            _convert(model, layers, Path(folder))
            yield Path(folder)
        return
    if not (_cache_folder(model, layers) / ENCODER_FILE).exists():
        with tempfile.TemporaryDirectory(dir=_cache_folder(model, layers).parent) as folder:
            _convert(model, layers, Path(folder))
            cache = _cache_folder(model, layers)  # The download has only now fixed the revision.
            cache.mkdir(exist_ok=True)
            # The graph goes last, so that a training beside this one finds all or nothing.
            for file in sorted(Path(folder).iterdir(), key=lambda f: f.name == ENCODER_FILE):
                file.replace(cache / file.name)
    yield _cache_folder(model, layers)


def _cache_folder(model: str, layers: int | None) -> Path:
    try:
        revision = try_to_load_from_cache(model, "config.json")
    except ValueError:  # Not a valid hub name. Loading it will say so.
        revision = None
    # Environments share the cache, and one's library may not read what another's wrote.
    versions = [version(library) for library in ("tokenizers", "onnxruntime")]
    digest = hashlib.sha256(repr((revision, layers, versions)).encode())
    for converter in ("embedders/pretrained.py", "embedders/subwords.py", "model/tracing.py"):
        digest.update((Path(__file__).parents[1] / converter).read_bytes())
    return cached_assets_path("rasa-slu-plugins", "encoders", "int8") / digest.hexdigest()[:16]


def _convert(model: str, layers: int | None, folder: Path) -> None:
    from rasa_slu_plugins.embedders import pretrained

    pretrained.convert(model, layers, folder)
