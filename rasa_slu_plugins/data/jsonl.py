"""Annotated conversations as JSON Lines, one dialogue a line."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import pairwise
from typing import Any

from pydantic import BaseModel, ConstrainedStr, Field, StrictStr

from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Entity, Label, Turn, UserTurn
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.validation import StrictModel, parse

Synonym = tuple[str, str]  # An entity's text, and the value that it stands for.

_PAYLOAD = re.compile(r"\s*/(?P<intent>[^{@]*)[^{]*(?P<entities>\{.*\})?", re.DOTALL)


class Name(ConstrainedStr):
    strip_whitespace = True


class RequiredName(Name):
    min_length = 1  # Given in `Field`, it would make pydantic forget `strip_whitespace`.


class EntityRecord(StrictModel):
    # Data frames write whole numbers as 37.0.
    start: float = Field(multiple_of=1, ge=0, le=1e9)
    end: float = Field(multiple_of=1, ge=0, le=1e9)
    entity: RequiredName
    role: Name | None = None
    group: Name | None = None
    value: Any = None  # The offsets give the text. A value that differs from it is a synonym.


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
    return (dialogue for _, dialogue in placed_dialogues(text, source))


def placed_dialogues(text: str, source: str) -> Iterator[tuple[str, Dialogue]]:
    """Each dialogue after its file and line."""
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
        read = [_turn(turn, f"{place}, turn {i}") for i, turn in enumerate(record.turns, 1)]
        synonyms = dict.fromkeys(synonym for _, own in read for synonym in own)
        turns = tuple(turn for turn, _ in read)
        yield place, Dialogue(record.id or place, turns, tuple(synonyms))


def _turn(values: Any, place: str) -> tuple[Turn, list[Synonym]]:
    if isinstance(values, dict) and "user" in values:
        user = parse(UserRecord, values, place, DataError)
        records = user.entities or []
        if payload := button_payload(user.user):
            intent, entity_values = payload
            types = [record.entity for record in records] or entity_values
            return button_turn(user.intent or intent, types), []
        entities = [
            Entity(int(e.start), int(e.end), Label(e.entity, e.role, e.group)) for e in records
        ]
        turn = annotated_turn(user.user, user.intent, entities, place)
        return turn, synonyms_of(
            zip(map(turn.value, entities), (e.value for e in records), strict=True)
        )
    if isinstance(values, dict) and not values.keys() & BotRecord.__fields__:
        raise DataError(f"{place}: a turn needs 'user', 'bot' or 'action', but has {list(values)}.")
    bot = parse(BotRecord, values, place, DataError)
    return BotTurn(
        (bot.action,) if bot.action else (), bot.bot or "", bot.requested_slot or None
    ), []


def annotated_turn(
    text: str, intent: str | None, entities: Sequence[Entity], place: str
) -> UserTurn:
    """A user's turn from a file, with its entities checked and put in order."""
    trimmed = (entity._replace(label=_trimmed(entity.label)) for entity in entities)
    ordered = sorted(dict.fromkeys(trimmed), key=lambda entity: entity[:2])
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
    return UserTurn(text, entities=tuple(ordered)).with_intent(intent)


def button_payload(text: str) -> tuple[str | None, dict[str, Any]] | None:
    """The intent and the entities' values of `/intent{"entity": "value"}`. None for other text."""
    if not (match := _PAYLOAD.match(text)):
        return None
    values = {}
    with suppress(ValueError, RecursionError):  # Rasa too goes on without the entities.
        values = json.loads(match["entities"] or "{}")
    return match["intent"].strip() or None, values


def button_turn(intent: str | None, entity_types: Iterable[str]) -> UserTurn:
    """A turn without text. It is a part of the history, but is neither learned nor scored."""
    entities = tuple(Entity(0, 0, _trimmed(Label(type_))) for type_ in entity_types)
    return UserTurn("", entities=entities).with_intent(intent)


def synonyms_of(annotations: Iterable[tuple[str, Any]]) -> list[Synonym]:
    """Those pairs of an entity's text and its annotated value in which the two differ."""
    pairs = ((text.strip(), _value_as_text(value)) for text, value in annotations)
    return [(text, value) for text, value in pairs if value and value != text]


def _value_as_text(value: Any) -> str:
    """Empty for what cannot be a synonym, such as Duckling's mappings."""
    if isinstance(value, float) and value.is_integer():
        value = int(value)
    return str(value).strip() if isinstance(value, str | int | float) else ""


def _trimmed(label: Label) -> Label:
    role, group = ((name or "").strip() or None for name in (label.role, label.group))
    return Label(label.type.strip(), role, group)
