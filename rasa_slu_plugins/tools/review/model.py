"""What a review needs of the bot's trained model, whatever its pipeline."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rasa.shared.constants import DIAGNOSTIC_DATA
from rasa.shared.core.constants import DEFAULT_INTENTS
from rasa.shared.nlu.training_data.util import template_key_to_intent_response_key

from rasa_slu_plugins.components.messages import without_overlaps
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Dialogue, Label, UserTurn
from rasa_slu_plugins.synthesis.similarity import Encoder
from rasa_slu_plugins.tools.encoders import encoder_in
from rasa_slu_plugins.tools.parses import (
    Parse,
    fell_back,
    prediction_of,
    sub_intent_ranking,
    trained_entities,
)
from rasa_slu_plugins.tools.replay import Replayer


class Prediction(NamedTuple):
    turn: UserTurn
    ranking: Sequence[tuple[str, float]]  # The likeliest intent first.
    entity_confidence: float = 1  # That of the least certain entity.
    fell_back: bool = False
    lacks_value: bool = False  # Whether the bot asked for an entity, and the message has none.

    @classmethod
    def of(cls, text: str, parse: Parse) -> "Prediction":
        turn, _ = prediction_of(text, parse)
        ranking = {
            name: float(intent["confidence"]) * share
            for intent in parse.get("intent_ranking") or [parse.get("intent") or {}]
            if intent.get("name") not in (None, FALLBACK_INTENT)
            for name, share in sub_intent_ranking(parse, intent["name"]) or [(intent["name"], 1)]
        }
        # What no intent takes is the chance that the message is about something else.
        ranking[FALLBACK_INTENT] = max(0, 1 - sum(ranking.values()))
        ranked = sorted(ranking.items(), key=lambda pair: -pair[1])
        entities = without_overlaps(e for e in turn.entities if e.start < e.end)
        certainties = (
            float(entity.get(f"confidence_{part}", 1))
            for entity in trained_entities(parse)
            for part in ("entity", "role", "group")
        )
        diagnostics = parse.get(DIAGNOSTIC_DATA, {}).values()
        ours = [data["understanding"] for data in diagnostics if "understanding" in data]
        return cls(
            UserTurn(text, entities=entities).with_intent(ranked[0][0]),
            ranked,
            min(certainties, default=1),
            fell_back(parse),
            not entities and any(each.expected.prompt.labels for each in ours),
        )


class Model(NamedTuple):
    predict: Callable[[Dialogue], list[Prediction]]  # For each message that has text.
    encode: Encoder
    language: str = "en"
    intents: Sequence[str] = ()  # Those of the domain, like the labels.
    labels: Sequence[Label] = ()

    @classmethod
    def load(cls, path: Path) -> "Model":
        replayer = Replayer.load(path)
        processor, domain = replayer.processor, replayer.processor.domain
        sub_intents = map(template_key_to_intent_response_key, domain.retrieval_intent_responses)
        unnamed = {*DEFAULT_INTENTS, *domain.retrieval_intents}  # These need their sub-intent.
        return cls(
            lambda dialogue: [
                Prediction.of(p.truth.text, p.parse) for p in replayer.parses(dialogue)
            ],
            encoder_in(replayer.archive),
            processor.model_metadata.language or "en",
            [*(intent for intent in domain.intents if intent not in unnamed), *sub_intents],
            [Label(entity) for entity in domain.entities],
        )
