"""The questions that a bot asks for values, and the intents under which users answer them."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from rasa_slu_plugins.data.flows import Act, BotFlows, FormSlot, Say
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Label, UserTurn

_SHORT_ANSWER = 0.4  # The least share of an answer's letters that its values take.
_MOSTLY = 0.8
_OFTEN = 0.3


class Question(NamedTuple):
    labels: tuple[Label, ...]  # What is asked for.
    intent: str  # The intent of an answer.


def value_share(turn: UserTurn) -> float:
    """How much of the message is entity values: 1 for a bare value."""
    inside = sum(len(normal_form(turn.value(entity))) for entity in turn.entities)
    return inside / max(1, len(normal_form(turn.text)))


class Questions:
    def __init__(self, flows: BotFlows | None, examples: Mapping[str, Sequence[UserTurn]]) -> None:
        self._examples = examples
        self._mentions: Counter[tuple[str, str]] = Counter()  # By intent and type.
        self._bare: Counter[tuple[str, str]] = Counter()
        for intent, turns in examples.items():
            for turn in turns:
                self._mentions.update((intent, e.label.type) for e in turn.entities)
                if len(turn.entities) == 1 and value_share(turn) == 1:
                    self._bare[intent, turn.entities[0].label.type] += 1
        # The intents that give a value and say nothing else.
        self._informing = Counter(intent for intent, _ in self._bare.elements())
        self._informing.update(intent for intent in examples if intent == "inform")

        slots = [slot for form in flows.forms.values() for slot in form] if flows else []
        self.by_slot = {slot: question for slot in slots if (question := self._of_slot(slot))}
        self.by_action: dict[str, list[Question]] = {}
        for action, say in dict.fromkeys(_replies(flows)) if flows else ():
            if question := self._of_step(say):
                self.by_action.setdefault(action, []).append(question)

    def __iter__(self) -> Iterator[Question]:
        in_stories = (question for each in self.by_action.values() for question in each)
        return iter(dict.fromkeys([*self.by_slot.values(), *in_stories]))

    def _of_slot(self, slot: FormSlot) -> Question | None:
        """The intent is the one under which the bot's own data gives such values."""
        types = [label.type for label in slot.entities]
        allowed = [
            intent
            for intent in slot.intents or self._examples
            if intent in self._examples and intent not in slot.not_intents
        ]

        def rank(intent: str) -> tuple[int, int, int]:
            bare = sum(self._bare[intent, type_] for type_ in types)
            return bare, self._informing[intent], sum(self._mentions[intent, t] for t in types)

        best = max(allowed, key=rank, default=None)
        is_choice = slot.choices and not (types or slot.free_text)
        if best is None or is_choice or not (slot.intents or any(rank(best))):
            return None
        return Question(slot.entities, best)

    def _of_step(self, say: Say) -> Question | None:
        """Outside forms, a story step that only gives a value is an answer as well."""
        if say.entities:
            return Question(say.entities, say.intent) if say.intent in self._informing else None
        turns = self._examples.get(say.intent, ())
        with_value = sum(bool(turn.entities) for turn in turns)
        short = sum(value_share(turn) >= _SHORT_ANSWER for turn in turns)
        if not turns or with_value < _MOSTLY * len(turns) or short < _OFTEN * len(turns):
            return None
        labels = (Label(entity.label.type) for turn in turns for entity in turn.entities)
        return Question(tuple(dict.fromkeys(labels)), say.intent)


def _replies(flows: BotFlows) -> Iterator[tuple[str, Say]]:
    """Each action with what a user says right after it, in a story or by a button."""
    for fragment in flows.fragments:
        for step, following in pairwise(fragment.steps):
            if isinstance(step, Act) and isinstance(following, Say):
                yield step.action, following
    for response, says in flows.buttons.items():
        yield from ((response, say) for say in says)
