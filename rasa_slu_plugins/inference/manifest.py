"""What a saved model says of itself."""

import hashlib
import json
from pathlib import Path
from typing import Any

from pydantic import BaseModel

from rasa_slu_plugins import plugins
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.turns import Label
from rasa_slu_plugins.embedders import auto
from rasa_slu_plugins.errors import ConfigError, ModelError, PluginError
from rasa_slu_plugins.inference.evidence import ValueEvidence
from rasa_slu_plugins.inference.expectations import Expectations
from rasa_slu_plugins.options import HistoryMode, Options
from rasa_slu_plugins.validation import parse

FORMAT_VERSION = 2
MANIFEST_FILE = "manifest.json"
WEIGHTS_FILE = "weights.safetensors"
ONNX_FILE = "network.onnx"
_OWN_CHECKSUM = "checksum"  # Optional in format 1.


class PluginRecord(BaseModel):
    kind: plugins.Kind
    name: str
    package: str
    version: str
    options: dict[str, Any]

    @classmethod
    def of(cls, plugin: plugins.Plugin, options: dict[str, Any]) -> "PluginRecord":
        # With its defaults written out, a model is safe from later changes to them.
        complete = json.loads(plugin.options(options).json())
        return cls(
            kind=plugin.kind,
            name=plugin.name,
            package=plugin.package,
            version=plugin.version,
            options=complete,
        )

    def create(self, *arguments: Any) -> Any:
        try:
            plugin = plugins.find(self.kind, self.name, self.package)
            options = plugin.options(self.options)
        except (PluginError, ConfigError) as error:
            raise ModelError(
                f"This model needs {self}. Install it, or train again. {error}"
            ) from error
        return plugin.cls(options, *arguments)

    def __str__(self) -> str:
        return f"the {self.kind} '{self.name}' from {self.package} {self.version}".strip()


def choose_plugins(options: Options, language: str) -> tuple[PluginRecord, PluginRecord]:
    """The backbone and the embedder, with their options checked."""
    name, embedder_options = auto.resolve(options.embedder, options.embedder_options, language)
    return (
        PluginRecord.of(plugins.find("backbone", options.backbone), options.backbone_options),
        PluginRecord.of(plugins.find("embedder", name), embedder_options),
    )


class Manifest(BaseModel):
    format_version: int = FORMAT_VERSION
    options: Options
    backbone: PluginRecord
    embedder: PluginRecord
    intents: tuple[str, ...]
    entities: tuple[tuple[str, str | None, str | None], ...]
    memory: HistoryMode | None = None  # What the network remembers. Format 1 has it in `options`.
    expectations: Expectations | None = None
    evidence: ValueEvidence = ValueEvidence()
    kinds: dict[str, str] = {}  # For builders to see, like the next.
    replies: dict[str, str] = {}
    types_with_commas: list[str] = []
    temperature: float = 1
    transitions: list[list[float]] = []
    checksums: dict[str, str] = {}

    def labels(self) -> Labels:
        entities = tuple(Label(*entity) for entity in self.entities)
        return Labels(self.intents, entities, self.options.multi_intent)

    def memory_mode(self) -> HistoryMode:
        return self.memory or self.options.history

    def model_id(self) -> str:
        return self.checksums[WEIGHTS_FILE][:8]

    def save(self, folder: Path) -> None:
        """Write it last: it vouches for itself and for the folder's other files."""
        files = (p for p in sorted(folder.rglob("*")) if p.is_file() and p.name != MANIFEST_FILE)
        self.checksums = {
            path.relative_to(folder).as_posix(): file_checksum(path) for path in files
        }
        values = json.loads(self.json())
        values[_OWN_CHECKSUM] = _own_checksum(values)
        (folder / MANIFEST_FILE).write_text(json.dumps(values), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path) -> "Manifest":
        try:
            values = json.loads((folder / MANIFEST_FILE).read_bytes())
            if values["format_version"] > FORMAT_VERSION:
                raise ModelError(
                    f"This model has format {values['format_version']}, and this version of "
                    f"rasa-slu-plugins reads up to {FORMAT_VERSION}. Upgrade it, or train again."
                )
            if values.pop(_OWN_CHECKSUM, None) not in (None, _own_checksum(values)):
                raise ValueError(f"{MANIFEST_FILE} is not as it was saved")
            for name, checksum in dict(values["checksums"]).items():
                if file_checksum(folder / name) != checksum:
                    raise ValueError(f"{name} is not as it was saved")
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise ModelError(
                f"This model is damaged ({error}). Restore it from a copy, or run "
                "`rasa train --force`."
            ) from error
        try:
            return parse(cls, values, MANIFEST_FILE)
        except ConfigError as error:
            raise ModelError(
                "This model is from a later version of rasa-slu-plugins. Upgrade it, or train "
                f"again. {error}"
            ) from error


def _own_checksum(values: dict[str, Any]) -> str:
    return hashlib.sha256(json.dumps(values).encode()).hexdigest()


def file_checksum(path: Path) -> str:
    digest = hashlib.sha256()
    with path.open("rb") as file:
        while chunk := file.read(1 << 20):  # A file of word vectors can be gigabytes.
            digest.update(chunk)
    return digest.hexdigest()
