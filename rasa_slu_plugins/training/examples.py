"""The examples that a trained network compares each message with."""

from collections import Counter
from collections.abc import Container

import torch

from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.features.featurizer import SENTENCE_VECTOR
from rasa_slu_plugins.model.resemblance import MAX_EXAMPLES
from rasa_slu_plugins.synthesis.curriculum import Lesson
from rasa_slu_plugins.training.course import Course

_OF_EACH_INTENT = 16  # These come first; the rest keep the data's own proportions.
_DOUBT_IF_PRETRAINED = 0.5  # Such a network has never been corrected on these labels.


def show_examples(course: Course, withheld: Container[UserTurn] = ()) -> None:
    network, curriculum, rng = course.network, course.curriculum, course.rng
    if not network.resemblance:
        return
    turns = [turn for turn in curriculum.exemplars() if turn not in withheld]
    lessons = curriculum.names() + [Lesson(t, (), t) for t in rng.sample(turns, len(turns))]
    counts: Counter[str | None] = Counter()

    def rank(lesson: Lesson) -> int:
        counts[lesson.turn.intent] += 1
        return min(counts[lesson.turn.intent], _OF_EACH_INTENT + 1)

    batches = list(course.batcher.batches(sorted(lessons, key=rank)[:MAX_EXAMPLES], size=32))
    network.resemblance.fit(
        torch.cat([batch.inputs[SENTENCE_VECTOR] for batch in batches]),
        torch.cat([batch.targets["intent"] for batch in batches]),
        network.intent_parts,
        trust=1 - _share_in_context(course),
        least_doubt=_DOUBT_IF_PRETRAINED if course.options.pretrained else 0,
    )


def _share_in_context(course: Course) -> float:
    """Of the messages as given. Their text alone, which is all that is compared, may mislead."""
    lessons = course.curriculum.plain() if course.network.history else []
    return sum(bool(lesson.history) for lesson in lessons) / max(1, len(lessons))
