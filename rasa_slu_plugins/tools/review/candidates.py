"""The messages that a review may show, each read by the model in its conversation."""

import math
from collections import defaultdict
from collections.abc import Container, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from typing import NamedTuple

from tqdm import tqdm

from rasa_slu_plugins import languages
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Turn, UserTurn
from rasa_slu_plugins.tools.masking import Masker
from rasa_slu_plugins.tools.review.logs import Log, Message, context_of, is_learnable
from rasa_slu_plugins.tools.review.model import Model, Prediction
from rasa_slu_plugins.tools.review.signs import Sign, SignFinder

EARLIER_TURNS = 10  # Those that are shown and saved with a message.
_LATER_TURNS = 3  # Enough to see how the user took the bot's reply.


@dataclass(frozen=True, eq=False)
class Candidate:
    """A message, which stands for all that have the same words after the same prompt."""

    key: str
    count: int
    context: str
    signs: frozenset[Sign]
    earlier: Sequence[Turn]
    prediction: Prediction
    later: Sequence[Turn]


class Candidates(NamedTuple):
    chosen: list[Candidate]
    messages: int  # In all the logs.
    decided: int  # Of those, in earlier reviews.


class _Repeats(NamedTuple):
    message: Message  # The one whose conversation went worst.
    signs: frozenset[Sign]
    number: int

    def trouble(self) -> float:
        return len(self.signs) / 2 + 1 - self.message.confidence + math.log10(self.number) / 2


def find_candidates(
    logs: Iterable[Log], model: Model, decided: Container[str], masker: Masker | None, limit: int
) -> Candidates:
    """The model reads about `limit` messages: those that the logs themselves point to most."""
    groups = _grouped(logs, SignFinder(languages.load(model.language)))
    pending = [repeats for key, repeats in groups.items() if key not in decided]
    to_read = _positions(sorted(pending, key=_Repeats.trouble, reverse=True), limit)
    by_place = {(each.message.log, each.message.position): each for each in pending}
    chosen = []
    for log, positions in tqdm(to_read.items(), "Conversations", disable=None):
        turns, predictions = _read(log, positions, model, masker)
        for position, prediction in predictions.items():
            if repeats := by_place.get((log, position)):
                message, signs, number = repeats
                earlier = turns[max(0, position - EARLIER_TURNS) : position]
                later = turns[position + 1 : position + 1 + _LATER_TURNS]
                context = context_of(message.prompt)
                chosen.append(
                    Candidate(message.key, number, context, signs, earlier, prediction, later)
                )
    total = sum(repeats.number for repeats in groups.values())
    return Candidates(chosen, total, total - sum(repeats.number for repeats in pending))


def _grouped(logs: Iterable[Log], find_signs: SignFinder) -> dict[str, _Repeats]:
    groups: dict[str, _Repeats] = {}
    for log in logs:
        messages = list(log.messages())
        for message, following in zip_longest(messages, messages[1:]):
            own = _Repeats(message, frozenset(find_signs(message, following)), 1)
            if known := groups.get(message.key):
                own = own._replace(number=known.number + 1)
                own = max(known._replace(number=own.number), own, key=_Repeats.trouble)
            groups[message.key] = own
    return groups


def _positions(ordered: Iterable[_Repeats], limit: int) -> dict[Log, set[int]]:
    positions: dict[Log, set[int]] = defaultdict(set)
    for message, _, _ in ordered:
        if limit <= 0:
            break
        new = {*_needed_for(message)} - positions[message.log]
        positions[message.log] |= new
        limit -= len(new)
    return positions


def _needed_for(message: Message) -> Iterator[int]:
    """The message, and those before it that the log has no intent for."""
    for position in range(max(0, message.position - EARLIER_TURNS), message.position):
        if is_learnable(turn := message.log.turns[position]) and turn.intent is None:
            yield position
    yield message.position


def _read(
    log: Log, positions: set[int], model: Model, masker: Masker | None
) -> tuple[list[Turn], dict[int, Prediction]]:
    """The masked turns with the model's labels, where it has read them, and its predictions."""
    turns = [_masked(turn, log.sender, masker) for turn in log.turns]
    replayed = (
        turn if position in positions else without_text(turn) for position, turn in enumerate(turns)
    )
    predicted = model.predict(Dialogue("", tuple(replayed)))
    predictions = dict(zip(sorted(positions), predicted, strict=True))
    for position, prediction in predictions.items():
        turns[position] = prediction.turn
    return turns, predictions


def without_text(turn: Turn) -> Turn:
    """A message as history: neither parsed in a replay nor learned in a training."""
    return replace(turn, text="") if isinstance(turn, UserTurn) else turn


def _masked(turn: Turn, sender: str, masker: Masker | None) -> Turn:
    text = turn.text.encode(errors="replace").decode()  # No file can hold half an emoji.
    text = masker.text(text, sender) if masker else text
    return turn._replace(text=text) if isinstance(turn, BotTurn) else replace(turn, text=text)
