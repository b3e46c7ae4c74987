"""Between Rasa's messages and ours."""

import logging
from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping
from typing import Any

import numpy as np
from rasa.nlu.constants import TOKENS_NAMES
from rasa.nlu.tokenizers.tokenizer import Token
from rasa.nlu.utils.pattern_utils import read_lookup_table_file
from rasa.shared.nlu.constants import ENTITIES, FEATURE_TYPE_SEQUENCE, TEXT
from rasa.shared.nlu.training_data.features import Features
from rasa.shared.nlu.training_data.message import Message
from rasa.shared.nlu.training_data.training_data import TrainingData

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.sentence import Floats, Sentence
from rasa_slu_plugins.data.turns import Entity, Label, UserTurn
from rasa_slu_plugins.inference.decoding import FoundEntity

logger = logging.getLogger(__name__)


def label_of(entity: Mapping[str, Any]) -> Label:
    role, group = (str(entity[key]) if entity.get(key) else None for key in ("role", "group"))
    return Label(str(entity["entity"]), role, group)


def entity_of(entity: Mapping[str, Any]) -> Entity:
    """Entities of buttons and external events may have no offsets."""
    start, end = (entity[k] if isinstance(entity.get(k), int) else 0 for k in ("start", "end"))
    return Entity(start, end, label_of(entity))


def entity_output(found: FoundEntity, text: str, extractor: str) -> dict[str, Any]:
    """An entity as DIET gives it."""
    start, end, label = found.entity
    output = {
        "entity": label.type,
        "start": start,
        "end": end,
        "confidence_entity": found.confidence,
    }
    if label.role:
        output |= {"role": label.role, "confidence_role": found.role_confidence}
    if label.group:
        output |= {"group": label.group, "confidence_group": found.group_confidence}
    return output | {"value": found.value or text[start:end], "extractor": extractor}


def corpus_of(training_data: TrainingData, language: str) -> Corpus:
    examples, overlapping = [], []
    for message in training_data.nlu_examples:
        annotated = [entity_of(entity) for entity in message.get(ENTITIES, [])]
        kept, text = without_overlaps(annotated), message.get(TEXT, "")
        if text.strip():
            intent = message.get_full_intent() or None
            examples.append(UserTurn(text, entities=kept).with_intent(intent))
        if set(annotated) != set(kept):
            overlapping.append(text)
    if overlapping:
        logger.warning(
            "In %d example(s), such as %r, entities overlap. Only the first of them is learned.",
            len(overlapping),
            overlapping[0],
        )
    lookups: dict[str, list[str]] = defaultdict(list)
    regexes: dict[str, list[str]] = defaultdict(list)
    for table in training_data.lookup_tables:
        elements = table["elements"]
        lookups[table["name"]] += (
            elements if isinstance(elements, list) else read_lookup_table_file(elements)
        )
    for regex in training_data.regex_features:
        regexes[regex["name"]].append(regex["pattern"])
    return Corpus(
        # Rasa's cache ignores the order of examples, so the model must too.
        examples=sorted(set(examples), key=repr),
        lookups=lookups,
        regexes=regexes,
        synonyms={variant: str(value) for variant, value in training_data.entity_synonyms.items()},
        language=language,
    )


def without_overlaps(entities: Iterable[Entity]) -> tuple[Entity, ...]:
    """Of several labels on one word the first is learned, as in DIET."""
    kept: list[Entity] = []
    for entity in sorted(entities, key=lambda entity: entity.start):
        if not kept or kept[-1].end <= entity.start:
            kept.append(entity)
    return tuple(kept)


def sentence_of(message: Message, featurizers: Collection[str]) -> Sentence:
    """The message's tokens, with the features of the named featurizers, or of all."""
    text = message.get(TEXT) or ""
    spans = _spans(text, message.get(TOKENS_NAMES[TEXT]) or [])
    features = [
        feature
        for feature in message.features
        if feature.attribute == TEXT and (not featurizers or feature.origin in featurizers)
    ]
    if not features or not spans:
        return Sentence.from_words(text, spans)
    # A sentence's features sum up its tokens' ones, so they count only where there are no others.
    per_token = {f.origin for f in features if f.type == FEATURE_TYPE_SEQUENCE}
    features = [f for f in features if f.type == FEATURE_TYPE_SEQUENCE or f.origin not in per_token]
    sparse = _sparse([f for f in features if f.is_sparse()], len(spans))
    dense = _dense([f for f in features if f.is_dense()], len(spans))
    return Sentence.from_words(text, spans, sparse, dense)


def _spans(text: str, tokens: list[Token]) -> list[tuple[int, int]]:
    """spaCy's tokens index the lower-cased text, in which "İ" takes two characters."""
    lower = text.lower()
    if len(lower) == len(text) or any(lower[t.start : t.end] != t.text for t in tokens):
        return [(token.start, token.end) for token in tokens]
    origins = [index for index, character in enumerate(text) for _ in character.lower()]
    return [(origins[token.start], origins[token.end - 1] + 1) for token in tokens]


def _sparse(features: list[Features], tokens: int) -> list[list[tuple[str, float]]]:
    rows: list[list[tuple[str, float]]] = [[] for _ in range(tokens)]
    for number, feature in enumerate(features):
        matrix = feature.features.tocoo()
        # Each featurizer weighs the same, whether it gives a token one feature or fifty.
        lengths = np.sqrt(np.bincount(matrix.row, matrix.data**2)).clip(min=1)
        weights = (matrix.data / lengths[matrix.row]).tolist()
        for row, column, weight in zip(
            matrix.row.tolist(), matrix.col.tolist(), weights, strict=True
        ):
            for token in [row] if feature.type == FEATURE_TYPE_SEQUENCE else range(tokens):
                rows[token].append((f"{number}:{column}", weight))
    return rows


def _dense(features: list[Features], tokens: int) -> Floats | None:
    if not features:
        return None
    columns = [np.broadcast_to(f.features, (tokens, f.features.shape[-1])) for f in features]
    return np.hstack(columns).astype(np.float32)
