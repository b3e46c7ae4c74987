"""All use of the transformers library, which only training needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import transformers
from tokenizers import Tokenizer
from torch import nn

from rasa_slu_plugins.errors import ConfigError

# On messages this short, the fused kernel's backward pass is several times slower on a CPU.
_ATTENTION = {"attn_implementation": "eager"}


def load(name: str, layers: int | None) -> tuple[Tokenizer, Any]:
    """The tokenizer and encoder, from a folder, the download cache or else the hub."""
    try:
        try:
            return _load(name, layers, local_files_only=True)
        except Exception:  # Not in the cache. Asking it first spares every training a request.
            return _load(name, layers, local_files_only=False)
    except Exception as error:
        raise ConfigError(
            f"The pretrained model '{name}' could not be loaded: {error}\n"
            "Without a network, either set `embedder: ngram`, which needs no download, or copy "
            "the model's folder here and set `embedder: transformer` with "
            "`embedder_options: {model: path/to/folder}`."
        ) from error


def _load(name: str, layers: int | None, local_files_only: bool) -> tuple[Tokenizer, Any]:
    config = transformers.AutoConfig.from_pretrained(name, local_files_only=local_files_only)
    config.num_hidden_layers = min(config.num_hidden_layers, layers or config.num_hidden_layers)
    tokenizer = transformers.AutoTokenizer.from_pretrained(name, local_files_only=local_files_only)
    with _no_report_on_unused_weights():
        encoder = transformers.AutoModel.from_pretrained(
            name, config=config, local_files_only=local_files_only, **_ATTENTION
        )
    return tokenizer.backend_tokenizer, _for_tagging(encoder)


def untrained(config: dict[str, Any]) -> Any:
    """An encoder of a saved shape, for saved weights to fill."""
    model_config = transformers.AutoConfig.for_model(**config)
    return _for_tagging(transformers.AutoModel.from_config(model_config, **_ATTENTION))


def tune_top(encoder: Any, layers: int) -> None:
    """Freeze all else. Of the embedding table, most rows would see no example."""
    encoder.requires_grad_(False)
    stack = next(module for module in encoder.modules() if isinstance(module, nn.ModuleList))
    stack[max(0, len(stack) - layers) :].requires_grad_(True)


def _for_tagging(encoder: Any) -> Any:
    if hasattr(encoder, "pooler"):
        encoder.pooler = None
    # Drawing dropout masks takes a large share of a step on a CPU, and gains nothing here.
    for module in encoder.modules():
        if isinstance(module, nn.Dropout):
            module.p = 0.0
    return encoder.float()


@contextmanager
def _no_report_on_unused_weights() -> Iterator[None]:
    verbosity = transformers.logging.get_verbosity()
    transformers.logging.set_verbosity_error()
    try:
        yield
    finally:
        transformers.logging.set_verbosity(verbosity)
