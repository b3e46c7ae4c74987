"""Labels for a bot's unlabelled conversations, from the model that the bot's own data gives."""

import logging
from collections.abc import Iterator, Sequence
from random import Random

from rasa_slu_plugins.data.sentence import MAX_CHARACTERS, Analyser
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Dialogue, History, UserTurn, extend
from rasa_slu_plugins.inference.interpreter import Interpreter, Understanding

logger = logging.getLogger(__name__)

TRUSTED = 0.8  # The least confidence of a message's intent, and of each of its entities.
MAX_MESSAGES = 5000  # More would add to the training's time, and little to what it learns.


def trusted_messages(
    model: Interpreter, logs: Sequence[Dialogue], analyse: Analyser, rng: Random
) -> list[Dialogue]:
    """Each stands alone. A network with a memory would learn to repeat the expectations."""
    trusted: dict[tuple[str, str | None], Dialogue] = {}
    count = 0
    for dialogue in rng.sample(logs, len(logs)):
        for result in _understood(model, dialogue, analyse):
            count += 1
            if min([result.confidence, *(e.confidence for e in result.entities)]) >= TRUSTED:
                turn = UserTurn(result.text, result.intent, result.turn().entities)
                key = normal_form(turn.text), turn.intent
                trusted.setdefault(key, Dialogue(dialogue.name, (turn,)))
        if count >= MAX_MESSAGES:
            break
    logger.info("Read %d messages of `logs`, and learns from %d.", count, len(trusted))
    return list(trusted.values())


def _understood(
    model: Interpreter, dialogue: Dialogue, analyse: Analyser
) -> Iterator[Understanding]:
    history: History = ()
    for turn in dialogue.turns[: 2 * MAX_MESSAGES]:
        if isinstance(turn, UserTurn) and turn.text.strip():
            if len(turn.text) > MAX_CHARACTERS:
                continue
            result = model.understand(analyse([turn.text])[0], history)
            yield result
            turn = result.turn()
        history = extend(history, turn)[-model.manifest.options.max_history :]
