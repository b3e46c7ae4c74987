"""The whole of a training, from a corpus to a folder."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import torch

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Analyser
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.errors import ConfigError, DataError
from rasa_slu_plugins.features.arrays import Arrays
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.features.patterns import Patterns
from rasa_slu_plugins.inference.manifest import Manifest, choose_plugins
from rasa_slu_plugins.model.network import Network
from rasa_slu_plugins.model.storage import load_network, new_network, save_network
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.curriculum import Curriculum
from rasa_slu_plugins.synthesis.values import Words
from rasa_slu_plugins.training.batches import Batcher
from rasa_slu_plugins.training.export import export
from rasa_slu_plugins.training.loop import learn
from rasa_slu_plugins.training.memory_bank import MemoryBank
from rasa_slu_plugins.training.preparation import prepare

_PROBES = 200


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


def train(
    corpus: Corpus,
    options: Options,
    analyse: Analyser,
    folder: Path,
    base: Model | None = None,
    epoch_fraction: float = 1,
) -> None:
    """Train a model, or fine-tune `base`, and save it in `folder`."""
    backbone, embedder_record = choose_plugins(options, corpus.language)
    corpus, sentences = prepare(corpus, options, analyse)
    rng = Random(options.random_seed)
    with _training_settings(options):
        embedder = base.featurizer.embedder if base else embedder_record.create()
        if not base:
            embedder.fit(sentences)
        known = [token.text.casefold() for s in sentences for token in s.tokens]
        curriculum = Curriculum(corpus, options, Words(known, embedder.words()), rng)
        turns = curriculum.turns()
        entities = (entity.label for turn in turns for entity in turn.entities)
        labels = Labels.of(curriculum.intents(), entities, options.multi_intent)
        # An untrained memory would add noise to every message of a live conversation.
        history = options.history if curriculum.has_context() else "none"
        manifest = Manifest(
            options=options.copy(update={"conversations": [], "history": history}),
            backbone=backbone,
            embedder=embedder_record,
            intents=labels.intents,
            entities=labels.entities,
            types_with_commas=curriculum.values.with_commas(),
        )
        patterns = Patterns(corpus.lookups, corpus.regexes)
        if base:
            manifest = _continuing(base.manifest, manifest)
            labels = manifest.labels()
            featurizer, network = replace(base.featurizer, patterns=patterns), base.network
        else:
            featurizer = Featurizer.fit(embedder, patterns, sentences, curriculum.bot_turns())
            network = new_network(manifest, featurizer)

        bank = MemoryBank(featurizer, labels, turns, rng)
        batcher = Batcher(featurizer, labels, bank, analyse, options.device)
        network.to(options.device)
        manifest.temperature = learn(
            network, labels, curriculum, batcher, options, rng, epoch_fraction
        )

        save_network(network, folder)
        featurizer.save(folder)
        export(network, _probes(curriculum, featurizer, bank, analyse, rng), folder)
        manifest.transitions = network.crf.transitions().tolist()
        manifest.save(folder)


def _probes(
    curriculum: Curriculum, featurizer: Featurizer, bank: MemoryBank, analyse: Analyser, rng: Random
) -> list[Arrays]:
    epoch = curriculum.epoch()
    lessons = rng.sample(epoch, min(_PROBES, len(epoch)))
    # The data may hold no very short or very long message, and no long history; users' will.
    texts = [*(lesson.turn.text for lesson in lessons), "a", "a " * 100]
    full = (Exchange(lessons[0].source),) * curriculum.max_history
    histories = [*(lesson.history for lesson in lessons), (), full]
    return [
        featurizer.message(sentence) | bank.arrays(history, faulty=False)
        for sentence, history in zip(analyse(texts), histories, strict=True)
        if sentence.tokens
    ]


def _continuing(base: Manifest, new: Manifest) -> Manifest:
    """The manifest for fine-tuning, which can add neither labels nor layers."""
    added = [*(set(new.intents) - set(base.intents)), *(set(new.entities) - set(base.entities))]
    if added:
        raise DataError(
            f"Fine-tuning cannot add labels, such as {', '.join(sorted(map(str, added)))}. "
            "Train without --finetune."
        )
    kept = {name: getattr(base, name) for name in ("intents", "entities", "backbone", "embedder")}
    options = new.options.copy(update={"history": base.options.history})
    return new.copy(update=kept | {"options": options})


@contextmanager
def _training_settings(options: Options) -> Iterator[None]:
    try:
        torch.empty(1, device=options.device)
    except (RuntimeError, AssertionError) as error:
        cause = str(error).partition("\n")[0]
        raise ConfigError(
            f"device: '{options.device}' cannot be used ({cause}). Use 'cpu'."
        ) from None
    threads = torch.get_num_threads()
    # Small matrices gain nothing from more threads, and a second core prepares the batches.
    is_heavy = bool(options.embedder_options.get("tuned_layers"))
    torch.set_num_threads(options.threads or (threads if is_heavy else 1))
    torch.manual_seed(options.random_seed)
    # TensorFlow and torch hold so many objects that collecting takes seconds, now and at exit.
    gc.freeze()
    atexit.register(gc.freeze)
    try:
        yield
    finally:
        gc.unfreeze()
        torch.set_num_threads(threads)
