"""Which sub-intent of each retrieval intent a message asks for, such as `faq/hours` of `faq`."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from zlib import crc32

import numpy as np
from safetensors.numpy import load_file, save_file

from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import History
from rasa_slu_plugins.inference.decoding import softmax
from rasa_slu_plugins.inference.example_head import unit
from rasa_slu_plugins.runtime.arrays import Arrays

SUB_INTENTS_FILE = "sub_intents.safetensors"
# Log scores, as multiples of the cosine between a sub-intent's examples and:
SAME_SUBJECT = 2  # those of the last answer, which decides where the words cannot;
FOLLOW_UP_SUBJECT = 6  # the same, for a follow-up such as "and on Sundays?";
FOLLOW_UP_WORDS = 20  # that follow-up's own words.
_BUCKETS = 2048
_LENGTHS = (3, 4, 5)

Rankings = Mapping[str, Sequence[tuple[str, float]]]  # By retrieval intent, the likeliest first.


@dataclass(frozen=True)
class SubIntentHead:
    """A linear model over `features`."""

    labels: Sequence[tuple[str, str]]  # Each is a retrieval intent and one of its sub-intents.
    weights: Floats  # [labels, features]
    centres: Floats  # [labels, features]: the mean direction of each one's examples.

    def rank(
        self, text: str, vector: Floats | None, history: History, follow_up: float
    ) -> Rankings:
        """`follow_up` is the chance that the message continues the last request."""
        message = features(text, vector)
        # A follow-up is half a question, and the regression counts the missing half against it.
        similarity = FOLLOW_UP_WORDS * (self.centres @ unit(message))
        logits = (1 - follow_up) * (self.weights @ message) + follow_up * similarity
        subject_weight = (1 - follow_up) * SAME_SUBJECT + follow_up * FOLLOW_UP_SUBJECT
        answered = {e.user.intent: e.user.sub_intent for e in history if e.user}
        rankings = {}
        for intent, rows in self._rows.items():
            last = rows.get(answered.get(intent) or "")
            subject = 0 if last is None else subject_weight * (self.centres @ self.centres[last])
            pairs = zip(rows, softmax((logits + subject)[[*rows.values()]]).tolist(), strict=True)
            rankings[intent] = sorted(pairs, key=lambda pair: -pair[1])
        return rankings

    @cached_property
    def _rows(self) -> dict[str, dict[str, int]]:
        rows: dict[str, dict[str, int]] = {}
        for row, (intent, sub_intent) in enumerate(self.labels):
            rows.setdefault(intent, {})[sub_intent] = row
        return rows

    def save(self, folder: Path) -> None:
        arrays: Arrays = {
            "labels": np.frombuffer(json.dumps(self.labels).encode(), np.uint8),
            "weights": np.ascontiguousarray(self.weights),
            "centres": self.centres,
        }
        save_file(arrays, folder / SUB_INTENTS_FILE)

    @classmethod
    def load(cls, folder: Path) -> "SubIntentHead":
        arrays = load_file(folder / SUB_INTENTS_FILE)
        labels = [*map(tuple, json.loads(arrays["labels"].tobytes()))]
        return cls(labels, arrays["weights"], arrays["centres"])


def features(text: str, vector: Floats | None) -> Floats:
    """The sentence's meaning, and its letters: sub-intents often differ only by a name.

    The character n-grams are hashed, so a model holds none of its examples' words.
    """
    words = [f" {word} " for word in normal_form(text).split()]
    ngrams = {w[i : i + n] for w in words for n in _LENGTHS for i in range(len(w) - n + 1)}
    letters = np.zeros(_BUCKETS, np.float32)
    letters[[crc32(ngram.encode(errors="replace")) % _BUCKETS for ngram in ngrams]] = 1
    return unit(letters) if vector is None else np.append(unit(vector), unit(letters))
