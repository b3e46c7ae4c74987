"""All of the network's inputs, for training and for prediction alike."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from pathlib import Path

import numpy as np

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.data.turns import BotTurn, History
from rasa_slu_plugins.embedders.base import Embedder
from rasa_slu_plugins.features.lexical import lexical_arrays, lexical_features
from rasa_slu_plugins.features.memory import bot_features, memory_arrays, result_row
from rasa_slu_plugins.features.patterns import Patterns
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.vocabulary import Bag, Vocabulary, bag_arrays

EMBEDDER_PREFIX = "embedder_"
SENTENCE_VECTOR = EMBEDDER_PREFIX + "sentence"
_FILE = "features.json"


@dataclass(frozen=True)
class Featurizer:
    embedder: Embedder
    patterns: Patterns
    lexical_vocabulary: Vocabulary
    bot_vocabulary: Vocabulary
    dense_width: int
    # The columns of `LexicalFeatures.matches`, if the backbone reads them.
    matches: Sequence[str] | None = None

    @classmethod
    def fit(
        cls,
        embedder: Embedder,
        patterns: Patterns,
        sentences: Sequence[Sentence],
        bot_turns: Iterable[BotTurn],
        for_lexical_backbone: bool = False,
    ) -> "Featurizer":
        rows = (row for sentence in sentences for row in lexical_features(sentence, patterns))
        # A pattern may match no example, but only the values that are swapped in.
        seen = Vocabulary.fit(rows)
        lexical_vocabulary = Vocabulary([*dict.fromkeys([*patterns.features(), *seen.features])])
        dense = sentences[0].dense
        dense_width = 0 if dense is None else dense.shape[1]
        bot_vocabulary = Vocabulary.fit(map(bot_features, bot_turns))
        # One column stays empty in a bot with no patterns, because a graph's inputs cannot be.
        matches = (patterns.features() or [""]) if for_lexical_backbone else None
        return cls(embedder, patterns, lexical_vocabulary, bot_vocabulary, dense_width, matches)

    def message(self, sentence: Sentence) -> Arrays:
        rows = lexical_features(sentence, self.patterns)
        bags = [self.lexical_vocabulary.bag(row) for row in rows]
        arrays = {EMBEDDER_PREFIX + name: a for name, a in self.embedder.arrays(sentence).items()}
        # Saved graphs know the lexical features by the name "hint".
        arrays |= {"mask": np.ones(len(bags), np.float32), **bag_arrays("hint", bags)}
        if self.matches:
            arrays |= lexical_arrays(sentence, rows, self.matches)
        if self.dense_width:
            absent = np.zeros((len(bags), self.dense_width), np.float32)
            arrays["dense"] = absent if sentence.dense is None else sentence.dense
        return arrays

    def has_sentence_vectors(self) -> bool:
        return SENTENCE_VECTOR in self.message(split_at_spaces("a"))

    @cached_property
    def bot(self) -> Callable[[BotTurn], Bag]:
        """Cached, because a bot's turn stays in the history of many messages."""
        return lru_cache(maxsize=8192)(lambda turn: self.bot_vocabulary.bag(bot_features(turn)))

    def memory(self, history: History, labels: Labels) -> Arrays:
        results = [result_row(exchange.user, labels) for exchange in reversed(history)]
        bots = [self.bot(exchange.bot) for exchange in reversed(history)]
        return memory_arrays(results, bots, labels)

    def save(self, folder: Path) -> None:
        (folder / "embedder").mkdir(exist_ok=True)
        self.embedder.save(folder / "embedder")
        state = {
            "lookups": self.patterns.lookups,
            "regexes": self.patterns.regexes,
            "hints": self.lexical_vocabulary.features,
            "bot": self.bot_vocabulary.features,
            "dense_width": self.dense_width,
            "matches": self.matches,
        }
        (folder / _FILE).write_text(json.dumps(state), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, embedder: Embedder) -> "Featurizer":
        state = json.loads((folder / _FILE).read_bytes())
        embedder.load(folder / "embedder")
        return cls(
            embedder,
            Patterns(state["lookups"], state["regexes"]),
            Vocabulary(state["hints"]),
            Vocabulary(state["bot"]),
            state["dense_width"],
            state.get("matches"),
        )
