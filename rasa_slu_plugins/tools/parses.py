"""What the trained components of a pipeline made of a message."""

from collections.abc import Collection, Iterable
from itertools import takewhile
from typing import Any

from rasa.shared.nlu.constants import PRETRAINED_EXTRACTORS, RESPONSE_SELECTOR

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
    turn, confidence = UserTurn(text, intent.get("name"), entities), intent.get("confidence") or 0
    if choices := sub_intent_ranking(parse, turn.intent):
        turn = turn.with_intent(choices[0][0])
    return turn, float(confidence)


def sub_intent_ranking(parse: Parse, intent: str | None) -> list[tuple[str, float]]:
    """Full names and their confidences, as `utter_<intent>` would choose. Empty for most intents.

    A `ResponseSelector` that serves all retrieval intents may rank those of another intent too.
    The ranking ends at the first of them.
    """
    selectors = parse.get(RESPONSE_SELECTOR) or {}
    if intent not in selectors.get("all_retrieval_intents", ()):
        return []
    choices = (selectors.get(intent) or selectors.get("default") or {}).get("ranking", ())
    pairs = ((choice["intent_response_key"], float(choice["confidence"])) for choice in choices)
    return list(takewhile(lambda pair: pair[0].startswith(f"{intent}/"), pairs))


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
