"""What users reply when the bot asks for a value."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cached_property
from random import Random

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Label, UserTurn
from rasa_slu_plugins.languages import Language
from rasa_slu_plugins.synthesis.base import Augmenter
from rasa_slu_plugins.synthesis.templates import Part, filled
from rasa_slu_plugins.values.kinds import Kind

ANSWERS_PER_TYPE = 40
MAX_ANSWERS = 800
BARE = 0.3
GENERATED = 0.6
SEVERAL = 0.15  # Answers that give a further slot of the same form.
CORRECTIONS = 0.1
_TEMPLATES_OF = {"first_name": "name", "last_name": "name", "datetime": "date"}


def templates_of(kind: Kind, language: Language) -> list[str]:
    return language.answers.get(_TEMPLATES_OF.get(kind, kind), [])


class Answers(Augmenter):
    """Values alone and in sentences, several at once, and as corrections.

    They have no role or group, since their words name none. The question decides those.
    """

    def examples(self, rng: Random) -> Iterator[UserTurn]:
        asked = {
            (label.type, question.intent): question.labels
            for question in self.bot.questions
            for label in question.labels
            if label.type in self.bot.values.seen
        }
        count = min(ANSWERS_PER_TYPE, MAX_ANSWERS // max(1, len(asked)) + 1)
        for (type_, intent), labels in asked.items():
            own = Random(f"{rng.random()} {type_}")
            for _ in range(count):
                parts = self._answer(type_, labels, own)
                others = [t for t in self._form_mates.get(type_, ()) if (t, intent) in asked]
                if others and own.random() < SEVERAL:
                    joiner = own.choice(self.bot.language.joiners or [", "])
                    parts += [(joiner, None), *self._answer(own.choice(others), (), own)]
                yield UserTurn.from_parts(parts, intent)
                if self.bot.language.corrections and own.random() < CORRECTIONS:
                    yield self._correction(type_, own)

    def _answer(self, type_: str, beside: Sequence[Label], rng: Random) -> list[Part]:
        kinds, answers = self.bot.values.kinds, self.bot.language.answers
        value = [self._value(type_, rng)]
        surnames = [label.type for label in beside if kinds.get(label.type) == "last_name"]
        if kinds[type_] == "first_name" and surnames:
            value += [(" ", None), self._value(surnames[0], rng)]
        if rng.random() < BARE or not answers:
            return value
        own = templates_of(kinds[type_], self.bot.language)
        # "from {}" would mislabel a destination.
        is_safe = own and type_ not in self._told_apart_by_words
        templates = own if own and is_safe and rng.random() < 0.6 else answers["any"]
        template = rng.choice(templates)
        # "{} people" would teach another boundary than the bot's own "[4 people]".
        follows = normal_form(template.partition("}")[2]).partition(" ")[0]
        return value if follows in self._last_words[type_] else filled(template, {"": value})

    def _correction(self, type_: str, rng: Random) -> UserTurn:
        """It teaches only the tags, because a bot may have an intent of its own for this."""
        old, _ = self._value(type_, rng)
        fields: dict[str, list[Part]] = {"old": [(old, None)], "new": [self._value(type_, rng)]}
        return UserTurn.from_parts(filled(rng.choice(self.bot.language.corrections), fields), None)

    def _value(self, type_: str, rng: Random) -> Part:
        values = self.bot.values
        text = values.pick(type_, rng)
        if rng.random() < GENERATED:
            is_open = values.kinds[type_] == "text" and rng.random() < values.openness[type_]
            text = (
                self.bot.words.value_like(text, rng)
                if is_open
                else values.generate(type_, rng) or text
            )
        return text.lower() if rng.random() < 0.3 else text, Label(type_)

    @cached_property
    def _last_words(self) -> dict[str, set[str]]:
        return {
            type_: {word for value in seen for word in normal_form(value).split()[1:][-1:]}
            for type_, seen in self.bot.values.seen.items()
        }

    @cached_property
    def _forms(self) -> list[set[str]]:
        forms = self.bot.corpus.flows.forms.values() if self.bot.corpus.flows else ()
        return [{label.type for slot in form for label in slot.entities} for form in forms]

    @cached_property
    def _form_mates(self) -> dict[str, list[str]]:
        """By type, the other types that its forms ask for."""
        return {
            type_: sorted({t for form in self._forms if type_ in form for t in form} - {type_})
            for type_ in self.bot.values.seen
        }

    @cached_property
    def _told_apart_by_words(self) -> set[str]:
        """Types with roles, and those that share a form with another of their kind."""
        kinds = self.bot.values.kinds
        labels = {e.label for turn in self.bot.corpus.messages() for e in turn.entities}
        types = {label.type for label in labels if label.role}
        for form in self._forms:
            counts = Counter(kinds.get(type_) for type_ in form)
            types |= {type_ for type_ in form if counts[kinds.get(type_)] > 1}
        return types
