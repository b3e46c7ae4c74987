"""Turns, labels and figures as they are shown to a person."""

from collections.abc import Iterable, Iterator
from functools import reduce
from itertools import groupby
from typing import Any, TypeVar

from rasa_slu_plugins.data.turns import BotTurn, Label, UserTurn

Frame = dict[str, Any]
User = TypeVar("User")


def label_name(label: Label) -> str:
    return ".".join(filter(None, label))


def frame(turn: UserTurn, confidence: float | None = None) -> Frame:
    entities = [f"[{turn.value(entity)}]({label_name(entity.label)})" for entity in turn.entities]
    return {"intent": turn.full_intent, "confidence": confidence, "entities": entities}


def marked_up(turn: UserTurn) -> str:
    return "".join(f"[{t}]({label_name(label)})" if label else t for t, label in turn.parts())


def one_line(shown: Frame) -> str:
    confidence = "" if shown["confidence"] is None else f"{shown['confidence']:.2f}"
    return " ".join(filter(None, [shown["intent"], confidence, *shown["entities"]]))


def with_whole_replies(turns: Iterable[User | BotTurn]) -> Iterator[User | BotTurn]:
    """The turns, with all that the bot did between two messages as one."""
    for kind, group in groupby(turns, type):
        run: list[Any] = list(group)
        yield from [reduce(BotTurn.then, run)] if kind is BotTurn else run


def bot_line(turn: BotTurn) -> str:
    """What the bot said, or else what it did."""
    asks = f"(asks for {turn.requested_slot})" if turn.requested_slot else ""
    return " ".join(filter(None, [turn.text or ", ".join(dict.fromkeys(turn.actions)), asks]))


def user_line(turn: UserTurn) -> str:
    """What the user said, or else the button that they pressed."""
    return turn.text or (f"/{turn.full_intent}" if turn.intent else "")


def figure(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"
