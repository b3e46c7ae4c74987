"""The built-in plugins. Imports lie inside the hooks, so that serving never loads torch."""

from rasa_slu_plugins.hookspecs import Register, hookimpl


@hookimpl
def register_backbones(register: Register) -> None:
    from rasa_slu_plugins.backbones.recurrent import BiGRU, BiLSTM

    register("bilstm", BiLSTM)
    register("bigru", BiGRU)


@hookimpl
def register_embedders(register: Register) -> None:
    from rasa_slu_plugins.embedders.ngram import NgramEmbedder
    from rasa_slu_plugins.embedders.transformer import TransformerEmbedder
    from rasa_slu_plugins.embedders.vectors import VectorEmbedder

    register("ngram", NgramEmbedder)
    register("transformer", TransformerEmbedder)
    register("vectors", VectorEmbedder)
