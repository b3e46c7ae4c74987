"""Why a model understood a message as it did."""

import asyncio
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, NamedTuple

from rasa.shared.constants import DIAGNOSTIC_DATA

from rasa_slu_plugins.components.classifier import RPFSLUClassifier
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Dialogue, UserTurn
from rasa_slu_plugins.errors import ModelError
from rasa_slu_plugins.evaluation.frames import Frame, bot_line, frame, user_line
from rasa_slu_plugins.evaluation.scores import has_labels
from rasa_slu_plugins.inference.interpreter import Understanding
from rasa_slu_plugins.tools.model_diff import Reading
from rasa_slu_plugins.tools.nearest_examples import ExampleSearch
from rasa_slu_plugins.tools.parses import Parse
from rasa_slu_plugins.tools.reading import read_endpoint
from rasa_slu_plugins.tools.replay import Parsed, Replayer

Explanation = dict[str, Any]
_SENDER = "explain"
_EXPECTED_INTENTS = 4


class Explainer(NamedTuple):
    replayer: Replayer
    examples: ExampleSearch

    @classmethod
    def load(cls, model: Path, endpoints: Path, data: Path) -> "Explainer":
        """Of the endpoints only the action server is used, so no tracker store is written to."""
        replayer = Replayer.load(model, action_endpoint=read_endpoint(endpoints, "action_endpoint"))
        nodes = replayer.processor.model_metadata.predict_schema.nodes.values()
        if not any(issubclass(node.uses, RPFSLUClassifier) for node in nodes):
            raise ModelError(f"{model}: this model has no RPFSLUClassifier. See `rasa-slu init`.")
        return cls(replayer, ExampleSearch(replayer, data))

    def annotated(self, dialogue: Dialogue) -> list[Explanation]:
        async def explain_all() -> list[Explanation]:
            return [
                await self._explain(parsed.truth.text, parsed.parse, _is_known_right(parsed))
                | {"conversation": dialogue.name, "expected": frame(parsed.truth)}
                async for parsed in self.replayer.follow(dialogue.turns)
            ]

        return asyncio.run(explain_all())

    def typed(self, texts: Iterable[str]) -> Iterator[Explanation]:
        """The bot answers each text as in `rasa shell`, and its answers join the history."""
        for text in texts:
            yield asyncio.run(self._converse(text))

    async def _converse(self, text: str) -> Explanation:
        tracker = await self.replayer.processor.fetch_tracker_and_update_session(_SENDER)
        explanation = await self._explain(text, await self.replayer.parse(text, tracker))
        replies = await self.replayer.agent.handle_text(text, sender_id=_SENDER) or []
        return explanation | {"replies": [reply["text"] for reply in replies if "text" in reply]}

    async def _explain(self, text: str, parse: Parse, is_right: bool = False) -> Explanation:
        alone = await self.replayer.parse(text)
        pairs = zip(_understandings(parse), _understandings(alone), strict=True)
        return {
            "text": text,
            "components": [_reading(*pair) for pair in pairs],
            "fell_back": parse["intent"]["name"] == FALLBACK_INTENT,
            "nearest": []
            if is_right or not _understandings(parse)
            else self.examples.nearest(text),
        }


def _is_known_right(parsed: Parsed) -> bool:
    return has_labels(parsed.truth) and Reading.of(parsed).is_right


def _understandings(parse: Parse) -> list[Understanding]:
    """One for each RPFSLUClassifier, or none for a button, which Rasa reads by itself."""
    found = (data.get("understanding") for data in parse.get(DIAGNOSTIC_DATA, {}).values())
    return [result for result in found if isinstance(result, Understanding)]


def _reading(result: Understanding, alone: Understanding) -> dict[str, Any]:
    return {
        "memory": [
            {"user": user_line(user or UserTurn("")), "bot": bot_line(bot), "weight": weight}
            for (user, bot), weight in result.memory
        ],
        **{name: _frame(stage) for name, stage in result.stages().items()},
        "expectations": _expectations(result),
        "final": _frame(result),
        "without_history": _frame(alone),
    }


def _expectations(result: Understanding) -> dict[str, Any]:
    shares, prompt = result.expected.shares, result.expected.prompt
    likeliest = sorted(shares, key=lambda intent: (-shares[intent], intent))[:_EXPECTED_INTENTS]
    return {
        "intents": {intent: round(shares[intent], 2) for intent in likeliest},
        "entities": sorted(prompt.types()),
        "free_text": prompt.free_text,
    }


def _frame(result: Understanding) -> Frame:
    return frame(result.turn(), result.confidence)
