"""Conversations played along the bot's stories, rules and forms."""

import logging
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import takewhile
from random import Random

from rasa_slu_plugins.data.flows import (
    Act,
    BotFlows,
    EndForm,
    FormSlot,
    Fragment,
    Request,
    Say,
    Step,
)
from rasa_slu_plugins.data.turns import (
    FALLBACK_INTENT,
    BotTurn,
    Entity,
    History,
    Turn,
    UserTurn,
    extend,
)
from rasa_slu_plugins.synthesis.answers import Answers

logger = logging.getLogger(__name__)

# Walks are drawn and not enumerated, so cycles and thousands of `or` paths cost no more.
MIN_WALKS = 400
MAX_WALKS = 3000
MAX_FRAGMENTS = 30
INTERRUPTION = 0.12


@dataclass(frozen=True)
class DialogueContext:
    """A moment at which the user speaks."""

    history: History
    expected: tuple[str, ...] = ()  # The intents that the bot's data has next.
    question: FormSlot | None = None


class Walker:
    def __init__(
        self,
        flows: BotFlows,
        examples: Mapping[str, Sequence[UserTurn]],
        answers: Answers,
        max_history: int,
        rng: Random,
    ) -> None:
        self._forms, self._examples, self._answers = flows.forms, examples, answers
        self._max_history, self._rng = max_history, rng
        self._openings: list[Fragment] = []
        self._sequels: dict[int, list[Fragment]] = defaultdict(list)
        self._submissions: dict[str, Sequence[Step]] = {}
        for fragment in flows.fragments:
            for entry in fragment.entries:
                self._sequels[entry].append(fragment)
            if fragment.during_form and fragment.steps[:2] == (
                Act(fragment.during_form),
                EndForm(),
            ):
                self._submissions.setdefault(fragment.during_form, fragment.steps)
            elif not fragment.entries:
                self._openings.append(fragment)
        self._asides = [f.steps for f in self._openings if self._is_aside(f)]
        # A custom action may start a form that no story shows.
        self._openings += [Fragment((Act(form),)) for form in self._forms]

        self._contexts: list[DialogueContext] = []
        self._history: History = ()
        self._form: str | None = None
        self._unasked: list[FormSlot] = []
        self._question: FormSlot | None = None

    def contexts(self) -> list[DialogueContext]:
        if not self._openings:
            return []
        walks = min(MAX_WALKS, max(MIN_WALKS, 4 * len(self._openings)))
        logger.info(
            "Drawing %d conversations from the stories, rules and forms. Each follows a story "
            "through at most %d checkpoints and `or` steps.",
            walks,
            MAX_FRAGMENTS,
        )
        for walk in range(walks):
            self._history, self._form, self._question = (), None, None
            topics = self._rng.choices(self._openings, k=self._rng.randint(0, 2))
            topics.append(self._openings[walk % len(self._openings)])
            for opening in topics:
                self._play(list(self._path(opening)))
                self._finish_form()
            if not self._question:
                self._contexts.append(DialogueContext(self._history))
        return [context for context in self._contexts if context.history]

    def _path(self, fragment: Fragment) -> Iterator[Step]:
        if fragment.during_form:
            yield Act(fragment.during_form)
        for _ in range(MAX_FRAGMENTS):
            yield from fragment.steps
            sequels = [sequel for exit_ in fragment.exits for sequel in self._sequels[exit_]]
            if not sequels:
                return
            fragment = self._rng.choice(sequels)

    def _play(self, steps: Sequence[Step]) -> None:
        for position, step in enumerate(steps):
            if isinstance(step, Say):
                self._say(step, follows_on=position > 0)
            elif isinstance(step, EndForm):
                self._form = self._question = None
            elif isinstance(step, Act) and step.action in self._forms:
                outcome = takewhile(lambda s: not isinstance(s, Say | Act), steps[position + 1 :])
                self._run_form(step.action, list(outcome))
            elif isinstance(step, Act):
                self._add(BotTurn((step.action,)))

    def _say(self, say: Say, follows_on: bool) -> None:
        question, self._question = self._question, None
        actions = self._history[-1].bot.actions if self._history else ()
        if not question and not self._form and follows_on and actions:
            question = self._answers.question_behind(say, actions[-1])
        if question and any(say.intent == answer.intent for answer in self._answers.to(question)):
            self._answer(question)
            return
        if follows_on and not question and self._rng.random() < INTERRUPTION:
            self._interrupt(only=FALLBACK_INTENT)
        if question:
            self._await_reply(question)
        else:
            self._contexts.append(DialogueContext(self._history, (say.intent,) * follows_on))
        self._add(self._example(say))

    def _run_form(self, form: str, outcome: Sequence[Step]) -> None:
        slots = self._forms[form]
        if form != self._form:
            # Some slots are filled by the opening message, or were in an earlier topic.
            self._form, self._unasked = form, [s for s in slots if self._rng.random() < 0.75]
        requested = [slot for slot in slots if Request(slot.name) in outcome]
        if requested and EndForm() not in outcome:
            self._unasked = list(slots[slots.index(requested[-1]) :])
        else:
            ends = EndForm() in outcome or not self._unasked
            for _ in range(len(self._unasked) if ends else self._rng.randrange(len(self._unasked))):
                self._answer(self._ask())
        if self._unasked:
            self._question = self._ask()
        else:
            self._add(BotTurn((form,)))

    def _ask(self) -> FormSlot:
        assert self._form is not None
        slot = self._unasked[0]
        actions = (self._form, slot.ask_action) if slot.ask_action else (self._form,)
        self._add(BotTurn(actions, requested_slot=slot.name))
        if self._rng.random() < INTERRUPTION:
            self._await_reply(slot)
            self._interrupt()
            if self._rng.random() < 0.7:
                self._add(BotTurn(actions, requested_slot=slot.name))
        return slot

    def _answer(self, slot: FormSlot) -> None:
        rng = self._rng
        answers = self._answers.to(slot)
        intents = self._answers.intents(slot)
        self._await_reply(slot)
        if answers:
            self._add(rng.choice(answers))
        else:
            self._add(self._example(Say(rng.choice(intents or slot.intents or ("inform",)))))
        self._unasked = [unasked for unasked in self._unasked if unasked != slot]

    def _await_reply(self, slot: FormSlot) -> None:
        self._contexts.append(DialogueContext(self._history, self._answers.intents(slot), slot))

    def _finish_form(self) -> None:
        if self._form and self._question and self._rng.random() < 0.85:
            self._answer(self._question)
            self._play(self._submissions.get(self._form, (Act(self._form), EndForm())))
        elif self._question:
            self._await_reply(self._question)
        self._form = None

    def _interrupt(self, only: str | None = None) -> None:
        asides = [steps for steps in self._asides if only is None or steps[0] == Say(only)]
        for step in self._rng.choice(asides or [()]):
            if isinstance(step, Say):
                self._add(self._example(step))
            elif isinstance(step, Act):
                self._add(BotTurn((step.action,)))

    def _is_aside(self, fragment: Fragment) -> bool:
        """One message and its reply, which can come between any two steps."""
        says = [step for step in fragment.steps if isinstance(step, Say)]
        starts_form = any(Act(form) in fragment.steps for form in self._forms)
        return len(says) == 1 and fragment.steps[0] == says[0] and not starts_form

    def _example(self, say: Say) -> UserTurn:
        if say.intent not in self._examples or say.intent == FALLBACK_INTENT:
            return UserTurn("", say.intent, tuple(Entity(0, 0, label) for label in say.entities))
        return self._rng.choice(self._examples[say.intent])

    def _add(self, turn: Turn) -> None:
        self._history = extend(self._history, turn)[-self._max_history :]
