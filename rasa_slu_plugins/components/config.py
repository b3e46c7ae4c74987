"""The component's entry in config.yml: its options, and what its training depends on."""

import hashlib
import logging
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from importlib.metadata import version
from pathlib import Path
from typing import Any

from rasa.shared.exceptions import InvalidConfigException

from rasa_slu_plugins import plugins
from rasa_slu_plugins.components.conversation_files import conversation_files, read_conversations
from rasa_slu_plugins.components.internals import diet_options
from rasa_slu_plugins.embedders import auto
from rasa_slu_plugins.errors import DataError, SluError
from rasa_slu_plugins.inference.manifest import MANIFEST_FILE, choose_plugins
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.validation import parse

logger = logging.getLogger(__name__)

EPOCH_FRACTION = "finetuning_epoch_fraction"  # Rasa adds it under --finetune.
_LIBRARIES = ("torch", "transformers", "tokenizers", "onnx")


@contextmanager
def as_rasa_error() -> Iterator[None]:
    """Rasa prints this one exception as a message, and any other with a traceback."""
    try:
        yield
    except SluError as error:
        raise InvalidConfigException(f"RPFSLUClassifier: {error}") from error


def diet_only(config: dict[str, Any]) -> list[str]:
    """Options left over from DIET that have no meaning here."""
    return [key for key in config if key in diet_options() and key not in Options.__fields__]


def options_of(config: dict[str, Any]) -> Options:
    ignored = {EPOCH_FRACTION, *diet_only(config)}
    own = {key: value for key, value in config.items() if key not in ignored}
    return parse(Options, own, "in config.yml")


def check(config: dict[str, Any], language: str) -> None:
    with as_rasa_error():
        options = options_of(config)
        choose_plugins(options, language)
        read_conversations(options.conversations)
    with suppress(DataError):
        if not options.conversations and conversation_files([Path("conversations")]):
            logger.warning(
                "conversations/ is not trained on. To learn from it, give RPFSLUClassifier the "
                "option `conversations: conversations/`."
            )


def fingerprint(config: dict[str, Any]) -> str:
    """A hash of all that training reads and Rasa's cache does not watch."""
    if EPOCH_FRACTION in config:
        return uuid.uuid4().hex  # Rasa does not tell which model is being fine-tuned.
    try:
        digest = hashlib.sha256(repr([version(library) for library in _LIBRARIES]).encode())
        for path in _sources(options_of(config)):
            digest.update(hashlib.sha256(path.read_bytes()).digest())
    except (SluError, OSError):
        # Training will report it. On a cache hit Rasa also calls with a config that is not ours.
        return uuid.uuid4().hex
    return digest.hexdigest()


def _sources(options: Options) -> Iterator[Path]:
    yield from conversation_files(options.conversations)
    if options.pretrained:
        yield options.pretrained / MANIFEST_FILE  # It holds the other files' checksums.
    yield from sorted(Path(plugins.__file__).parent.rglob("*.py"))
    # Whatever `auto` picks by the language is in our own source.
    name, embedder_options = auto.resolve(options.embedder, options.embedder_options, "en")
    embedder = plugins.find("embedder", name)
    yield from embedder.cls(embedder.options(embedder_options)).sources()
    yield from embedder.source_files()
    yield from plugins.find("backbone", options.backbone).source_files()
