"""Values that are marked in one example, and not in another of the same intent."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.features.lookup import Lookup
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding
from rasa_slu_plugins.tools.training_examples import Example

_SHORT_WORD = 3


class _Mention(NamedTuple):
    value: str
    next_word: list[str]  # Empty at the end.
    example: Example
    type: str = ""


def _find(bot: Bot) -> Iterator[Finding]:
    by_intent: dict[str | None, list[Example]] = defaultdict(list)
    for example in bot.examples:
        by_intent[example.intent].append(example)
    for examples in by_intent.values():
        yield from _within(examples, bot)


def _within(examples: Sequence[Example], bot: Bot) -> Iterator[Finding]:
    marked: dict[str, list[_Mention]] = defaultdict(list)  # By value, like the next.
    unmarked: dict[str, list[_Mention]] = defaultdict(list)
    for example in examples:
        for mention in _marked(example):
            marked[mention.value].append(mention)
    values = Lookup.of(marked)
    for example in examples:
        for mention in _unmarked(example, values):
            unmarked[mention.value].append(mention)
    for value, mentions in unmarked.items():
        # A word that mostly goes unmarked has another meaning too.
        if len(mentions) > len(marked[value]):
            continue
        pairs = [
            (m, lacking) for m in marked[value] for lacking in mentions if _agree(m, lacking, bot)
        ]
        if pairs:
            model = pairs[0][0]
            yield Finding(
                f"'{value}' is marked as '{model.type}' in {model.example.place}, but not here:",
                list(dict.fromkeys(lacking.example for _, lacking in pairs)),
            )


def _agree(marked: _Mention, unmarked: _Mention, bot: Bot) -> bool:
    """A number or a short word means little alone: "3 nights" says nothing of "3 rooms"."""
    is_short = marked.value.isascii() and len(marked.value) <= _SHORT_WORD
    is_number = bot.data.values.kinds.get(marked.type) in ("number", "ordinal")
    return marked.next_word == unmarked.next_word or not (is_short or is_number)


def _marked(example: Example) -> Iterator[_Mention]:
    for (text, label), (after, _) in pairwise(example.turn.parts()):
        if label:
            yield _Mention(normal_form(text), normal_form(after).split()[:1], example, label.type)


def _unmarked(example: Example, values: Lookup) -> Iterator[_Mention]:
    for text, label in example.turn.parts():
        words, start = [] if label else normal_form(text).split(), 0
        while start < len(words):
            end = start + values.longest_match(words, start)
            if start < end:
                yield _Mention(" ".join(words[start:end]), words[end : end + 1], example)
            start = max(end, start + 1)


UNMARKED_VALUES = Check(
    "unmarked_values",
    "A value that is marked here and not there",
    "An unmarked value teaches the model to miss it. Mark it, unless it means something else "
    "there.",
    _find,
)
