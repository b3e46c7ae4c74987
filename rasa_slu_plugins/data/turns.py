"""The one definition of a turn and of a history, shared by training, evaluation and the bot."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

FALLBACK_INTENT = "nlu_fallback"
INTENT_JOINER = "+"
_SUB_INTENT_SEPARATOR = "/"


def full_name(intent: str, sub_intent: str | None) -> str:
    return f"{intent}{_SUB_INTENT_SEPARATOR}{sub_intent}" if sub_intent else intent


class Label(NamedTuple):
    """What an entity is, apart from where it stands."""

    type: str
    role: str | None = None
    group: str | None = None


class Entity(NamedTuple):
    start: int
    end: int
    label: Label

    def repeats(self, other: "Entity") -> bool:
        """Whether both say the same of some of the same characters."""
        return self.label == other.label and self.start < other.end and other.start < self.end


@dataclass(frozen=True)
class MemoryEntry:
    """What the model made of a turn: the paper's (he, resI, resS), with resS pooled."""

    intents: Mapping[str, float]
    tags: Mapping[str, float]
    key: tuple[float, ...] = ()


@dataclass(frozen=True)
class UserTurn:
    """A message. A button press or an external event has an intent but no text."""

    text: str
    intent: str | None = None
    entities: tuple[Entity, ...] = ()
    memory_entry: MemoryEntry | None = field(default=None, compare=False)
    sub_intent: str | None = None  # "hours", where the retrieval intent "faq/hours" is meant.

    @property
    def full_intent(self) -> str | None:
        return self.intent and full_name(self.intent, self.sub_intent)

    def with_intent(self, full_intent: str | None) -> "UserTurn":
        if full_intent is None:
            return replace(self, intent=None, sub_intent=None)
        name = full_intent.strip().removeprefix("/")  # As in a button's payload.
        intent, _, sub_intent = map(str.strip, name.partition(_SUB_INTENT_SEPARATOR))
        return replace(self, intent=intent, sub_intent=sub_intent or None)

    @classmethod
    def from_parts(
        cls, parts: Iterable[tuple[str, Label | None]], intent: str | None
    ) -> "UserTurn":
        text, entities = "", []
        for part, label in parts:
            if label:
                entities.append(Entity(len(text), len(text) + len(part), label))
            text += part
        return cls(text, intent, tuple(entities))

    def parts(self) -> list[tuple[str, Label | None]]:
        """The text cut at its entities, which must be in order and must not overlap."""
        parts: list[tuple[str, Label | None]] = []
        position = 0
        for start, end, label in self.entities:
            parts += [(self.text[position:start], None), (self.text[start:end], label)]
            position = end
        return [*parts, (self.text[position:], None)]

    def value(self, entity: Entity) -> str:
        return self.text[entity.start : entity.end]


class UntaggedTurn(UserTurn):
    """A training message that tells its intent, but not whether its words are entities."""


class BotTurn(NamedTuple):
    actions: tuple[str, ...] = ()
    text: str = ""
    requested_slot: str | None = None

    def then(self, later: "BotTurn") -> "BotTurn":
        return BotTurn(
            self.actions + later.actions,
            f"{self.text} {later.text}".strip(),
            later.requested_slot or self.requested_slot,
        )


class Exchange(NamedTuple):
    """A user's turn and all that the bot did in reply. A bot that speaks first has no user."""

    user: UserTurn | None
    bot: BotTurn = BotTurn()


Turn = UserTurn | BotTurn
History = tuple[Exchange, ...]


def extend(history: History, turn: Turn) -> History:
    """The history after `turn`.

    A message that fell back leaves no trace, so the question before it stays the open one.
    """
    if isinstance(turn, UserTurn):
        return history if turn.intent == FALLBACK_INTENT else (*history, Exchange(turn))
    if not history:
        return (Exchange(None, turn),)
    latest = history[-1]
    return (*history[:-1], Exchange(latest.user, latest.bot.then(turn)))


@dataclass(frozen=True)
class Dialogue:
    name: str
    turns: tuple[Turn, ...]
    synonyms: tuple[tuple[str, str], ...] = ()  # An entity's text, and its annotated value.

    def messages(self, max_history: int) -> Iterator[tuple[UserTurn, History]]:
        """Each user turn that has text, with the exchanges before it."""
        history: History = ()
        for turn in self.turns:
            if isinstance(turn, UserTurn) and turn.text.strip():
                yield turn, history
            history = extend(history, turn)[-max_history:]
