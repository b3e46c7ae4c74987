"""What a user may reply when the bot asks for one value."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from random import Random

from rasa_slu_plugins.data.flows import BotFlows, FormSlot, Say
from rasa_slu_plugins.data.sentence import letters_and_digits
from rasa_slu_plugins.data.turns import Label, UserTurn
from rasa_slu_plugins.synthesis.values import Values, Words

ANSWERS_PER_KIND = 40
_SHORT_ANSWER = 0.4  # The least share of an answer's letters that its value takes.


def value_share(turn: UserTurn) -> float:
    """How much of the message is entity values: 1 for a bare value."""
    inside = sum(len(letters_and_digits(turn.value(entity))) for entity in turn.entities)
    return inside / max(1, len(letters_and_digits(turn.text)))


class Answers:
    def __init__(
        self,
        flows: BotFlows,
        examples: Mapping[str, Sequence[UserTurn]],
        values: Values,
        words: Words,
        rng: Random,
    ) -> None:
        self._examples, self._values, self._words, self._rng = examples, values, words, rng
        self._made: dict[FormSlot, list[UserTurn]] = {}
        self._by_text: dict[FormSlot, dict[str, list[UserTurn]]] = defaultdict(dict)
        self._short: dict[str, list[UserTurn]] = defaultdict(list)
        for turn in (turn for turns in examples.values() for turn in turns):
            if len(turn.entities) == 1 and value_share(turn) >= _SHORT_ANSWER:
                self._short[turn.entities[0].label.type].append(turn)
        bare = (t.intent for turns in self._short.values() for t in turns if value_share(t) == 1)
        self._informing = Counter(intent for intent in bare if intent)
        if "inform" in examples:
            self._informing["inform"] += 1
        self.keywords = self._keywords(flows)

    def question_behind(self, say: Say, action: str) -> FormSlot | None:
        """Outside forms, a story step that gives one value is an answer as well."""
        if len(say.entities) == 1 and say.intent in self._informing:
            return FormSlot(action, action, say.entities, intents=(say.intent,))
        return None

    def to(self, slot: FormSlot) -> list[UserTurn]:
        if slot not in self._made:
            self._made[slot] = self._make(slot)
            for answer in self._made[slot]:
                self._by_text[slot].setdefault(letters_and_digits(answer.text), []).append(answer)
        return self._made[slot]

    def intents(self, slot: FormSlot) -> tuple[str, ...]:
        """The intents of the replies that fill the slot."""
        return (*slot.choices, *dict.fromkeys(a.intent for a in self.to(slot) if a.intent))

    def would_answer(self, turn: UserTurn, slot: FormSlot) -> bool:
        """Whether an example reads as a reply to this question, under other labels than its own."""
        answers = self.to(slot)
        text = letters_and_digits(turn.text)
        if any(answer != turn for answer in self._by_text[slot].get(text, ())):
            return True
        if len(turn.entities) != 1:
            return False
        label = turn.entities[0].label
        is_reply = any(turn.intent == answer.intent for answer in answers)
        open_ended = value_share(turn) == 1 or (is_reply and self._is_plain(turn, slot))
        return open_ended and any(
            label != asked and self._values.alike(label.type, asked.type) for asked in slot.entities
        )

    def _make(self, slot: FormSlot) -> list[UserTurn]:
        rng = self._rng
        answers: list[UserTurn] = []
        labels = [label for label in slot.entities if label.type in self._values.seen]
        for label in labels:
            intent = self._intent(slot, label)
            if intent is None:
                continue
            for _ in range(ANSWERS_PER_KIND // len(labels)):
                value = self._values.pick(label.type, rng)
                if slot.free_text and rng.random() < 0.1:
                    value = self._free_text()
                answers.append(UserTurn.from_parts([(value, label)], intent))
            for turn in self._short[label.type]:
                if turn.intent == intent and turn.entities[0].label == label:
                    answers.append(turn)
                elif turn.intent == intent and self._is_plain(turn, slot):
                    answers.append(
                        replace(turn, entities=(turn.entities[0]._replace(label=label),))
                    )
        if slot.free_text and not (slot.entities or slot.choices):
            intent = self._intent(slot, None)
            answers += [UserTurn(self._free_text(), intent) for _ in range(4 * ANSWERS_PER_KIND)]
        return [answer for answer in answers if answer.intent is not None]

    def _is_plain(self, turn: UserTurn, slot: FormSlot) -> bool:
        """Its words name no role or group, so the question decides them."""
        label = turn.entities[0].label
        return label == Label(label.type) and any(label.type == e.type for e in slot.entities)

    def _intent(self, slot: FormSlot, label: Label | None) -> str | None:
        """The intent under which the bot's own data gives such values."""
        allowed = [
            intent
            for intent in slot.intents or self._examples
            if intent in self._examples and intent not in slot.not_intents
        ]
        short = self._short[label.type] if label else []
        bare = Counter(turn.intent for turn in short if value_share(turn) == 1)

        def rank(intent: str) -> tuple[float, ...]:
            mentions = sum(
                entity.label.type == label.type
                for turn in self._examples[intent]
                for entity in turn.entities
                if label
            )
            return bare[intent], self._informing[intent], mentions

        best = max(allowed, key=rank, default=None)
        return best if best is not None and (slot.intents or any(rank(best))) else None

    def _free_text(self) -> str:
        rng = self._rng
        if self.keywords and rng.random() < 0.4:
            words = [rng.choice(self.keywords).text]
        else:
            words = [self._words.unseen(rng) for _ in range(rng.randint(1, 3))]
        text = self._words.joiner.join(words)
        return text.title() if rng.random() < 0.5 else text

    def _keywords(self, flows: BotFlows) -> list[UserTurn]:
        """Words that name a request, such as "taxi", and may as well be a name or a title.

        Not those of intents that are often said in one word, or that interrupt a form.
        """
        exits = {intent for form in flows.forms.values() for s in form for intent in s.not_intents}
        for fragment in flows.fragments:
            if fragment.during_form:
                exits |= {step.intent for step in fragment.steps if isinstance(step, Say)}
        counts = {
            intent: Counter(letters_and_digits(w) for turn in turns for w in turn.text.split())
            for intent, turns in self._examples.items()
        }
        totals = Counter(word for words in counts.values() for word in words.elements())
        return [
            UserTurn(word, intent)
            for intent, turns in self._examples.items()
            if intent not in exits and 5 * sum(" " not in t.text for t in turns) <= len(turns)
            for word, count in counts[intent].items()
            if len(word) > 3 and count >= max(2, len(turns) / 5, 0.75 * totals[word])
        ]
