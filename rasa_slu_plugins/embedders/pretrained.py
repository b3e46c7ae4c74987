"""All use of the transformers library, which only training needs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn

from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders.subwords import (
    ENCODER_FILE,
    MAX_SUBWORDS,
    TOKENIZER_FILE,
    subword_arrays,
)
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.model.layers import masked_mean
from rasa_slu_plugins.model.tracing import quantise, trace

# On messages this short, the fused kernel's backward pass is several times slower on a CPU.
_ATTENTION = {"attn_implementation": "eager"}
# With so few layers the top one still holds the wording, and a lower one only adds noise.
_SHALLOW = 3


class Encoding(NamedTuple):
    tokens: Tensor  # [batch, tokens, Pooled.token_width]
    sentence: Tensor  # [batch, Pooled.sentence_width]


class Pooled(nn.Module):
    """An encoder whose subwords' states are pooled for each token and for the sentence."""

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder
        width, layers = encoder.config.hidden_size, encoder.config.num_hidden_layers
        self.token_width = 2 * width
        self.sentence_width = 2 * width if layers > _SHALLOW else width

    def forward(self, inputs: dict[str, Tensor]) -> Encoding:
        # An exported graph reads one message, which has no padding to mask.
        mask = None if torch.onnx.is_in_onnx_export() else inputs["subword_mask"]
        # Without these instructions bfloat16 is emulated, and far slower than float32.
        is_faster = self.training and torch.cpu._is_avx512_bf16_supported()
        with torch.autocast("cpu", torch.bfloat16, enabled=is_faster):
            layers = self.encoder(
                input_ids=inputs["subwords"], attention_mask=mask, output_hidden_states=True
            ).hidden_states
        # The top layer holds the topic. It blurs the wording, which a low one still tells apart.
        states = torch.cat([layers[-1], layers[len(layers) // 3]], dim=-1).float()
        # Sentence encoders are pretrained to hold their meaning in the mean of their states.
        sentence = masked_mean(states[..., : self.sentence_width], inputs["subword_mask"])
        return Encoding(inputs["pooling"] @ states, sentence)


def convert(name: str, layers: int | None, folder: Path) -> None:
    """Write the tokenizer, and the pooled encoder as an int8 graph."""
    # Loading draws random numbers, and a model must not depend on whether this step was cached.
    with torch.random.fork_rng(devices=[]):
        tokenizer, encoder = load(name, layers)
    tokenizer.save(str(folder / TOKENIZER_FILE), pretty=False)
    probes = [subword_arrays(tokenizer, split_at_spaces("to Oslo, " * n)) for n in (1, 4, 30)]
    try:
        trace(Pooled(encoder), Encoding._fields, probes, folder / ENCODER_FILE)
        quantise(folder / ENCODER_FILE, folder / ENCODER_FILE)
    except Exception as error:
        raise ConfigError(
            f"The pretrained model '{name}' cannot be converted to ONNX ({error}). Choose another, "
            "or set `tuned_layers: 1` in embedder_options, which runs it in torch."
        ) from error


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
    fast = tokenizer.backend_tokenizer
    # RoBERTa's family spends two positions on its padding offset.
    positions = getattr(config, "max_position_embeddings", MAX_SUBWORDS + 2) - 2
    fast.enable_truncation(min(MAX_SUBWORDS, positions))
    fast.no_padding()
    return fast, _for_tagging(encoder)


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
