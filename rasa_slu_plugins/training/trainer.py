"""The whole of a training, from a corpus to a folder."""

import atexit
import gc
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch

from rasa_slu_plugins import plugins
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Analyser
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.features.patterns import Patterns
from rasa_slu_plugins.inference.manifest import Manifest, choose_plugins
from rasa_slu_plugins.inference.weights import new_network, save_network
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.synthesis.sampler import EpochSampler
from rasa_slu_plugins.synthesis.values import Words
from rasa_slu_plugins.training.base_model import Model
from rasa_slu_plugins.training.batches import Batcher
from rasa_slu_plugins.training.episodic import learn_by_episodes
from rasa_slu_plugins.training.export import export
from rasa_slu_plugins.training.loop import learn
from rasa_slu_plugins.training.memory_bank import MemoryBank
from rasa_slu_plugins.training.preparation import prepare
from rasa_slu_plugins.training.run import TrainingRun

_PROBES = 200  # Enough to tell what quantising a fine-tuned encoder costs.
_LIGHT_PROBES = 16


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
    if options.pretrained:
        base = Model.load_pretrained(options.pretrained)
    embedder = base.featurizer.embedder if base else embedder_record.create()
    with _training_settings(options, embedder.is_heavy()):
        if not base:
            embedder.fit(sentences)
        known = [token.text.casefold() for s in sentences for token in s.tokens]
        sampler = EpochSampler(corpus, options, Words(known, embedder.words()), rng)
        turns = sampler.turns()
        entities = (entity.label for turn in turns for entity in turn.entities)
        labels = Labels.of(sampler.intents(), entities, options.multi_intent)
        # An untrained memory would add noise to every message of a live conversation.
        history = options.history if sampler.has_context() else "none"
        manifest = Manifest(
            options=options.copy(
                update={"conversations": [], "pretrained": None, "history": history}
            ),
            backbone=backbone,
            embedder=embedder_record,
            intents=labels.intents,
            entities=labels.entities,
            types_with_commas=sampler.values.with_commas(),
        )
        patterns = Patterns(corpus.lookups, corpus.regexes)
        if base:
            manifest, network = (base.adapted if options.pretrained else base.continued)(manifest)
            labels, featurizer = manifest.labels(), replace(base.featurizer, patterns=patterns)
        else:
            is_lexical = plugins.find("backbone", options.backbone).cls.reads_lexical_features
            featurizer = Featurizer.fit(
                embedder, patterns, sentences, sampler.bot_turns(), is_lexical
            )
            network = new_network(manifest, featurizer)

        bank = MemoryBank(featurizer, labels, turns, rng)
        batcher = Batcher(featurizer, labels, bank, analyse, options)
        network.to(options.device)
        run = TrainingRun(network, labels, sampler, batcher, options, rng, epoch_fraction)
        manifest.temperature = (learn_by_episodes if network.is_few_shot else learn)(run)

        save_network(network, folder)
        featurizer.save(folder)
        export(network, _probes(run, featurizer, analyse), folder)
        manifest.transitions = network.crf.transitions().tolist()
        manifest.save(folder)


def train_new_folder(corpus: Corpus, options: Options, analyse: Analyser, folder: Path) -> None:
    """Like `train`, but it overwrites nothing, and a stopped training leaves nothing."""
    target = folder.resolve()
    if target.exists() and any(target.iterdir()):
        raise ConfigError(f"{folder} is not empty. Save the model in a new folder.")
    target.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=target.parent) as scratch:
        unfinished = Path(scratch, "model")
        unfinished.mkdir()
        train(corpus, options, analyse, unfinished)
        unfinished.replace(target)


def _probes(run: TrainingRun, featurizer: Featurizer, analyse: Analyser) -> list[Arrays]:
    sampler, bank, rng = run.sampler, run.batcher.bank, run.rng
    epoch = sampler.epoch()
    count = _PROBES if featurizer.embedder.is_heavy() else _LIGHT_PROBES
    samples = rng.sample(epoch, min(count, len(epoch)))
    # The data may hold no very short or very long message, and no long history; users' will.
    texts = [*(sample.turn.text for sample in samples), "a", "a " * 100]
    full = (Exchange(samples[0].source),) * sampler.max_history
    histories = [*(sample.history for sample in samples), (), full]
    return [
        featurizer.message(sentence) | bank.arrays(history, faulty=False)
        for sentence, history in zip(analyse(texts), histories, strict=True)
        if sentence.tokens
    ]


@contextmanager
def _training_settings(options: Options, is_heavy: bool) -> Iterator[None]:
    try:
        torch.empty(1, device=options.device)
    except (RuntimeError, AssertionError) as error:
        cause = str(error).partition("\n")[0]
        raise ConfigError(
            f"device: '{options.device}' cannot be used ({cause}). Use 'cpu'."
        ) from None
    threads = torch.get_num_threads()
    # Small matrices gain nothing from more threads, and a second core prepares the batches.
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
