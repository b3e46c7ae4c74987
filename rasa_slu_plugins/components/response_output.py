"""Sub-intents as `ResponseSelector` gives them, so that actions such as `utter_faq` work."""

import json
import logging
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from typing import Any

from rasa.shared.nlu.training_data.util import intent_response_key_to_template_key

from rasa_slu_plugins.data.turns import UserTurn, full_name
from rasa_slu_plugins.inference.interpreter import Understanding

logger = logging.getLogger(__name__)

_FILE = "responses.json"

Responses = Mapping[str, Sequence[Mapping[str, Any]]]  # By their names, such as `utter_faq/hours`.


def save_responses(turns: Iterable[UserTurn], responses: Responses, folder: Path) -> None:
    keys = {str(turn.full_intent) for turn in turns if turn.sub_intent}
    names = sorted(map(intent_response_key_to_template_key, keys))
    if missing := [name for name in names if name not in responses]:
        logger.warning(
            "The bot cannot answer some sub-intents. Add these responses: %s.", ", ".join(missing)
        )
    kept = {name: responses[name] for name in names if name in responses}
    (folder / _FILE).write_text(json.dumps(kept, default=str), encoding="utf-8")


class ResponseOutput:
    def __init__(self, folder: Path) -> None:
        file = folder / _FILE  # Format 1 has none.
        self._responses: Responses = json.loads(file.read_bytes()) if file.exists() else {}

    def __call__(self, result: Understanding, ranking_length: int) -> dict[str, Any]:
        """A selector for each retrieval intent, and as `default` that of the likeliest."""
        selectors = {
            intent: self._selector(intent, ranking[: ranking_length or None])
            for intent, ranking in result.sub_intents.items()
        }
        likeliest = next(intent for intent, _ in result.ranking if intent in selectors)
        return {"all_retrieval_intents": [*selectors], "default": selectors[likeliest], **selectors}

    def _selector(self, intent: str, ranking: Sequence[tuple[str, float]]) -> dict[str, Any]:
        keys = [full_name(intent, sub_intent) for sub_intent, _ in ranking]
        choices = [
            {"confidence": confidence, "intent_response_key": key}
            for key, (_, confidence) in zip(keys, ranking, strict=True)
        ]
        action = intent_response_key_to_template_key(keys[0])
        responses = self._responses.get(action) or [{"text": keys[0]}]  # As `ResponseSelector`.
        return {
            "response": {"responses": responses, **choices[0], "utter_action": action},
            "ranking": choices,
        }
