"""Labels for a bot's unlabelled conversations, from the model that the bot's own data gives."""

import logging
from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import NamedTuple

from rasa_slu_plugins.data.sentence import MAX_CHARACTERS, Analyser
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import FALLBACK_INTENT, Dialogue, History, UserTurn, extend
from rasa_slu_plugins.inference.interpreter import Interpreter

logger = logging.getLogger(__name__)

# The least confidence of a message's intent, and of each of its entities. A stricter limit keeps
# only what the model knows already, and gains nothing.
TRUSTED = 0.5
IN_SCOPE = 0.9  # The least sum of all intents' confidences. Doubt about that is a sign of junk.
MAX_MESSAGES = 5000  # More would add to the training's time, and little to what it learns.


class Trusted(NamedTuple):
    conversation: str
    turn: UserTurn
    history: History


def trusted_messages(
    model: Interpreter, logs: Sequence[Dialogue], analyse: Analyser, rng: Random
) -> list[Trusted]:
    read: list[Trusted | None] = []
    for dialogue in rng.sample(logs, len(logs)):
        read += _labelled(model, dialogue, analyse)
        if len(read) >= MAX_MESSAGES:
            break
    trusted = [message for message in read if message]
    logger.info("Read %d messages of `logs`, and learns from %d.", len(read), len(trusted))
    return trusted


def as_examples(messages: Iterable[Trusted]) -> list[Dialogue]:
    """Each stands alone. A network with a memory would learn to repeat the expectations."""
    distinct = {(normal_form(m.turn.text), m.turn.intent): m for m in messages}
    return [Dialogue(message.conversation, (message.turn,)) for message in distinct.values()]


def _labelled(
    model: Interpreter, dialogue: Dialogue, analyse: Analyser
) -> Iterator[Trusted | None]:
    """None for each message that is too doubtful."""
    history: History = ()
    for turn in dialogue.turns[: 2 * MAX_MESSAGES]:
        if isinstance(turn, UserTurn) and turn.text.strip():
            if len(turn.text) > MAX_CHARACTERS:
                continue
            result = model.understand(analyse([turn.text])[0], history)
            turn = result.turn()
            least = min([result.confidence, *(e.confidence for e in result.entities)])
            example = UserTurn(turn.text, turn.intent, turn.entities)
            is_in_scope = sum(confidence for _, confidence in result.ranking) >= IN_SCOPE
            is_trusted = is_in_scope and least >= TRUSTED
            yield Trusted(dialogue.name, example, history) if is_trusted else None
            if result.confidence < TRUSTED:  # As in a live bot, it then leaves no trace.
                turn = turn.with_intent(FALLBACK_INTENT)
        history = extend(history, turn)[-model.manifest.options.max_history :]
