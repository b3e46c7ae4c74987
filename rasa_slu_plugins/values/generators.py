"""New values of each kind, as people write them."""

from collections.abc import Sequence
from random import Random

from rasa_slu_plugins.languages import base_code
from rasa_slu_plugins.values import codes
from rasa_slu_plugins.values.kinds import Kind
from rasa_slu_plugins.values.proper_names import ProperNames, email
from rasa_slu_plugins.values.quantities import Quantities
from rasa_slu_plugins.values.rules import value_grammar

MOST_EXAMPLES = 50


class ValueGenerator:
    def __init__(self, language: str) -> None:
        code = base_code(language)
        self._grammar = value_grammar(code)
        self._quantities = Quantities(code)
        self._names = ProperNames(code)

    def generate(self, kind: Kind, examples: Sequence[str], rng: Random) -> str | None:
        """A value like `examples`, or None if nothing is known about the kind."""
        examples = examples[:MOST_EXAMPLES]
        like_examples = {
            "number": self._quantities.count,
            "amount": self._quantities.amount,
            "time": self._time,
            "ordinal": self._ordinal,
            "phone": codes.phone,
            "code": codes.code,
        }
        from_word_lists = {
            "name": self._names.name,
            "first_name": self._names.first_name,
            "last_name": self._names.last_name,
            "place": self._names.place,
            "email": email,
        }
        if kind in like_examples:
            return like_examples[kind](examples, rng)
        if kind in from_word_lists:
            return from_word_lists[kind](rng)
        return self._grammar.generate(kind, rng) if self._grammar.rules.get(kind) else None

    def _ordinal(self, examples: Sequence[str], rng: Random) -> str | None:
        if rng.random() < 0.3 or not self._grammar.rules.get("ordinal"):
            return str(rng.randint(1, 5))
        return self._grammar.generate("ordinal", rng)

    def _time(self, examples: Sequence[str], rng: Random) -> str:
        # A bare hour is a time only in bots whose examples say so.
        is_bare = examples and rng.choice(examples).isdigit() and rng.random() < 0.5
        return self._grammar.generate("hour" if is_bare else "time", rng)
