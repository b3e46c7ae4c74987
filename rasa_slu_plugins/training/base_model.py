"""A saved model that a training starts from: to fine-tune it, or to give it other labels."""

from dataclasses import dataclass
from pathlib import Path

from rasa_slu_plugins.errors import ConfigError, DataError
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.manifest import MANIFEST_FILE, Manifest
from rasa_slu_plugins.inference.weights import load_network, new_network
from rasa_slu_plugins.rpfslu.network import Network

_SHAPING_OPTIONS = ("width", "feedback", "crf", "max_history", "multi_intent")


@dataclass(frozen=True)
class Model:
    manifest: Manifest
    featurizer: Featurizer
    network: Network

    @classmethod
    def load(cls, folder: Path) -> "Model":
        manifest = Manifest.load(folder)
        featurizer = Featurizer.load(folder, manifest.embedder.create())
        return cls(manifest, featurizer, load_network(folder, manifest, featurizer))

    @classmethod
    def load_pretrained(cls, folder: Path) -> "Model":
        model = cls.load(folder) if (folder / MANIFEST_FILE).exists() else None
        if not (model and model.network.is_few_shot):
            raise ConfigError(f"pretrained: {folder} is not a folder from `rasa-slu pretrain`.")
        return model

    def continued(self, new: Manifest) -> tuple[Manifest, Network]:
        """For fine-tuning, which can add neither labels nor layers."""
        old = self.manifest
        added: set[object] = {*new.labels().named_intents, *new.labels().types}
        added -= {*old.intents, *old.labels().types}
        added |= {e for e in new.entities if any(e[1:])} - {*old.entities}
        if added:
            raise DataError(
                f"Fine-tuning cannot add labels, such as {', '.join(sorted(map(str, added)))}. "
                "Train without --finetune."
            )
        kept = {key: getattr(old, key) for key in ("intents", "entities", "backbone", "embedder")}
        return _with_memory(new.copy(update=kept), old), self.network

    def adapted(self, new: Manifest) -> tuple[Manifest, Network]:
        """The same weights for the new labels, of which the network has yet to see examples."""
        new, old = _with_layers(new, self.manifest), _shape(self.manifest)
        for name, now in _shape(new).items():
            if old[name] != now:
                raise ConfigError(
                    f"pretrained: that model has {name} {old[name]}, but this config and "
                    f"language give {now}. Set the same, or pretrain again."
                )
        if new.options.history != "none":
            new = _with_memory(new, self.manifest)
        network = new_network(new, self.featurizer)
        network.load_state_dict(dict(self.network.named_parameters()), strict=False)
        return new, network


def _with_layers(new: Manifest, old: Manifest) -> Manifest:
    """A config that names no number of layers takes the folder's, whatever today's default is."""
    if "layers" in new.options.embedder_options or "layers" not in new.embedder.options:
        return new
    options = new.embedder.options | {"layers": old.embedder.options.get("layers")}
    return new.copy(update={"embedder": new.embedder.copy(update={"options": options})})


def _with_memory(new: Manifest, old: Manifest) -> Manifest:
    history = old.memory_mode() if new.options.history == "none" else new.options.history
    options = new.options.copy(update={"history": history})
    return new.copy(update={"options": options, "memory": old.memory_mode()})


def _shape(manifest: Manifest) -> dict[str, object]:
    return {
        "backbone": manifest.backbone.name,
        "backbone_options": manifest.backbone.options,
        "embedder": manifest.embedder.name,
        "embedder_options": manifest.embedder.options,
        **{name: getattr(manifest.options, name) for name in _SHAPING_OPTIONS},
    }
