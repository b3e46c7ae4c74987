"""Annotated conversations replayed through a trained Rasa model, whatever its pipeline."""

import asyncio
import logging
import time
import warnings
from collections.abc import AsyncIterator, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

from rasa.core.agent import Agent
from rasa.core.channels.channel import UserMessage
from rasa.core.processor import MessageProcessor
from rasa.shared.core.constants import ACTION_LISTEN_NAME, REQUESTED_SLOT
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, BotUttered, Event, SlotSet, UserUttered
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.shared.nlu.constants import FULL_RETRIEVAL_INTENT_NAME_KEY
from rasa.utils.log_utils import configure_structlog

from rasa_slu_plugins.components.stories import ask_action
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, BotTurn, Dialogue, Turn, UserTurn
from rasa_slu_plugins.errors import ModelError
from rasa_slu_plugins.evaluation.scores import Outcome
from rasa_slu_plugins.tools.parses import Parse, fell_back, prediction_of, sub_intent_ranking


def quieten_rasa() -> None:
    configure_structlog(logging.WARNING)  # Unconfigured, it prints every parse.


class Parsed(NamedTuple):
    truth: UserTurn
    parse: Parse
    seconds: float

    def outcome(self) -> Outcome:
        annotated = {entity.label.type for entity in self.truth.entities}
        prediction, confidence = prediction_of(self.truth.text, self.parse, annotated)
        if self.truth.intent == FALLBACK_INTENT and fell_back(self.parse):
            prediction = prediction.with_intent(FALLBACK_INTENT)
        elif self.truth.sub_intent:  # Then the confidence is that of both choices being right.
            choices = sub_intent_ranking(self.parse, prediction.intent)
            confidence *= choices[0][1] if choices else 1
        elif self.truth.intent:  # As in `rasa test`, it asks for no more than the intent.
            prediction = replace(prediction, sub_intent=None)
        return Outcome(self.truth, prediction, confidence, self.seconds)


@dataclass
class Replayer:
    agent: Agent

    @classmethod
    def load(cls, model: Path, **agent_options: Any) -> "Replayer":
        """`model` is an archive, or a folder whose latest archive is taken."""
        if not model.is_file() and not any(model.glob("*.tar.gz")):
            raise ModelError(f"{model}: there is no model here. Run `rasa train`, or use --model.")
        quieten_rasa()
        try:
            return cls(Agent.load(model, **agent_options))
        except Exception as error:
            cause = error.__cause__ or error
            raise ModelError(f"{model} cannot be loaded: {cause}") from error

    @property
    def processor(self) -> MessageProcessor:
        assert self.agent.processor is not None
        return self.agent.processor

    @property
    def archive(self) -> Path:
        path = self.processor.model_path
        return path if path.is_file() else path / self.processor.model_filename

    def replay(self, dialogues: Iterable[Dialogue], history: bool = True) -> list[Outcome]:
        """One outcome for each message that has text, in order."""
        return [p.outcome() for dialogue in dialogues for p in self.parses(dialogue, history)]

    def parses(self, dialogue: Dialogue, history: bool = True) -> list[Parsed]:
        async def collect() -> list[Parsed]:
            return [parsed async for parsed in self.follow(dialogue.turns, history)]

        with warnings.catch_warnings():
            # A model from `rasa train nlu` has no domain to know its labels from.
            warnings.filterwarnings("ignore", "Parsed an (intent|entity)")
            return asyncio.run(collect())

    async def follow(self, turns: Iterable[Turn], history: bool = True) -> AsyncIterator[Parsed]:
        """Parse each message after the bot's given turns and the model's own earlier results."""
        tracker = DialogueStateTracker("replay", slots=[])
        for turn in with_questions(turns, self.processor.domain):
            if isinstance(turn, BotTurn):
                events = list(_bot_events(turn))
            elif turn.text.strip():
                started = time.perf_counter()
                parse = await self.parse(turn.text, tracker)
                yield Parsed(turn, parse, time.perf_counter() - started)
                events = _user_events(turn.text, parse)
            else:
                entities = [{"entity": entity.label.type} for entity in turn.entities]
                intent = {"name": turn.intent, FULL_RETRIEVAL_INTENT_NAME_KEY: turn.full_intent}
                events = _user_events("", {"intent": intent, "entities": entities})
            if history:
                tracker.events.extend(events)

    async def parse(self, text: str, tracker: DialogueStateTracker | None = None) -> Parse:
        message = UserMessage(text)
        # Rasa strips the text, which would shift the offsets from the annotated ones.
        message.text = text
        return await self.processor.parse_message(message, tracker, only_output_properties=False)


def with_questions(turns: Iterable[Turn], domain: Domain) -> Iterator[Turn]:
    """A story names a form and its slot, but a live tracker also holds the response that asks.

    An exported conversation has that response already. A custom action that asks leaves no event.
    """
    form = None
    for _, group in groupby(turns, type):
        run = list(group)
        written = {name for turn in run if isinstance(turn, BotTurn) for name in turn.actions}
        for turn in run:
            yield turn
            if isinstance(turn, BotTurn):
                form = next((name for name in turn.actions if name in domain.form_names), form)
                slot = turn.requested_slot
                question = ask_action(form, slot, domain) if form and slot else None
                if question and question in domain.responses and question not in written:
                    yield BotTurn((question,))


def _bot_events(turn: BotTurn) -> Iterator[Event]:
    yield from (ActionExecuted(action) for action in turn.actions)
    if turn.requested_slot:
        yield SlotSet(REQUESTED_SLOT, turn.requested_slot)
    if turn.text:
        yield BotUttered(turn.text)


def _user_events(text: str, parse: Any) -> list[Event]:
    message = UserUttered(text, parse["intent"], parse["entities"], parse)
    return [ActionExecuted(ACTION_LISTEN_NAME), message]
