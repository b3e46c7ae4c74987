"""The built-in plugins. Imports lie inside the hooks, so that serving never loads torch."""

from rasa_slu_plugins.hookspecs import Register, hookimpl


@hookimpl
def register_backbones(register: Register) -> None:
    from rasa_slu_plugins.backbones.attention_birnn import AttentionBiRNN
    from rasa_slu_plugins.backbones.bi_model import BiModel
    from rasa_slu_plugins.backbones.biass_gate import BiAssGate
    from rasa_slu_plugins.backbones.cnn import CNN
    from rasa_slu_plugins.backbones.co_interactive import CoInteractive
    from rasa_slu_plugins.backbones.focus import Focus
    from rasa_slu_plugins.backbones.linear import Linear
    from rasa_slu_plugins.backbones.prototype import Prototype
    from rasa_slu_plugins.backbones.recurrent import BiGRU, BiLSTM
    from rasa_slu_plugins.backbones.self_attentive_gate import SelfAttentiveGate
    from rasa_slu_plugins.backbones.slot_gated import SlotGated
    from rasa_slu_plugins.backbones.stack_propagation import StackPropagation
    from rasa_slu_plugins.backbones.window_gru import WindowGRU

    register("bilstm", BiLSTM)
    register("bigru", BiGRU)
    register("attention-birnn", AttentionBiRNN)
    register("bi-model", BiModel)
    register("biass-gate", BiAssGate)
    register("cnn", CNN)
    register("co-interactive", CoInteractive)
    register("focus", Focus)
    register("linear", Linear)
    register("prototype", Prototype)
    register("self-attentive-gate", SelfAttentiveGate)
    register("slot-gated", SlotGated)
    register("stack-propagation", StackPropagation)
    register("window-gru", WindowGRU)


@hookimpl
def register_embedders(register: Register) -> None:
    from rasa_slu_plugins.embedders.ngram import NgramEmbedder
    from rasa_slu_plugins.embedders.transformer import TransformerEmbedder
    from rasa_slu_plugins.embedders.vectors import VectorEmbedder

    register("ngram", NgramEmbedder)
    register("transformer", TransformerEmbedder)
    register("vectors", VectorEmbedder)


@hookimpl
def register_augmenters(register: Register) -> None:
    from rasa_slu_plugins.synthesis.answers import Answers
    from rasa_slu_plugins.synthesis.follow_ups import FollowUps
    from rasa_slu_plugins.synthesis.off_topic import OffTopic
    from rasa_slu_plugins.synthesis.replies import EverydayReplies
    from rasa_slu_plugins.synthesis.variations import Case, Filler, SwapValues, Typos

    register("answers", Answers)
    register("replies", EverydayReplies)
    register("follow-ups", FollowUps)
    register("off-topic", OffTopic)
    # Each of these varies what the ones before it give.
    register("swap-values", SwapValues)
    register("filler", Filler)
    register("typos", Typos)
    register("case", Case)
