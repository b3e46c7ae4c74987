"""Every name that the docs of the release ab52cf7 show, or that its saved models hold."""

import pkgutil

import pytest

from rasa_slu_plugins.cli import app
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.plugins import find

NAMES = {
    "": "RPFSLUClassifier hookimpl",
    ".api": """BotTurn Corpus Dialogue Label Options UserTurn.from_parts load read_jsonl train
        Conversation.user Conversation.bot Understanding.intent Understanding.confidence
        Understanding.entities Understanding.memory Understanding.first_round""",
    ".backbones.base": """Backbone.Options Backbone.forward Backbone.own_loss Scores.states
        FewShotBackbone.study FewShotBackbone.label_vectors Sizes.width Sizes.intents Sizes.tags
        Sizes.multi_intent Sizes.intent_shares Support.embeddings Support.mask Support.truth""",
    ".backbones.recurrent": "BiGRU",
    ".builtin": "register_backbones register_embedders",
    ".components.classifier": "RPFSLUClassifier",
    ".components.stories": "BlueprintProvider",
    ".conformance": "check_backbone check_embedder",
    ".embedders.base": """Embedder.fit Embedder.arrays Embedder.module Embedder.save Embedder.load
        Embedder.is_heavy Embedder.words Embedder.sources""",
    ".embedders.ngram": "NgramEmbedder",
    ".errors": "SluError",
    ".hookspecs": "Register",
    ".model.attention": "AdditiveAttention HeadedAttention",
    ".model.decoder": "LabelDecoder.forced_loss",
    ".model.layers": """BiRNN TagHead final_states masked_max masked_mean masked_softmax set_pace
        windows""",
    ".model.prototypes": "Prototypes",
    ".validation": "StrictModel",
}
PLUGINS = {
    "backbone": """attention-birnn bi-model biass-gate bigru bilstm cnn co-interactive focus linear
        prototype self-attentive-gate slot-gated stack-propagation window-gru""",
    "embedder": "ngram transformer vectors",
}
OPTIONS = """backbone backbone_options embedder embedder_options width history max_history feedback
    crf conversations pretrained intent_classification entity_recognition multi_intent featurizers
    split_entities_by_comma ranking_length epochs batch_size learning_rate random_seed device
    threads"""
COMMANDS = "init backbones test evaluate compare explain export-conversations pretrain"


@pytest.mark.parametrize("module", NAMES)
def test_each_name_can_be_imported(module):
    for name in NAMES[module].split():
        pkgutil.resolve_name(f"rasa_slu_plugins{module}:{name}")  # It raises if one is gone.


def test_each_plugin_option_and_command_exists():
    for kind, names in PLUGINS.items():
        assert [find(kind, name).name for name in names.split()] == names.split()
    assert set(OPTIONS.split()) <= Options.__fields__.keys()
    assert set(COMMANDS.split()) <= app.commands.keys()
