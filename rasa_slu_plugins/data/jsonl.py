"""Annotated conversations as JSON Lines, one dialogue a line."""

import json
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ConstrainedStr, Field, StrictStr

from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Entity, Label, Turn, UserTurn
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.validation import StrictModel, parse


class Name(ConstrainedStr):
    strip_whitespace = True


class EntityRecord(StrictModel):
    # Data frames write whole numbers as 37.0.
    start: float = Field(multiple_of=1, ge=0, le=1e9)
    end: float = Field(multiple_of=1, ge=0, le=1e9)
    entity: Name = Field(min_length=1)
    role: Name | None = None
    group: Name | None = None
    value: Any = None  # Rasa's exports have it; the offsets decide.


class UserRecord(StrictModel):
    user: StrictStr
    intent: str | None = None
    entities: list[EntityRecord] | None = None


class BotRecord(StrictModel):
    bot: StrictStr | None = None
    action: Name | None = None
    requested_slot: Name | None = None


class DialogueRecord(BaseModel):
    id: str | None = None
    turns: list[Any]


def read_jsonl(text: str, source: str) -> Iterator[Dialogue]:
    # Not splitlines(), which also breaks at characters that JSON allows inside a string.
    for number, line in enumerate(text.split("\n"), 1):
        if not line.strip():
            continue
        place = f"{source}, line {number}"
        try:
            values = json.loads(line, parse_constant=lambda _: None)  # A data frame's NaN.
        except (ValueError, RecursionError) as error:
            raise DataError(
                f"{place}: not valid JSON ({error}). Each line must hold one whole dialogue."
            ) from None
        record = parse(DialogueRecord, values, place, DataError)
        turns = (_turn(turn, f"{place}, turn {i}") for i, turn in enumerate(record.turns, 1))
        yield Dialogue(record.id or place, tuple(turns))


def _turn(values: Any, place: str) -> Turn:
    if isinstance(values, dict) and "user" in values:
        user = parse(UserRecord, values, place, DataError)
        entities = [
            Entity(int(e.start), int(e.end), Label(e.entity, e.role or None, e.group or None))
            for e in user.entities or []
        ]
        return annotated_turn(user.user, user.intent, entities, place)
    if isinstance(values, dict) and not values.keys() & BotRecord.__fields__:
        raise DataError(f"{place}: a turn needs 'user', 'bot' or 'action', but has {list(values)}.")
    bot = parse(BotRecord, values, place, DataError)
    return BotTurn((bot.action,) if bot.action else (), bot.bot or "", bot.requested_slot)


def annotated_turn(
    text: str, intent: str | None, entities: Sequence[Entity], place: str
) -> UserTurn:
    """A user's turn from a file, with its entities checked and put in order."""
    ordered = sorted(dict.fromkeys(entities), key=lambda entity: entity[:2])
    for start, end, label in ordered:
        if not 0 <= start < end <= len(text):
            raise DataError(
                f"{place}: the entity '{label.type}' spans {start} to {end}, which is not a part "
                f"of the text's {len(text)} characters. The end is exclusive."
            )
    for first, second in pairwise(ordered):
        if second.start < first.end:
            raise DataError(
                f"{place}: the entities '{first.label.type}' and '{second.label.type}' overlap. "
                "A word can belong to one entity only."
            )
    # A retrieval intent is learned by its base name; the rest is ResponseSelector's.
    base_intent = None if intent is None else intent.strip().removeprefix("/").partition("/")[0]
    return UserTurn(text, base_intent, tuple(ordered))
