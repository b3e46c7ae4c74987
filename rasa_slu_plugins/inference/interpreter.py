"""A saved model at work on one message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

import numpy as np

from rasa_slu_plugins.data.sentence import MAX_CHARACTERS, Floats, Sentence
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Exchange, History, MemoryEntry, UserTurn
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.decoding import EntityDecoder, FoundEntity, softmax
from rasa_slu_plugins.inference.manifest import ONNX_FILE, Manifest
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OUTPUTS, OnnxRuntime, Runtime

# A memory_entry travels with every later request, so it keeps only the likely labels.
_REMEMBERED_INTENTS = 3
_REMEMBERED_TAGS = 6


@dataclass(frozen=True)
class Understanding:
    text: str
    ranking: Sequence[tuple[str, float]]  # Every intent, the likeliest first.
    entities: Sequence[FoundEntity] = ()
    memory_entry: MemoryEntry | None = None
    # The remembered exchanges, oldest first, each with the attention that it got.
    memory: Sequence[tuple[Exchange, float]] = ()
    # The result before intent and slots corrected each other. It is decoded only on demand.
    first_round: Callable[[], "Understanding"] | None = field(
        default=None, compare=False, repr=False
    )

    @property
    def intent(self) -> str | None:
        return self.ranking[0][0] if self.ranking else None

    @property
    def confidence(self) -> float:
        return self.ranking[0][1] if self.ranking else 0

    def turn(self) -> UserTurn:
        """The message as later turns remember it."""
        entities = tuple(found.entity for found in self.entities)
        return UserTurn(self.text, self.intent, entities, self.memory_entry)


class Interpreter:
    def __init__(self, manifest: Manifest, featurizer: Featurizer, runtime: Runtime) -> None:
        self.manifest, self.labels = manifest, manifest.labels()
        self._featurizer, self._runtime = featurizer, runtime
        transitions = np.array(manifest.transitions, np.float32)
        self._decode = EntityDecoder(self.labels, transitions, self._splits_at_commas)

    @classmethod
    def load(cls, folder: Path) -> "Interpreter":
        manifest = Manifest.load(folder)
        featurizer = Featurizer.load(folder, manifest.embedder.create())
        if ONNX_FILE in manifest.checksums:
            threads = manifest.options.threads or 1
            return cls(manifest, featurizer, OnnxRuntime(folder / ONNX_FILE, threads))

        from rasa_slu_plugins.inference.weights import load_network
        from rasa_slu_plugins.model.tracing import TorchRuntime

        network = load_network(folder, manifest, featurizer)
        return cls(manifest, featurizer, TorchRuntime(network, OUTPUTS))

    def understand(self, sentence: Sentence, history: History = ()) -> Understanding:
        if not sentence.tokens or len(sentence.text) > MAX_CHARACTERS:
            return Understanding(sentence.text, [(FALLBACK_INTENT, 0.0)])
        labels, options = self.labels, self.manifest.options
        recent = history[-options.max_history :] if options.history != "none" else ()
        inputs = self._featurizer.message(sentence) | self._featurizer.memory(recent, labels)
        outputs = self._runtime(inputs)
        intent_shares = softmax(outputs["intent_logits"])[:-1]
        weights = outputs["memory_weights"][: len(recent)][::-1].tolist()
        return replace(
            self._result(sentence, outputs),
            memory_entry=MemoryEntry(
                _likeliest(intent_shares, labels.intents, _REMEMBERED_INTENTS),
                _likeliest(outputs["pooled_tags"], labels.tags, _REMEMBERED_TAGS),
                tuple(outputs["key"].astype(np.float16).tolist()),
            ),
            memory=list(zip(recent, weights, strict=True)),
            first_round=partial(self._result, sentence, outputs, "first_"),
        )

    def _result(self, sentence: Sentence, outputs: Arrays, prefix: str = "") -> Understanding:
        logits, tag_scores = outputs[f"{prefix}intent_logits"], outputs[f"{prefix}tag_scores"]
        confidences = softmax(logits / self.manifest.temperature)
        order = np.argsort(-logits[:-1], kind="stable").tolist()
        return Understanding(
            sentence.text,
            [(self.labels.intents[index], float(confidences[index])) for index in order],
            list(self._decode(sentence, tag_scores, outputs["attribute_logits"])),
        )

    def _splits_at_commas(self, type_: str) -> bool:
        chosen = self.manifest.options.split_entities_by_comma
        if isinstance(chosen, bool):
            return chosen
        return chosen.get(type_, type_ not in self.manifest.types_with_commas)


def _likeliest(shares: Floats, names: Sequence[str], count: int) -> dict[str, float]:
    order = np.argsort(-shares, kind="stable")[:count].tolist()
    rounded = {names[index]: round(float(shares[index]), 3) for index in order}
    return {name: share for name, share in rounded.items() if share}
