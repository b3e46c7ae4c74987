"""The network's weights on disk."""

from pathlib import Path

from safetensors.torch import load_file, save_file

from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference import format_1
from rasa_slu_plugins.inference.manifest import WEIGHTS_FILE, Manifest
from rasa_slu_plugins.model.tracing import TorchRuntime
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.runtime.session import OUTPUTS, Runtime

_LARGE = 100_000  # Larger tensors are stored in half precision, since Rasa gzips slowly.


def new_network(manifest: Manifest, featurizer: Featurizer) -> Network:
    options = manifest.options.copy(update={"history": manifest.memory_mode()})
    return Network(options, manifest.labels(), featurizer, manifest.backbone.create)


def load_network(folder: Path, manifest: Manifest, featurizer: Featurizer) -> Network:
    network = new_network(manifest, featurizer)
    network.load_state_dict(format_1.network_weights(load_file(folder / WEIGHTS_FILE)))
    return network.eval()


def torch_runtime(folder: Path, manifest: Manifest, featurizer: Featurizer) -> Runtime:
    """For a model whose network could not be exported."""
    runtime = TorchRuntime(load_network(folder, manifest, featurizer), OUTPUTS)
    return format_1.with_its_head(runtime, load_file(folder / WEIGHTS_FILE))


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
