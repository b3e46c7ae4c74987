"""The whole of a training, from a corpus to a folder."""

import atexit
import gc
import logging
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import torch

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.privacy import RareWords
from rasa_slu_plugins.data.sentence import Analyser
from rasa_slu_plugins.data.tokenization import Tokenization
from rasa_slu_plugins.data.turns import Exchange
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.heads import Heads
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.inference.manifest import Manifest, PluginRecord, choose_plugins
from rasa_slu_plugins.inference.weights import new_network, save_network
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.synthesis.bot_data import BotData
from rasa_slu_plugins.synthesis.registry import choose_augmenters
from rasa_slu_plugins.synthesis.sampler import EpochSampler
from rasa_slu_plugins.synthesis.values import Values
from rasa_slu_plugins.synthesis.words import Words
from rasa_slu_plugins.training.base_model import Model
from rasa_slu_plugins.training.batches import Batcher
from rasa_slu_plugins.training.episodic import learn_by_episodes
from rasa_slu_plugins.training.evidence import weigh_evidence
from rasa_slu_plugins.training.examples import fit_example_head
from rasa_slu_plugins.training.expectations import count_expectations
from rasa_slu_plugins.training.export import export
from rasa_slu_plugins.training.features import fit_featurizer, fit_patterns
from rasa_slu_plugins.training.loop import learn
from rasa_slu_plugins.training.memory_bank import MemoryBank
from rasa_slu_plugins.training.messages import MessageCache
from rasa_slu_plugins.training.preparation import prepare, warn_of_unlearnable
from rasa_slu_plugins.training.run import TrainingRun
from rasa_slu_plugins.training.self_training import Trusted, as_examples, trusted_messages
from rasa_slu_plugins.training.sub_intents import fit_sub_intent_head
from rasa_slu_plugins.training.token_head import fit_token_head

logger = logging.getLogger(__name__)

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
    trusted: list[Trusted] = []
    if corpus.logs:
        logs, corpus = corpus.logs, replace(corpus, logs=())
        with TemporaryDirectory() as scratch:
            train(corpus, options, analyse, Path(scratch), base, epoch_fraction)
            model, rng = Interpreter.load(Path(scratch)), Random(options.random_seed)
            trusted = trusted_messages(model, logs, analyse, rng)
        corpus = replace(corpus, dialogues=[*corpus.dialogues, *as_examples(trusted)])
    _fit(corpus, trusted, options, analyse, folder, base, epoch_fraction)


def _fit(
    corpus: Corpus,
    logged: Sequence[Trusted],
    options: Options,
    analyse: Analyser,
    folder: Path,
    base: Model | None,
    epoch_fraction: float,
) -> None:
    backbone, embedder_record = choose_plugins(options, corpus.language)
    augmenters = choose_augmenters(options)
    with_sub_intents = corpus.messages() if options.selects_responses() else ()
    corpus, sentences = prepare(corpus, options, analyse)
    if options.pretrained:
        base = Model.load_pretrained(options.pretrained)
    embedder = base.featurizer.embedder if base else embedder_record.create()
    with _training_settings(options, embedder.is_heavy()):
        values, rare = Values(corpus, options.kinds), RareWords(corpus)
        patterns = fit_patterns(corpus, values, options)
        tokenization = Tokenization.fit(
            ((t, sentences[t.text]) for t in corpus.messages()), rare.are_in
        )
        sentences = {text: tokenization(sentence) for text, sentence in sentences.items()}
        warn_of_unlearnable(corpus, sentences)
        featurizer = Featurizer(embedder, patterns, tokenization)
        if base:
            featurizer = replace(base.featurizer, patterns=patterns, tokenization=tokenization)
        else:
            featurizer = fit_featurizer(featurizer, corpus, sentences, options, analyse, rare)

        messages = MessageCache(featurizer, analyse)
        known = [token.text.casefold() for s in sentences.values() for token in s.tokens]
        bot = BotData.of(corpus, options, values, Words(known, embedder.words()), messages.vectors)
        sampler = EpochSampler(bot, options, [plugin.cls(own, bot) for plugin, own in augmenters])
        manifest = _manifest(bot, sampler, options, backbone, embedder_record)
        if base:
            manifest, network = (base.adapted if options.pretrained else base.continued)(manifest)
        else:
            network = new_network(manifest, featurizer)
        labels, rng = manifest.labels(), Random(options.random_seed)
        sampler.keep_to(labels.intents)

        bank = MemoryBank(featurizer, labels, sampler.sources, rng)
        batcher = Batcher(messages, labels, bank, options)
        network.to(options.device)
        run = TrainingRun(network, labels, sampler, batcher, options, rng, epoch_fraction)
        manifest.temperature = (learn_by_episodes if network.is_few_shot else learn)(run)
        if logged:  # Messages that a model has labelled are easy ones, so they flatter it.
            manifest.temperature = max(1, manifest.temperature)
        manifest.transitions = network.crf.transitions().tolist()
        if options.value_evidence:
            manifest.evidence = weigh_evidence(bot, sentences, patterns, rare)
        if corpus.flows and _has_expectations(corpus, options):
            weight, reads_bot = run.share_without_history(), options.history == "dialogue"
            manifest.expectations = count_expectations(bot, corpus.flows, weight, reads_bot)
            for _, turn, history in logged:
                manifest.expectations.count(str(turn.intent), history)

        sub_intents = fit_sub_intent_head(with_sub_intents, messages)
        Heads(fit_example_head(run), fit_token_head(run), sub_intents).save(folder)
        save_network(network, folder)
        featurizer.save(folder)
        export(network, _probes(run), folder)
        manifest.save(folder)


def _has_expectations(corpus: Corpus, options: Options) -> bool:
    has_flows = corpus.flows and (corpus.flows.fragments or corpus.flows.forms)
    return bool(has_flows) and options.expectations and options.history != "none"


def _manifest(
    bot: BotData,
    sampler: EpochSampler,
    options: Options,
    backbone: PluginRecord,
    embedder: PluginRecord,
) -> Manifest:
    turns = [*sampler.sources, *sampler.added]
    asked = [label for question in bot.questions for label in question.labels]
    labels = Labels.of(
        (turn.intent for turn in turns if turn.intent is not None),
        [
            *(entity.label for turn in turns for entity in turn.entities),
            *(label for label in asked if label.type in bot.values.seen),
        ],
        options.multi_intent,
    )
    # An untrained memory would add noise to every message of a live conversation.
    memory = options.history if sampler.has_histories() else "none"
    history = options.history if _has_expectations(bot.corpus, options) else memory
    for what, found in (("Kinds of value", bot.values.kinds), ("Everyday replies", bot.replies)):
        if found:
            logger.info("%s: %s.", what, ", ".join(f"{k} = {v}" for k, v in found.items()))
    no_paths: dict[str, object] = {"conversations": [], "logs": [], "pretrained": None}
    return Manifest(
        options=options.copy(update={**no_paths, "history": history}),
        memory=memory,
        backbone=backbone,
        embedder=embedder,
        intents=labels.intents,
        entities=labels.entities,
        kinds={**bot.values.kinds},
        replies={**bot.replies},
        types_with_commas=bot.values.with_commas(),
    )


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


def _probes(run: TrainingRun) -> list[Arrays]:
    sampler, messages = run.sampler, run.batcher.messages
    epoch = sampler.epoch()
    count = _PROBES if messages.featurizer.embedder.is_heavy() else _LIGHT_PROBES
    samples = run.rng.sample(epoch, min(count, len(epoch)))
    # The data may hold no very short or very long message, and no long history; users' will.
    texts = [*(sample.turn.text for sample in samples), "a", "a " * 100]
    full = (Exchange(sampler.sources[0]),) * sampler.max_history
    histories = [*(sample.history for sample in samples), (), full]
    read = messages.read(texts)
    return [
        read[text].arrays | run.batcher.bank.arrays(history, faulty=False)
        for text, history in zip(texts, histories, strict=True)
        if text in read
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
