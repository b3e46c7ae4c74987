"""The conversations to review, and their messages."""

import hashlib
import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import TypeGuard

import regex

from rasa_slu_plugins.data.sentence import MAX_CHARACTERS
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Turn, UserTurn
from rasa_slu_plugins.evaluation.frames import with_whole_replies
from rasa_slu_plugins.tools.story_writer import Labelled

_DIGIT = regex.compile(r"\d")
_ADDRESS = regex.compile(r"(?<!\S)[^\s@]*+@\S+")
_LONG_NUMBER = 3  # Digits. Below that they may be a choice from a menu.


@dataclass(frozen=True, eq=False)
class Log:
    """A conversation, with all that the bot did between two messages as one turn."""

    sender: str
    turns: Sequence[Turn]
    confidences: Mapping[int, float]  # The live model's, by position. Files do not have them.

    @classmethod
    def from_session(cls, sender: str, session: Iterable[Labelled | BotTurn]) -> "Log":
        whole = list(with_whole_replies(session))
        return cls(
            sender,
            [turn.turn if isinstance(turn, Labelled) else turn for turn in whole],
            {at: turn.confidence for at, turn in enumerate(whole) if isinstance(turn, Labelled)},
        )

    @classmethod
    def from_dialogue(cls, dialogue: Dialogue) -> "Log":
        """The name's first word is taken for the sender id if it has a digit."""
        first = dialogue.name.partition(" ")[0]
        sender = first if _DIGIT.search(first) else ""
        return cls(sender, list(with_whole_replies(dialogue.turns)), {})

    def messages(self) -> Iterator["Message"]:
        for position, turn in enumerate(self.turns):
            if is_learnable(turn):
                yield Message(self, position, turn.text, self.confidences.get(position, 1))

    def bot_turn(self, position: int) -> BotTurn:
        """An empty turn if the bot did nothing there."""
        turn = self.turns[position] if 0 <= position < len(self.turns) else None
        return turn if isinstance(turn, BotTurn) else BotTurn()


@dataclass(frozen=True, eq=False)
class Message:
    log: Log
    position: int
    text: str
    confidence: float  # That of the model which was live.

    @property
    def prompt(self) -> BotTurn:
        return self.log.bot_turn(self.position - 1)

    @property
    def reply(self) -> BotTurn:
        return self.log.bot_turn(self.position + 1)

    @cached_property
    def words(self) -> str:
        return normal_form(self.text)

    @cached_property
    def key(self) -> str:
        """The same for the same words after the same prompt, whatever personal values they hold."""
        facts = json.dumps([context_of(self.prompt), _wording(self.text)])
        return hashlib.sha256(facts.encode()).hexdigest()[:16]


def is_learnable(turn: Turn) -> TypeGuard[UserTurn]:
    return (
        isinstance(turn, UserTurn) and bool(turn.text.strip()) and len(turn.text) <= MAX_CHARACTERS
    )


def context_of(prompt: BotTurn) -> str:
    """What the bot did, whichever variant of a response it chose."""
    return prompt.requested_slot or " ".join(sorted({*prompt.actions})) or _wording(prompt.text)


def _wording(text: str) -> str:
    text = _ADDRESS.sub("@", text)
    zeroed, digits = _DIGIT.subn("0", text)
    return normal_form(zeroed if digits >= _LONG_NUMBER else text) or text.strip()
