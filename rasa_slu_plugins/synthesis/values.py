"""Entity values: those that the bot's data names, their kinds, and new ones of those kinds."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from itertools import chain, pairwise
from random import Random

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.text import COMMAS
from rasa_slu_plugins.errors import ConfigError, choices
from rasa_slu_plugins.values.generators import ValueGenerator
from rasa_slu_plugins.values.inference import infer_kind
from rasa_slu_plugins.values.kinds import Kind

_INTERCHANGEABLE = ("place", "date", "time", "name")
_OPENNESS_POWER = 4
_LEAST_OPEN = 0.1
_LIST_SHARE = 0.08  # A type comes in lists if this share of its values has another right after.


class Values:
    def __init__(self, corpus: Corpus, chosen_kinds: Mapping[str, Kind]) -> None:
        mentions: dict[str, list[str]] = defaultdict(list)
        lists: Counter[str] = Counter()
        for turn in dict.fromkeys(corpus.messages()):
            for entity in turn.entities:
                mentions[entity.label.type].append(turn.value(entity))
            lists.update(
                first.label.type
                for first, second in pairwise(turn.entities)
                if first.label == second.label
                and len(turn.text[first.end : second.start].split()) < 2
            )
        for type_ in chosen_kinds.keys() - mentions.keys():
            raise ConfigError(
                f"kinds: no example has the entity '{type_}'. {choices(type_, mentions)}"
            )
        self.listable = {t for t, count in lists.items() if count >= _LIST_SHARE * len(mentions[t])}
        self.openness = _openness(mentions)
        self.seen = {type_: list(dict.fromkeys(values)) for type_, values in mentions.items()}
        self.synonyms = {type_: self._synonyms(type_, corpus) for type_ in self.seen}
        self.listed = {
            type_: [v for v in (*corpus.lookups.get(type_, ()), *self.synonyms[type_]) if v.strip()]
            for type_ in self.seen
        }
        self.kinds: dict[str, Kind] = {
            type_: chosen_kinds.get(type_)
            or infer_kind(
                type_,
                mentions[type_],
                corpus.regexes.get(type_, ()),
                corpus.lookups.get(type_, ()),
                corpus.language,
            )
            for type_ in sorted(mentions)
        }
        self._pooled = {type_: self._with_siblings(type_) for type_ in self.seen}
        self._generator = ValueGenerator(corpus.language)

    def pick(self, type_: str, rng: Random) -> str:
        """A value from the bot's examples, lookups or synonyms."""
        seen = self._pooled[type_]
        pools = [seen, self.listed[type_] or seen]
        return rng.choice(rng.choice(pools))

    def generate(self, type_: str, rng: Random) -> str | None:
        """A new value, if the type is of a kind that libraries know."""
        return self._generator.generate(self.kinds[type_], self.seen[type_], rng)

    def with_commas(self) -> list[str]:
        """The types whose values may hold a comma, as an address or a date does."""
        return sorted(
            type_
            for type_, seen in self.seen.items()
            if self.kinds[type_] in ("date", "datetime")
            or any(map(COMMAS.search, (*seen, *self.listed[type_])))
        )

    def _with_siblings(self, type_: str) -> list[str]:
        """Types of one kind that share a value share them all, so no city is always an origin."""
        own, kind = self.seen[type_], self.kinds[type_]
        alike = (values for other, values in self.seen.items() if self.kinds[other] == kind)
        siblings = [values for values in alike if kind in _INTERCHANGEABLE and {*own} & {*values}]
        return list(dict.fromkeys(chain(own, *siblings)))

    def _synonyms(self, type_: str, corpus: Corpus) -> list[str]:
        if not corpus.synonyms:
            return []
        values = (*self.seen[type_], *corpus.lookups.get(type_, ()))
        meanings = {corpus.synonyms.get(value, value).casefold() for value in values}
        return [v for v, meaning in corpus.synonyms.items() if meaning.casefold() in meanings]


def _openness(mentions: Mapping[str, Sequence[str]]) -> dict[str, float]:
    """How readily each type takes words never seen before: 1 for the type whose words vary most.

    A strange word is then a title sooner than a weekday.
    """
    variety = {}
    for type_, values in mentions.items():
        words = [
            word for value in values for word in value.casefold().split() if not word.isdigit()
        ]
        variety[type_] = len(set(words)) / max(1, len(words))
    most = max(variety.values(), default=0) or 1
    return {
        type_: max(_LEAST_OPEN, (share / most) ** _OPENNESS_POWER)
        for type_, share in variety.items()
    }
