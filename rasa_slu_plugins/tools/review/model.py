"""What a review needs of the bot's trained model, whatever its pipeline."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import NamedTuple

from rasa.shared.constants import DIAGNOSTIC_DATA
from rasa.shared.core.constants import DEFAULT_INTENTS

from rasa_slu_plugins.components.messages import without_overlaps
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Dialogue, Label, UserTurn
from rasa_slu_plugins.synthesis.similarity import Encoder
from rasa_slu_plugins.tools.encoders import encoder_in
from rasa_slu_plugins.tools.parses import Parse, fell_back, prediction_of, trained_entities
from rasa_slu_plugins.tools.replay import Replayer


class Prediction(NamedTuple):
    turn: UserTurn
    ranking: Sequence[tuple[str, float]]  # The likeliest intent first.
    entity_confidence: float = 1  # That of the least certain entity.
    fell_back: bool = False
    lacks_value: bool = False  # Whether the bot asked for an entity, and the message has none.

    @classmethod
    def of(cls, text: str, parse: Parse) -> "Prediction":
        turn, confidence = prediction_of(text, parse)
        ranking = {turn.intent or FALLBACK_INTENT: confidence} | {
            intent["name"]: float(intent["confidence"])
            for intent in parse.get("intent_ranking") or []
            if intent["name"] != FALLBACK_INTENT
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
            UserTurn(text, ranked[0][0], entities),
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
        return cls(
            lambda dialogue: [
                Prediction.of(p.truth.text, p.parse) for p in replayer.parses(dialogue)
            ],
            encoder_in(replayer.archive),
            processor.model_metadata.language or "en",
            [intent for intent in domain.intents if intent not in DEFAULT_INTENTS],
            [Label(entity) for entity in domain.entities],
        )
