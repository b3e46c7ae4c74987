"""Conversations as the YAML that `story_yaml` reads."""

import json
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import yaml

from rasa_slu_plugins.components.story_yaml import MODEL_LABELLED
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Label, Turn, UserTurn
from rasa_slu_plugins.evaluation.frames import with_whole_replies

_HEADER = """\
# Model-labelled conversations, the least confident first. Correct each message's intent and
# entities, and delete the messages or stories that you do not want a model to learn. When you have
# checked a story, delete its `metadata` line: until then, scores on it come with a warning.
version: "3.1"

stories:
"""
_PLAIN_NAME = re.compile(r"[\w.-]+")


class Labelled(NamedTuple):
    """A message with the labels that a model gave it."""

    turn: UserTurn
    confidence: float
    id: str = ""  # The same each time that the message is read from its store.


@dataclass(frozen=True)
class Transcript:
    name: str
    turns: Sequence[Labelled | BotTurn]


def story_yaml(transcripts: Iterable[Transcript]) -> str:
    mark = f"  metadata: {{labels: {MODEL_LABELLED}}}"
    return _HEADER + "\n".join(_story(each.name, each.turns, mark) for each in transcripts)


def checked_story(dialogue: Dialogue) -> str:
    """An item of `stories`, for a conversation whose labels a person has checked."""
    return _story(dialogue.name, dialogue.turns)


def _story(name: str, turns: Iterable[Labelled | Turn], *metadata: str) -> str:
    steps = (f"    {line}" for turn in with_whole_replies(turns) for line in _steps(turn))
    lines = [f"- story: {_inline(name)}", *metadata, "  steps:", *steps]
    return "".join(f"  {line}\n" for line in lines)


def _steps(turn: Labelled | Turn) -> Iterator[str]:
    if isinstance(turn, Labelled):
        return _user(turn.turn, f"  # confidence {turn.confidence:.2f}")
    return _bot(turn) if isinstance(turn, BotTurn) else _user(turn)


def _bot(turn: BotTurn) -> Iterator[str]:
    yield from (f"- action: {_name(action)}" for action in dict.fromkeys(turn.actions))
    if turn.requested_slot:
        yield f"- slot_was_set: {_inline([{'requested_slot': turn.requested_slot}])}"
    if turn.text:
        yield f"- bot: {_inline(turn.text)}"


def _user(turn: UserTurn, comment: str = "") -> Iterator[str]:
    if not turn.text:
        yield f"- intent: {_name(turn.full_intent or '')}"
        if turn.entities:
            yield f"  entities: {_inline([entity.label.type for entity in turn.entities])}"
        return
    if _fits_markup(turn):
        yield "- user: |"  # In such a block a person may add any annotation without quoting it.
        yield "    " + "".join(_marked_up(text, label) for text, label in turn.parts())
    else:
        yield "- parts:"
        for text, label in turn.parts():
            if text:
                yield f"    - {_inline({'text': text} | _attributes(label) if label else text)}"
    yield f"  intent: {_name(turn.full_intent or '')}{comment}"


def _fits_markup(turn: UserTurn) -> bool:
    """Rasa's markup has no escapes, and a leading slash makes a button."""
    text, names = turn.text, (name for e in turn.entities for name in e.label if name)
    is_one_line = text.isprintable() and text == text.strip()
    return (
        is_one_line and not re.search(r"^/|[][]", text) and all(map(_PLAIN_NAME.fullmatch, names))
    )


def _marked_up(text: str, label: Label | None) -> str:
    if label is None:
        return text
    if label.role or label.group:
        return f"[{text}]{json.dumps(_attributes(label), ensure_ascii=False)}"
    return f"[{text}]({label.type})"


def _attributes(label: Label) -> dict[str, str]:
    return {key: name for key, name in zip(("entity", "role", "group"), label, strict=True) if name}


class _Dumper(yaml.SafeDumper):
    def represent_str(self, text: str) -> yaml.ScalarNode:
        # Only double quotes can hold any text on one line.
        style = None if _PLAIN_NAME.fullmatch(text) else '"'
        return self.represent_scalar("tag:yaml.org,2002:str", text, style)


_Dumper.add_representer(str, _Dumper.represent_str)


@cache  # A large export has the same few names in every story.
def _name(name: str) -> str:
    return _inline(name)


def _inline(value: Any) -> str:
    listed = yaml.dump(
        [value],  # Alone, a scalar would be followed by the end of a document.
        Dumper=_Dumper,
        default_flow_style=True,
        allow_unicode=True,
        sort_keys=False,
        width=sys.maxsize,
    )
    return listed.strip()[1:-1]
