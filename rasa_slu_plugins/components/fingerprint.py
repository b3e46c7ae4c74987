"""A hash of all that shapes a model and that Rasa's training cache does not watch."""

import hashlib
import inspect
import json
import re
import uuid
from collections.abc import Iterator
from contextlib import suppress
from importlib.metadata import PackageNotFoundError, requires, version
from pathlib import Path
from typing import Any

from rasa.nlu.selectors.response_selector import ResponseSelector

from rasa_slu_plugins import plugins
from rasa_slu_plugins.components.config import EPOCH_FRACTION, options_of
from rasa_slu_plugins.components.conversation_files import conversation_files
from rasa_slu_plugins.components.training_graph import TrainingNode
from rasa_slu_plugins.embedders import auto
from rasa_slu_plugins.errors import SluError
from rasa_slu_plugins.inference.manifest import MANIFEST_FILE, file_checksum
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.registry import choose_augmenters

_PACKAGE = Path(plugins.__file__).parent


def fingerprint(component: type, config: dict[str, Any], node: TrainingNode | None) -> str:
    """If its inputs cannot be read, it is random, so that Rasa trains again."""
    # Rasa does not tell which model is being fine-tuned.
    if node is None or node.context.is_finetuning or EPOCH_FRACTION in config:
        return uuid.uuid4().hex
    try:
        facts = list(_facts(component, options_of(config), node))
    except (SluError, OSError):
        # Training will report it. On a cache hit Rasa also calls with a config that is not ours.
        return uuid.uuid4().hex
    return hashlib.sha256(json.dumps(facts, default=str).encode()).hexdigest()


def _facts(component: type, options: Options, node: TrainingNode) -> Iterator[object]:
    language, flows = node.language(), node.flows()
    yield (
        language,
        flows and flows.fingerprint(),
        node.test_texts(),
        node.graph_has(ResponseSelector),
    )
    # Rasa watches their output on the NLU data, but they also process our generated texts.
    for upstream in node.upstream().values():
        yield upstream.uses.get_default_config() | upstream.config
        yield file_checksum(Path(inspect.getfile(upstream.uses)))
    yield from _library_versions()

    name, embedder_options = auto.resolve(options.embedder, options.embedder_options, language)
    embedder = plugins.find("embedder", name)
    named = [embedder, plugins.find("backbone", options.backbone)]
    named += [plugin for plugin, _ in choose_augmenters(options)]
    yield [plugin.version for plugin in named]

    files = [
        *conversation_files(options.conversations),
        *conversation_files(options.logs),
        # It holds the checksums of the folder's other files.
        *([options.pretrained / MANIFEST_FILE] if options.pretrained else []),
        *embedder.cls(embedder.options(embedder_options)).sources(),
        *(file for plugin in named for file in plugin.source_files()),
        # Rasa hashes the body of a subclass, but not the rest of its module.
        *(Path(inspect.getfile(cls)) for cls in component.__mro__[:-1]),
        *sorted(file for kind in ("*.py", "*.yml") for file in _PACKAGE.rglob(kind)),
    ]
    yield [(Path(file).name, file_checksum(Path(file))) for file in files]


def _library_versions() -> Iterator[str]:
    for requirement in requires("rasa-slu-plugins") or ():
        with suppress(PackageNotFoundError):  # An extra, or onnxruntime under another name.
            yield version(re.split(r"[^\w.-]", requirement)[0])
