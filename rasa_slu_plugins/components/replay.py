"""Annotated conversations replayed through a trained Rasa model, whatever its pipeline."""

import asyncio
import logging
import sys
import time
import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.nlu.classifiers.fallback_classifier import (
    is_fallback_classifier_prediction,
    undo_fallback_prediction,
)
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.log_utils import configure_structlog

from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, UserTurn
from rasa_slu_plugins.errors import ModelError
from rasa_slu_plugins.evaluation.scores import Outcome


def quieten_rasa() -> None:
    configure_structlog(logging.WARNING)  # Unconfigured, it prints every parse.


@dataclass
class Replayer:
    agent: Agent

    @classmethod
    def load(cls, model: Path) -> "Replayer":
        """`model` is an archive, or a folder whose latest archive is taken."""
        if not model.is_file() and not any(model.glob("*.tar.gz")):
            raise ModelError(f"{model}: there is no model here. Run `rasa train`, or use --model.")
        quieten_rasa()
        sys.path.insert(1, str(Path.cwd()))  # As `rasa` does, for classes in the bot's folder.
        try:
            return cls(Agent.load(model))
        except Exception as error:
            cause = error.__cause__ or error
            raise ModelError(f"{model} cannot be loaded: {cause}") from error

    def replay(self, dialogues: Iterable[Dialogue], history: bool = True) -> list[Outcome]:
        async def replay_all() -> list[Outcome]:
            return [o for dialogue in dialogues for o in await self._replay(dialogue, history)]

        with warnings.catch_warnings():
            # A model from `rasa train nlu` has no domain to know its labels from.
            warnings.filterwarnings("ignore", "Parsed an (intent|entity)")
            return asyncio.run(replay_all())

    async def _replay(self, dialogue: Dialogue, history: bool) -> list[Outcome]:
        assert self.agent.processor is not None
        tracker = DialogueStateTracker(dialogue.name, slots=[])
        outcomes = []
        for turn in dialogue.turns:
            if isinstance(turn, BotTurn):
                events = list(_bot_events(turn))
            elif turn.text.strip():
                started = time.perf_counter()
                parse = await self.agent.processor.parse_message(UserMessage(turn.text), tracker)
                outcomes.append(_outcome(turn, parse, time.perf_counter() - started))
                events = _user_events(turn.text, parse)
            else:
                entities = [{"entity": entity.label.type} for entity in turn.entities]
                events = _user_events("", {"intent": {"name": turn.intent}, "entities": entities})
            if history:
                tracker.events.extend(events)
        return outcomes


def _bot_events(turn: BotTurn) -> Iterator[Event]:
    yield from (ActionExecuted(action) for action in turn.actions)
    if turn.requested_slot:
        yield SlotSet(REQUESTED_SLOT, turn.requested_slot)
    if turn.text:
        yield BotUttered(turn.text)


def _user_events(text: str, parse: Any) -> list[Event]:
    message = UserUttered(text, parse["intent"], parse["entities"], parse)
    return [ActionExecuted(ACTION_LISTEN_NAME), message]


def _outcome(truth: UserTurn, parse: dict[str, Any], seconds: float) -> Outcome:
    # As in `rasa test nlu`, the classifier is scored and not the fallback threshold.
    if is_fallback_classifier_prediction(parse):
        parse = undo_fallback_prediction(parse)
    intent = parse["intent"]
    prediction = UserTurn(truth.text, intent["name"], tuple(map(entity_of, parse["entities"])))
    return Outcome(truth, prediction, float(intent.get("confidence") or 0), seconds)
