"""Episodes: queries, and the support set from which they are to be answered."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from random import Random
from typing import NamedTuple

from rasa_slu_plugins.data.labels import DOMAIN_SEPARATOR, NONE_OF_THESE
from rasa_slu_plugins.data.turns import Label
from rasa_slu_plugins.synthesis.sampler import EpochSampler, TrainingExample

MAX_SHOTS = 4
MAX_WAYS = 20  # Labels that an episode offers beside those of its queries.
QUERY_SHARE = 3  # At most one sample in so many is a query at once, or too few could support it.
OFF_TOPIC_SHOTS = 3
FINAL_SHOTS = 30
FINAL_VARIATIONS = 4

ByLabel = dict[str | Label, list[TrainingExample]]


class Episode(NamedTuple):
    support: list[TrainingExample]
    queries: list[TrainingExample]


class Episodes:
    def __init__(self, sampler: EpochSampler, max_queries: int, rng: Random) -> None:
        self._sampler, self._max_queries, self._rng = sampler, max_queries, rng
        self._plain = _by_label(sampler.plain())
        self._names = _by_label(sampler.names())

    def epoch(self) -> list[Episode]:
        """Each sample is a query once, among others of its domain."""
        rng, samples = self._rng, self._sampler.epoch()
        varied = _by_label(self._rng.sample(samples, len(samples)))
        off_topic = varied.pop(NONE_OF_THESE, [])
        domains = defaultdict(list)
        for sample in rng.sample(samples, len(samples)):
            if (labels := _labels(sample)) and labels != [NONE_OF_THESE]:
                domains[_domain(labels[0])].append(sample)
        episodes = []
        for domain, own in domains.items():
            offered = [label for label in varied if _domain(label) == domain]
            size = min(self._max_queries, max(1, len(own) // QUERY_SHARE))
            for start in range(0, len(own), size):
                support, queries = self._episode(own[start : start + size], offered, varied)
                strange = self._some(off_topic, OFF_TOPIC_SHOTS + 1)
                shots, asked = strange[:OFF_TOPIC_SHOTS], strange[OFF_TOPIC_SHOTS:]
                episodes.append(Episode(support + shots, queries + asked))
        return rng.sample(episodes, len(episodes))

    def support(self) -> list[TrainingExample]:
        """The support set that the model keeps: examples, their variations and intents' names."""
        epochs = (self._sampler.epoch() for _ in range(FINAL_VARIATIONS))
        varied = _by_label(sample for epoch in epochs for sample in epoch)
        pools = [*self._plain.values(), *varied.values(), *self._names.values()]
        return [*{id(x): x for pool in pools for x in self._some(pool, FINAL_SHOTS)}.values()]

    def _episode(
        self, queries: list[TrainingExample], offered: Sequence[str | Label], varied: ByLabel
    ) -> Episode:
        sources, texts = {x.source for x in queries}, {x.turn.text for x in queries}
        wanted = [label for query in queries for label in _labels(query)]
        wanted += self._rng.sample(offered, min(MAX_WAYS, len(offered)))
        shots = self._rng.randint(1, MAX_SHOTS)
        support: ByLabel = defaultdict(list)
        for label in dict.fromkeys(wanted):
            plain = self._some(self._plain.get(label, []), 3 * MAX_SHOTS)
            # A label's only example can stand for it too, but in other words than the query's.
            candidates = [x for x in plain if x.source not in sources] or plain or varied[label]
            fresh = [x for x in candidates if x.turn.text not in texts]
            names = [x for x in self._names.get(label, []) if x.turn.text not in texts]
            for sample in [*fresh[: max(0, shots - len(support[label]))], *names]:
                for its_label in _labels(sample):
                    support[its_label].append(sample)
        return Episode(
            [*{id(sample): sample for pool in support.values() for sample in pool}.values()],
            [query for query in queries if all(support[label] for label in _labels(query))],
        )

    def _some(self, samples: Sequence[TrainingExample], most: int) -> list[TrainingExample]:
        return self._rng.sample(samples, min(most, len(samples)))


def _labels(sample: TrainingExample) -> list[str | Label]:
    intents = [] if sample.turn.intent is None else [sample.turn.intent]
    return [*intents, *dict.fromkeys(entity.label for entity in sample.turn.entities)]


def _by_label(samples: Iterable[TrainingExample]) -> ByLabel:
    by_label: ByLabel = defaultdict(list)
    for sample in samples:
        for label in _labels(sample):
            by_label[label].append(sample)
    return by_label


def _domain(label: str | Label) -> str:
    return (label if isinstance(label, str) else label.type).rpartition(DOMAIN_SEPARATOR)[0]
