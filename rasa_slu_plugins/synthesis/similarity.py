"""Which of a bot's own examples a text is most like."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property

import numpy as np

from rasa_slu_plugins.data.sentence import Floats
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import UserTurn

Encoder = Callable[[Sequence[str]], Floats]  # Gives vectors of length one.

_PER_INTENT = 200


class NearestExamples:
    def __init__(self, examples: Mapping[str, Sequence[UserTurn]], encode: Encoder) -> None:
        self._encode = encode
        self._turns = [turn for turns in examples.values() for turn in turns[:_PER_INTENT]]
        self._wordings = {normal_form(t.text) for turns in examples.values() for t in turns}

    def unclaimed(
        self, texts: Sequence[str], limit: float, ignoring: Sequence[str | None] = ()
    ) -> list[str]:
        """The texts less those that the bot's own examples speak for.

        Those are the examples' own wordings, and any text whose nearest example is at least
        `limit` similar, unless that is of an intent in `ignoring`.
        """
        new = [text for text in dict.fromkeys(texts) if normal_form(text) not in self._wordings]
        if not (new and self._turns):
            return new
        similarity = self._encode(new) @ self._vectors.T
        nearest = zip(new, similarity.argmax(axis=1), similarity.max(axis=1), strict=True)
        return [
            text
            for text, index, cosine in nearest
            if cosine < limit or self._turns[index].intent in ignoring
        ]

    @cached_property
    def _vectors(self) -> Floats:
        return self._encode([turn.text for turn in self._turns])


def by_characters(texts: Sequence[str]) -> Floats:
    """An `Encoder` for embedders that have no sentence vector."""
    from sklearn.feature_extraction.text import HashingVectorizer

    hashing = HashingVectorizer(analyzer="char_wb", ngram_range=(3, 4), n_features=1024)
    vectors: Floats = hashing.transform(map(normal_form, texts)).astype(np.float32).toarray()
    return vectors
