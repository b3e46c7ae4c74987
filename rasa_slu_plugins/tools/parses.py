"""What the trained components of a pipeline made of a message."""

from collections.abc import Collection, Iterable
from typing import Any

from rasa.shared.nlu.constants import PRETRAINED_EXTRACTORS

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, UserTurn
from rasa_slu_plugins.evaluation.frames import label_name

Parse = dict[str, Any]


def prediction_of(
    text: str, parse: Parse, annotated: Collection[str] = ()
) -> tuple[UserTurn, float]:
    """The prediction and its confidence.

    As in `rasa test nlu`, a fallback counts as the intent that it replaced. Duckling's and
    spaCy's entities count only if their type is `annotated`.
    """
    ranking = [parse.get("intent") or {}, *(parse.get("intent_ranking") or [])]
    intent = next((i for i in ranking if i.get("name") != FALLBACK_INTENT), {})
    entities = tuple(map(entity_of, trained_entities(parse, annotated)))
    return UserTurn(text, intent.get("name"), entities), float(intent.get("confidence") or 0)


def trained_entities(parse: Parse, annotated: Collection[str] = ()) -> list[dict[str, Any]]:
    return [
        entity
        for entity in parse.get("entities") or []
        if entity.get("extractor") not in PRETRAINED_EXTRACTORS or entity["entity"] in annotated
    ]


def fell_back(parse: Parse) -> bool:
    return (parse.get("intent") or {}).get("name") == FALLBACK_INTENT


def described(text: str, intent: str | None, entities: Iterable[dict[str, Any]]) -> str:
    """An intent and entities on one line. A value is shown where it differs from its text."""
    parts = [intent or "-"]
    for entity in entities:
        start, end, label = entity_of(entity)
        value = "" if entity.get("value") == text[start:end] else f":{entity.get('value')}"
        parts.append(f"[{text[start:end]}]({label_name(label)}{value})")
    return " ".join(parts)
