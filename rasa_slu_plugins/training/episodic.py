"""How a few-shot backbone learns: by episodes, and at last from its whole support set."""

from collections.abc import Sequence

import torch
from tqdm import tqdm

from rasa_slu_plugins.backbones.base import FewShotBackbone, Support
from rasa_slu_plugins.rpfslu.attributes import AttributePrototypes
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.synthesis.episodes import Episodes
from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.batches import Batcher
from rasa_slu_plugins.training.loss import summed_loss, truth_of
from rasa_slu_plugins.training.optimiser import Optimiser
from rasa_slu_plugins.training.run import TrainingRun

MIN_EPOCHS = 2
MAX_EPOCHS = 30  # More would only fit the embeddings to the few examples.
RATE = 0.5  # Of `learning_rate`, for the same reason.
_SUPPORT_BATCH = 128


def learn_by_episodes(run: TrainingRun) -> float:
    """Like `learn`, but a pretrained network takes no gradient step."""
    episodes = Episodes(run.sampler, run.options.batch_size, run.rng)
    if not run.options.pretrained:
        _descend(run, episodes)
    support = episodes.support()
    with run.network.eval().evaluating():
        # The memory is written in prototypes, so examples with a history need a second look.
        for _ in range(2 if run.network.history else 1):
            _study(run.network, run.batcher, support)
    return 1  # No example can be spared to calibrate on.


def _descend(run: TrainingRun, episodes: Episodes) -> None:
    network, batcher = run.network.train(), run.batcher
    epochs = run.epochs(len(run.sampler.sources), MIN_EPOCHS, MAX_EPOCHS)
    optimiser = Optimiser(network, RATE * run.options.learning_rate)
    for epoch in tqdm(range(epochs), desc="Epochs"):
        drawn = episodes.epoch()
        for index, (support, queries) in enumerate(drawn):
            _study(network, batcher, support)
            losses = []
            for batch in batcher.batches(queries, len(queries), run.rng):
                outputs = network(batch.inputs)
                losses.append(summed_loss(network, run.labels, batch, outputs) / len(queries))
                batcher.bank.remember(batch.samples, outputs)
            if losses:
                progress = (epoch + (index + 0.5) / len(drawn)) / epochs
                optimiser.step(torch.stack(losses).sum(), progress)


def _study(network: Network, batcher: Batcher, samples: Sequence[TrainingExample]) -> None:
    for module in network.modules():  # The last episode's gradient ends here.
        for name, buffer in module.named_buffers(recurse=False):
            setattr(module, name, buffer.detach())
    support, attributes = [], []
    for batch in batcher.batches(samples, _SUPPORT_BATCH):
        read = network.read(batch.inputs).embeddings, batch.inputs["mask"] > 0
        support.append(Support(*read, truth_of(network, batch)))
        attributes.append((*read, batch.targets["roles"], batch.targets["groups"]))
    for module in network.modules():
        if isinstance(module, FewShotBackbone):
            module.study(support)
        elif isinstance(module, AttributePrototypes):
            module.study(attributes)
