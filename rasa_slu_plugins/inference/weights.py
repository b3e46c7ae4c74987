"""The network's weights on disk."""

from pathlib import Path

from safetensors.torch import load_file, save_file

from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.manifest import WEIGHTS_FILE, Manifest
from rasa_slu_plugins.rpfslu.network import Network

_LARGE = 100_000  # Larger tensors are stored in half precision, since Rasa gzips slowly.
_FORMAT_1_NAMES = {
    "hints.table": "lexical.table",
    "resemblance.centre": "example_head.centre",
    "resemblance.examples": "example_head.examples",
    "resemblance.votes": "example_head.coefficients",
    "resemblance.familiar": "example_head.similarity_threshold",
    "resemblance.least_doubt": "example_head.min_uncertainty",
}


def new_network(manifest: Manifest, featurizer: Featurizer) -> Network:
    return Network(manifest.options, manifest.labels(), featurizer, manifest.backbone.create)


def load_network(folder: Path, manifest: Manifest, featurizer: Featurizer) -> Network:
    network = new_network(manifest, featurizer)
    weights = load_file(folder / WEIGHTS_FILE)
    network.load_state_dict({_FORMAT_1_NAMES.get(name, name): w for name, w in weights.items()})
    return network.eval()


def save_network(network: Network, folder: Path) -> None:
    weights = {
        name: tensor.half()
        if tensor.is_floating_point() and tensor.numel() > _LARGE
        else tensor.clone()
        for name, tensor in network.cpu().state_dict().items()
    }
    save_file(
        {name: tensor.contiguous() for name, tensor in weights.items()}, folder / WEIGHTS_FILE
    )
    network.load_state_dict(weights)  # What is exported is then exactly what was saved.
