"""Small data and models that need no Rasa."""

import re

import torch

from rasa_slu_plugins.backbones.recurrent import BiLSTM
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Exchange, Label, UserTurn
from rasa_slu_plugins.embedders.ngram import NgramEmbedder
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.features.patterns import Patterns
from rasa_slu_plugins.inference.interpreter import Interpreter
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.rpfslu.network import Network
from rasa_slu_plugins.runtime.arrays import collate
from rasa_slu_plugins.synthesis.bot_data import BotData
from rasa_slu_plugins.synthesis.registry import choose_augmenters
from rasa_slu_plugins.synthesis.sampler import EpochSampler
from rasa_slu_plugins.synthesis.similarity import by_characters
from rasa_slu_plugins.synthesis.values import Values
from rasa_slu_plugins.synthesis.words import Words
from rasa_slu_plugins.training.trainer import train

CITIES = ["Oslo", "Rome", "Paris", "New York", "Lima", "Cairo"]
# These two would add hundreds of messages to a corpus of thirty.
FEW_AUGMENTERS = {"replies": False, "off-topic": False}
SUBWORDS = ["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]", "to", "tr", "##om", "##so", ",", "now"]


def user(marked_up, intent=None):
    """A turn from "to [Oslo](city.destination)"."""
    pieces = re.split(r"\[(.+?)\]\((.+?)\)", marked_up)
    parts = [(pieces[0], None)]
    for value, label, after in zip(pieces[1::3], pieces[2::3], pieces[3::3], strict=True):
        parts += [(value, Label(*label.split("."))), (after, None)]
    return UserTurn.from_parts(parts, intent)


def bot(action):
    return BotTurn((action,))


def analyse(texts):
    return [split_at_spaces(text) for text in texts]


def trips():
    """A bare city means what the bot asked for, and a bare day what the user spoke of before."""
    dialogues = []
    for city in CITIES:
        for slot in ("origin", "destination"):
            turns = (
                user("plan a trip", "plan"),
                bot(f"ask_{slot}"),
                user(f"[{city}]({slot})", "inform"),
            )
            dialogues.append(Dialogue(city, turns))
        for topic in ("weather", "calendar"):
            turns = (user(f"show my {topic}", topic), bot("reply"), user("and tomorrow", topic))
            dialogues.append(Dialogue(city, turns))
    return Corpus(dialogues=dialogues)


def bot_data(corpus, **options):
    options = Options(**options)
    values, words = Values(corpus, options.kinds), Words(["plan", "trip"], ["later", "winter"])
    return BotData.of(corpus, options, values, words, by_characters)


def sampler_of(corpus, **options):
    data, options = bot_data(corpus, **options), Options(**options)
    augmenters = [plugin.cls(own, data) for plugin, own in choose_augmenters(options)]
    return EpochSampler(data, options, augmenters)


def trained(folder, corpus=None, **options):
    quick = {"embedder": "ngram", "width": 32, "batch_size": 8, "epochs": 20}
    options = Options(**quick | {"augmenters": FEW_AUGMENTERS} | options)
    train(corpus or trips(), options, analyse, folder)
    return Interpreter.load(folder)


def say(model, text, *history):
    return model.understand(split_at_spaces(text), history)


def follow_up_intents(model):
    openings = [say(model, f"show my {topic}").turn() for topic in ("weather", "calendar")]
    return [say(model, "and tomorrow", Exchange(o, bot("reply"))).turn().intent for o in openings]


def write_encoder(folder, kind="bert", layers=2):
    """A tiny one, with random weights."""
    import transformers

    sizes = {"hidden_size": 16, "num_hidden_layers": layers, "num_attention_heads": 2}
    config = transformers.AutoConfig.for_model(kind, vocab_size=len(SUBWORDS), **sizes)
    transformers.AutoModel.from_config(config).save_pretrained(folder)
    (folder / "vocab.txt").write_text("\n".join(SUBWORDS))
    return folder


def untrained(**options):
    """A network with random weights, its featurizer and its labels."""
    torch.manual_seed(0)
    options = Options(width=16, **options)
    sentences = analyse([turn.text for turn in trips().messages()])
    embedder = NgramEmbedder(NgramEmbedder.Options())
    embedder.fit(sentences)
    bots = [bot("ask_origin"), bot("reply")]
    featurizer = Featurizer(embedder, Patterns({}, {})).fitted(sentences, bots)
    entities = [Label("city", "origin"), Label("date")]
    labels = Labels.of(["a", "b", "a+b"], entities, options.multi_intent)
    network = Network(options, labels, featurizer, lambda s: BiLSTM(BiLSTM.Options(hidden=8), s))
    for parameter in network.parameters():
        parameter.data += 0.2 * torch.randn_like(parameter)
    return network.eval(), featurizer, labels


def tensors(examples):
    return {name: torch.from_numpy(array) for name, array in collate(examples).items()}
