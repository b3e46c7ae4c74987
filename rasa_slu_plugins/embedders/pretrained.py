"""All use of the transformers library, which only training needs."""

import logging
import warnings
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import numpy as np
import torch
import transformers
from tokenizers import Tokenizer
from torch import Tensor, nn

from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.embedders.checkpoint import Checkpoint
from rasa_slu_plugins.embedders.frozen import GRAPH_FILE, TABLE_FILE
from rasa_slu_plugins.embedders.fused_attention import fuse_attention
from rasa_slu_plugins.embedders.smoothing import smooth
from rasa_slu_plugins.embedders.subwords import MAX_SUBWORDS, subword_arrays, write_tokenizer
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.model.layers import masked_mean
from rasa_slu_plugins.model.tracing import ExportError, TorchRuntime, quantise, trace

logger = logging.getLogger(__name__)

# On messages this short, the fused kernel's backward pass is several times slower on a CPU.
_ATTENTION = {"attn_implementation": "eager"}
# Up to this many layers, the sentence vector is from the top one alone: a lower one adds noise.
_SHALLOW = 3
_ACTIVATION_LAYERS = 4  # The top ones. Lower ones add noise.


class Encoding(NamedTuple):
    tokens: Tensor  # [batch, tokens, Pooled.token_width]
    sentence: Tensor  # [batch, Pooled.sentence_width]


class FrozenEncoding(NamedTuple):
    tokens: Tensor
    sentence: Tensor
    for_tagging: Tensor  # Shaped as `tokens`.
    for_examples: Tensor  # [batch, hidden size]
    for_intents: Tensor  # [batch, the units of a few feed-forward layers]


class Pooled(nn.Module):
    """An encoder whose subwords' states are pooled for each token and for the sentence."""

    def __init__(self, encoder: Any) -> None:
        super().__init__()
        self.encoder = encoder
        width, layers = encoder.config.hidden_size, encoder.config.num_hidden_layers
        self.token_width = 2 * width
        self.sentence_width = 2 * width if layers > _SHALLOW else width

    def forward(self, inputs: dict[str, Tensor]) -> tuple[Tensor, ...]:
        # An exported graph reads messages of one length, so there is no padding to mask.
        mask = None if torch.onnx.is_in_onnx_export() else inputs["subword_mask"]
        # Without these instructions bfloat16 is emulated, and far slower than float32.
        is_faster = self.training and torch.cpu._is_avx512_bf16_supported()
        with torch.autocast("cpu", torch.bfloat16, enabled=is_faster):
            layers = self.encoder(
                **self._subwords(inputs), attention_mask=mask, output_hidden_states=True
            ).hidden_states
        return self._pooled(layers, inputs)

    def _pooled(self, layers: Sequence[Tensor], inputs: dict[str, Tensor]) -> tuple[Tensor, ...]:
        # The top layer captures the topic, and a low one the exact words.
        states = torch.cat([layers[-1], layers[len(layers) // 3]], dim=-1).float()
        # Sentence encoders are pretrained to hold their meaning in the mean of their states.
        sentence = masked_mean(states[..., : self.sentence_width], inputs["subword_mask"])
        return Encoding(inputs["pooling"] @ states, sentence)

    def _subwords(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        return {"input_ids": inputs["subwords"]}


class _WithoutTable(Pooled):
    """It is given rows of its table, in 8 bits. Outside the graph, the table can be trimmed."""

    def __init__(self, encoder: Any) -> None:
        super().__init__(encoder)
        fuse_attention(encoder)
        embedding = encoder.get_input_embeddings()
        vectors = embedding(torch.arange(embedding.num_embeddings)).detach()
        self.lowest = vectors.min().item()
        self.step = (vectors.max().item() - self.lowest) / 255
        self.table = vectors.sub_(self.lowest).div_(self.step).round_().byte().numpy()
        self._activations: list[Tensor] = []
        for layer in encoder.modules():
            if isinstance(layer, nn.Linear) and layer.in_features > layer.out_features:
                layer.register_forward_pre_hook(lambda _, inputs: self._activations.extend(inputs))

    def _pooled(self, layers: Sequence[Tensor], inputs: dict[str, Tensor]) -> FrozenEncoding:
        top, (tokens, sentence) = len(layers) - 1, super()._pooled(layers, inputs)
        # A sentence encoder's top layer makes a message's tokens too much alike to tag them.
        middle = (2 * top // 3, top // 4) if top > _SHALLOW else (top, top // 3)
        for_tagging = inputs["pooling"] @ torch.cat([layers[index] for index in middle], dim=-1)
        for_examples = sentence[:, : self.encoder.config.hidden_size]
        outputs = tokens, sentence, for_tagging, for_examples, self._peaks(layers[-1], inputs)
        # Training keeps these for every example, and NumPy is slow to halve them.
        return FrozenEncoding(*(output.half() for output in outputs))

    def _peaks(self, states: Tensor, inputs: dict[str, Tensor]) -> Tensor:
        """Each feed-forward unit's highest activation, where one telling word is not averaged."""
        layers = self._activations[-_ACTIVATION_LAYERS:] or [states]
        self._activations.clear()
        is_in_token = inputs["pooling"].sum(dim=1).sign()[..., None]
        return torch.cat([(units * is_in_token).amax(dim=1) for units in layers], dim=-1)

    def _subwords(self, inputs: dict[str, Tensor]) -> dict[str, Tensor]:
        return {"inputs_embeds": self.lowest + self.step * inputs["subword_vectors"].float()}


def convert(checkpoint: Checkpoint, folder: Path) -> None:
    """Write the tokenizer and the files of a `FrozenEncoder`."""
    # Loading draws random numbers, and a model must not depend on whether this step was cached.
    with torch.random.fork_rng(devices=[]):
        tokenizer, encoder = load(checkpoint)
    write_tokenizer(tokenizer, folder)
    pooled = _WithoutTable(encoder)
    probes = [subword_arrays(tokenizer, split_at_spaces("to Oslo, " * n)) for n in (1, 4, 30)]
    for probe in probes:
        probe["subword_vectors"] = pooled.table[probe.pop("subwords")]
    smooth(encoder, lambda: [*map(TorchRuntime(pooled, ()), probes)])
    try:
        trace(pooled, FrozenEncoding._fields, probes, folder / GRAPH_FILE, takes_batches=True)
        quantise(folder / GRAPH_FILE, folder / GRAPH_FILE)
    except ExportError as error:
        raise ConfigError(
            f"The pretrained model '{checkpoint.model}' cannot be converted to ONNX ({error}). "
            "Choose another, or set `tuned_layers: 1` in embedder_options, which runs it in torch."
        ) from error
    np.save(folder / TABLE_FILE, pooled.table)


def load(checkpoint: Checkpoint) -> tuple[Tokenizer, Any]:
    """The tokenizer and encoder, from a folder, the download cache or else the hub."""
    with _quiet():
        with suppress(Exception):  # Asking the cache first spares every training a request.
            return _load(checkpoint, local_files_only=True)
        if not checkpoint.is_folder():
            logger.info("Downloading the pretrained model %s.", checkpoint.model)
        with suppress(Exception):
            return _load(checkpoint)
        try:  # The cache may be read-only, or hold a damaged file.
            with TemporaryDirectory(ignore_cleanup_errors=True) as empty_cache:
                return _load(checkpoint, cache_dir=empty_cache)
        except Exception as error:
            raise ConfigError(
                f"The pretrained model '{checkpoint.model}' could not be loaded: {error}\n"
                "Without a network, either set `embedder: ngram`, which needs no download, or "
                "copy the model's folder here and set `embedder: transformer` with "
                "`embedder_options: {model: path/to/folder}`."
            ) from error


def _load(checkpoint: Checkpoint, **source: Any) -> tuple[Tokenizer, Any]:
    name, source["revision"], layers = checkpoint
    config = transformers.AutoConfig.from_pretrained(name, **source)
    config.num_hidden_layers = min(config.num_hidden_layers, layers or config.num_hidden_layers)
    fast = transformers.AutoTokenizer.from_pretrained(name, **source).backend_tokenizer
    encoder = transformers.AutoModel.from_pretrained(name, config=config, **source, **_ATTENTION)
    # RoBERTa's family spends two positions on its padding offset.
    positions = getattr(config, "max_position_embeddings", MAX_SUBWORDS + 2) - 2
    fast.enable_truncation(min(MAX_SUBWORDS, positions))
    fast.no_padding()
    return fast, _for_tagging(encoder)


def untrained(config: dict[str, Any]) -> Any:
    """An encoder of a saved shape, for saved weights to fill."""
    if config.get("layer_types"):  # ModernBERT lists the layers that `layers` has dropped too.
        config = config | {"layer_types": config["layer_types"][: config["num_hidden_layers"]]}
    model_config = transformers.AutoConfig.for_model(**config)
    return _for_tagging(transformers.AutoModel.from_config(model_config, **_ATTENTION))


def keep_rows(encoder: Any, rows: list[int] | slice) -> None:
    """Cut its table of subword vectors down to these rows."""
    embedding = encoder.get_input_embeddings()
    embedding.weight = nn.Parameter(embedding.weight.detach()[rows])
    encoder.config.vocab_size = embedding.num_embeddings = len(embedding.weight)


def tune_top(encoder: Any, layers: int) -> None:
    """Freeze all but the top layers. Most rows of the embedding table would see no example."""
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
def _quiet() -> Iterator[None]:
    """Hide the line for each HTTP request, and the report on weights that we do not use."""
    with ExitStack() as stack:
        for library in map(logging.getLogger, ("httpx", "huggingface_hub", "transformers")):
            stack.callback(library.setLevel, library.level)
            library.setLevel(logging.ERROR)
        stack.enter_context(warnings.catch_warnings())
        warnings.simplefilter("ignore", FutureWarning)  # transformers 4.36 with a newer hub.
        yield
