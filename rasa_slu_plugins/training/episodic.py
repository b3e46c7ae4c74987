"""How a few-shot backbone learns: by episodes, and at last from its whole support set."""

import math
from collections.abc import Sequence
from random import Random

import torch
from tqdm import tqdm

from rasa_slu_plugins.backbones.base import FewShotBackbone, Support
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.model.attributes import AttributePrototypes
from rasa_slu_plugins.model.network import Network
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.curriculum import Curriculum, Lesson
from rasa_slu_plugins.synthesis.episodes import Episodes
from rasa_slu_plugins.training.batches import Batcher
from rasa_slu_plugins.training.examples import show_examples
from rasa_slu_plugins.training.loop import default_epochs
from rasa_slu_plugins.training.loss import summed_loss, truth_of
from rasa_slu_plugins.training.optimiser import Optimiser

MIN_EPOCHS = 2
MAX_EPOCHS = 30  # More would only fit the embeddings to the few examples.
RATE = 0.5  # Of `learning_rate`, for the same reason.
_SUPPORT_BATCH = 128


def learn_by_episodes(
    network: Network,
    labels: Labels,
    curriculum: Curriculum,
    batcher: Batcher,
    options: Options,
    rng: Random,
    epoch_fraction: float = 1,
) -> float:
    """Like `learn`, but a pretrained network takes no gradient step."""
    episodes = Episodes(curriculum, options.batch_size, rng)
    show_examples(network, batcher, curriculum, rng)
    if not options.pretrained:
        usual = default_epochs(len(curriculum.sources), MIN_EPOCHS, MAX_EPOCHS)
        epochs = options.epochs or math.ceil(epoch_fraction * usual)
        optimiser = Optimiser(network.train(), RATE * options.learning_rate)
        for epoch in tqdm(range(epochs), desc="Epochs"):
            drawn = episodes.epoch()
            for index, (support, queries) in enumerate(drawn):
                _study(network, batcher, support)
                losses = []
                for batch in batcher.batches(queries, len(queries), rng):
                    outputs = network(batch.inputs)
                    losses.append(summed_loss(network, labels, batch, outputs) / len(queries))
                    batcher.bank.remember(batch.lessons, outputs)
                if losses:
                    progress = (epoch + (index + 0.5) / len(drawn)) / epochs
                    optimiser.step(torch.stack(losses).sum(), progress)
    support = episodes.support()
    with network.eval().evaluating():
        # The memory is written in prototypes, so examples with a history need a second look.
        for _ in range(2 if network.history else 1):
            _study(network, batcher, support)
    return 1  # No example can be spared to calibrate on.


def _study(network: Network, batcher: Batcher, lessons: Sequence[Lesson]) -> None:
    for module in network.modules():  # The last episode's gradient ends here.
        for name, buffer in module.named_buffers(recurse=False):
            setattr(module, name, buffer.detach())
    support, attributes = [], []
    for batch in batcher.batches(lessons, _SUPPORT_BATCH):
        read = network.read(batch.inputs).embeddings, batch.inputs["mask"] > 0
        support.append(Support(*read, truth_of(network, batch)))
        attributes.append((*read, batch.targets["roles"], batch.targets["groups"]))
    for module in network.modules():
        if isinstance(module, FewShotBackbone):
            module.study(support)
        elif isinstance(module, AttributePrototypes):
            module.study(attributes)
