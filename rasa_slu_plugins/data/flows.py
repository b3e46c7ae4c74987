"""What a bot's stories, rules and forms say about the course of its conversations."""

import hashlib
from dataclasses import dataclass, field

from rasa_slu_plugins.data.turns import Label


@dataclass(frozen=True)
class Say:
    intent: str
    entities: tuple[Label, ...] = ()


@dataclass(frozen=True)
class Act:
    action: str


@dataclass(frozen=True)
class Request:
    slot: str


@dataclass(frozen=True)
class EndForm:
    pass


Step = Say | Act | Request | EndForm


@dataclass(frozen=True)
class Fragment:
    """A rule, or a story between checkpoints. With no `entries` it can open a conversation."""

    steps: tuple[Step, ...]
    entries: tuple[int, ...] = ()
    exits: tuple[int, ...] = ()
    during_form: str | None = None


@dataclass(frozen=True)
class FormSlot:
    """How a form asks for a slot, and which replies fill it."""

    name: str
    ask_action: str | None = None  # The response that asks. A custom action leaves no event.
    entities: tuple[Label, ...] = ()
    free_text: bool = False
    intents: tuple[str, ...] = ()  # If given, an entity or free text counts only under these.
    not_intents: tuple[str, ...] = ()
    choices: tuple[str, ...] = ()  # Intents that fill the slot by themselves.


@dataclass(frozen=True)
class BotFlows:
    fragments: tuple[Fragment, ...]
    forms: dict[str, tuple[FormSlot, ...]]
    intents: tuple[str, ...] = ()
    buttons: dict[str, tuple[Say, ...]] = field(default_factory=dict)  # By response.
    used_entities: dict[str, tuple[str, ...]] = field(default_factory=dict)  # By intent.
    entities: tuple[str, ...] = ()

    def fingerprint(self) -> str:
        """Rasa's training cache calls this."""
        return hashlib.sha256(repr(self).encode()).hexdigest()
