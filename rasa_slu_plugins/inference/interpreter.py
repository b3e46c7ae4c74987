"""A saved model at work on one message."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from pathlib import Path

import numpy as np

from rasa_slu_plugins.data.sentence import MAX_CHARACTERS, Floats, Sentence
from rasa_slu_plugins.data.turns import (
    FALLBACK_INTENT,
    Exchange,
    History,
    Label,
    MemoryEntry,
    UserTurn,
)
from rasa_slu_plugins.embedders.base import TOKEN_VECTORS
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR, Featurizer
from rasa_slu_plugins.inference.canonical_values import CanonicalValues
from rasa_slu_plugins.inference.decision import Decider, Decision
from rasa_slu_plugins.inference.decoding import EntityDecoder, FoundEntity, softmax
from rasa_slu_plugins.inference.example_head import Vectors
from rasa_slu_plugins.inference.expectations import Expectations, Expected
from rasa_slu_plugins.inference.heads import Heads
from rasa_slu_plugins.inference.manifest import ONNX_FILE, Manifest
from rasa_slu_plugins.inference.spans import SpanDecoder
from rasa_slu_plugins.inference.sub_intents import Rankings
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.session import OnnxRuntime, Runtime
from rasa_slu_plugins.runtime.threads import numpy_on_one_thread

STAGES = ("round_one", "round_two", "with_examples_and_values")

# A memory entry travels with every later request, so it keeps only the likely labels.
_REMEMBERED_INTENTS = 3
_REMEMBERED_TAGS = 6


@dataclass(frozen=True)
class Understanding:
    text: str
    ranking: Sequence[tuple[str, float]]  # Every intent, the likeliest first.
    entities: Sequence[FoundEntity] = ()
    memory_entry: MemoryEntry | None = None
    # The remembered exchanges, oldest first, each with the network's attention if it has a memory.
    memory: Sequence[tuple[Exchange, float | None]] = ()
    expected: Expected = field(default_factory=Expected)
    # What the result was at each step of the decision. They are decoded only on demand.
    stages: Callable[[], dict[str, "Understanding"]] = field(
        default=dict, compare=False, repr=False
    )
    sub_intents: Rankings = field(default_factory=dict)

    @property
    def intent(self) -> str | None:
        return self.ranking[0][0] if self.ranking else None

    @property
    def confidence(self) -> float:
        return self.ranking[0][1] if self.ranking else 0

    @property
    def sub_intent(self) -> str | None:
        ranking = self.sub_intents.get(self.intent or "")
        return ranking[0][0] if ranking else None

    def first_round(self) -> "Understanding":
        return self.stages()[STAGES[0]]

    def turn(self) -> UserTurn:
        """The message as later turns remember it."""
        entities = tuple(found.entity for found in self.entities)
        return UserTurn(self.text, self.intent, entities, self.memory_entry, self.sub_intent)


class Interpreter:
    def __init__(
        self,
        manifest: Manifest,
        featurizer: Featurizer,
        runtime: Runtime,
        heads: Heads,
    ) -> None:
        self.manifest, self.labels = manifest, manifest.labels()
        self._featurizer, self._runtime = featurizer, runtime
        self._heads = heads
        self._expectations = manifest.expectations or Expectations()
        self._decide = Decider(
            self.labels,
            heads.examples,
            self._expectations,
            manifest.evidence,
            manifest.temperature,
            manifest.options.intent_classification,
        )
        transitions = np.array(manifest.transitions, np.float32)
        self._spans = SpanDecoder(
            self.labels, transitions, manifest.evidence, self._splits_at_commas
        )
        self._entity = EntityDecoder(self.labels)
        self._canonical = CanonicalValues(
            manifest.evidence.known_values, featurizer.patterns.lookups, featurizer.embedder.knows
        )

    @classmethod
    def load(cls, folder: Path) -> "Interpreter":
        manifest = Manifest.load(folder)
        featurizer = Featurizer.load(folder, manifest.embedder.create())
        if ONNX_FILE in manifest.checksums:
            runtime: Runtime = OnnxRuntime(folder / ONNX_FILE, manifest.options.threads or 1)
        else:
            from rasa_slu_plugins.inference.weights import torch_runtime

            runtime = torch_runtime(folder, manifest, featurizer)
        return cls(manifest, featurizer, runtime, Heads.load(folder, manifest.checksums))

    def understand(self, sentence: Sentence, history: History = ()) -> Understanding:
        with numpy_on_one_thread():
            return self._understand(sentence, history)

    def _understand(self, sentence: Sentence, history: History) -> Understanding:
        is_read = len(sentence.text) <= MAX_CHARACTERS
        sentence = self._featurizer.tokenization(sentence) if is_read else sentence
        if not (is_read and sentence.tokens):
            unread = Understanding(sentence.text, [(FALLBACK_INTENT, 0.0)])
            return replace(unread, stages=lambda: dict.fromkeys(STAGES, unread))
        labels, manifest = self.labels, self.manifest
        recent = (
            history[-manifest.options.max_history :] if manifest.options.history != "none" else ()
        )
        remembered = recent if manifest.memory_mode() != "none" else ()
        arrays, matches = self._featurizer.read(sentence)
        outputs = self._runtime(arrays | self._featurizer.memory(remembered, labels))
        evidence = manifest.evidence.tag_scores(matches, len(sentence.tokens), labels)
        expected = self._expectations.after(recent if manifest.expectations else ())

        logits, tags = outputs["intent_logits"], outputs["tag_scores"]
        vector = arrays.get(SENTENCE_VECTOR)
        token_head = self._heads.tokens
        both = token_head.combine(arrays[TOKEN_VECTORS], tags) if token_head else tags
        steps = [
            (outputs["first_intent_logits"], outputs["first_tag_scores"], None),
            (logits, tags, None),
            (logits, both + evidence, Vectors.of(arrays) if self._heads.examples else None),
        ]

        def stages() -> dict[str, Understanding]:
            return {
                name: self._result(sentence, self._decide(*step, Expected()), outputs)
                for name, step in zip(STAGES, steps, strict=True)
            }

        decision = self._decide(*steps[-1], expected)
        # The network's memory holds its own results, as in training.
        shares = softmax(logits) if manifest.memory_mode() != "none" else decision.confidences
        weights = outputs["memory_weights"][: len(remembered)][::-1].tolist()
        head = self._heads.sub_intents
        return replace(
            self._result(sentence, decision, outputs, expected.prompt.labels),
            memory_entry=MemoryEntry(
                _likeliest(
                    shares[: len(labels.named_intents)], labels.intents, _REMEMBERED_INTENTS
                ),
                _likeliest(outputs["pooled_tags"], labels.tags, _REMEMBERED_TAGS),
                tuple(outputs["key"].astype(np.float16).tolist()),
            ),
            memory=list(zip_longest(recent, weights)),
            expected=expected,
            stages=stages,
            sub_intents=head.rank(sentence.text, vector, recent, decision.follow_up)
            if head
            else {},
        )

    def _result(
        self, sentence: Sentence, decision: Decision, outputs: Arrays, asked: Sequence[Label] = ()
    ) -> Understanding:
        intents = self.labels.named_intents
        confidences = decision.confidences[: len(intents)]
        ranking = [
            (intents[i], float(confidences[i])) for i in np.argsort(-confidences, kind="stable")
        ]
        # Rasa fills slots from a message that falls back too. Format 1 knew nothing of that.
        if decision.is_off_topic and self.manifest.format_version > 1:
            return Understanding(sentence.text, ranking)
        scores, types = decision.tag_scores, {label.type for label in asked}
        entities = []
        for span in self._spans(sentence, scores, types, self._expectations.weight):
            found = self._entity(sentence, span, scores, outputs["attribute_logits"], asked)
            text = sentence.text[found.entity.start : found.entity.end]
            entities.append(found._replace(value=self._canonical(span.type, text)))
        return Understanding(sentence.text, ranking, entities)

    def _splits_at_commas(self, type_: str) -> bool:
        chosen = self.manifest.options.split_entities_by_comma
        if isinstance(chosen, bool):
            return chosen
        return chosen.get(type_, type_ not in self.manifest.types_with_commas)


def _likeliest(shares: Floats, names: Sequence[str], count: int) -> dict[str, float]:
    order = np.argsort(-shares, kind="stable")[:count].tolist()
    rounded = {names[index]: round(float(shares[index]), 3) for index in order}
    return {name: share for name, share in rounded.items() if share}
