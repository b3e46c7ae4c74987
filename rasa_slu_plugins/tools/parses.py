"""What the trained components of a pipeline made of a message."""

from collections.abc import Collection
from typing import Any

from rasa.shared.nlu.constants import PRETRAINED_EXTRACTORS

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, UserTurn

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
    entities = tuple(
        entity_of(entity)
        for entity in parse.get("entities") or []
        if entity.get("extractor") not in PRETRAINED_EXTRACTORS or entity["entity"] in annotated
    )
    return UserTurn(text, intent.get("name"), entities), float(intent.get("confidence") or 0)
