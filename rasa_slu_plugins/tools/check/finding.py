"""What a check reports."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.training_examples import Example


class Finding(NamedTuple):
    problem: str
    examples: Sequence[Example] = ()  # Where it shows.


class Check(NamedTuple):
    name: str
    title: str
    advice: str  # Why it hurts, and how to mend it.
    find: Callable[[Bot], Iterable[Finding]]


def listed(names: Iterable[str]) -> str:
    *others, last = (f"'{name}'" for name in names)
    return f"{', '.join(others)} and {last}" if others else last
