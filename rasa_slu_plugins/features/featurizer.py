"""All of the network's inputs, for training and for prediction alike."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict, dataclass, field, replace
from functools import cached_property, lru_cache
from pathlib import Path
from typing import NamedTuple

import numpy as np

from rasa_slu_plugins.data.labels import Labels
from rasa_slu_plugins.data.sentence import Sentence, split_at_spaces
from rasa_slu_plugins.data.tokenization import Tokenization
from rasa_slu_plugins.data.turns import BotTurn, History
from rasa_slu_plugins.embedders.base import FOR_HEADS, TOKEN_VECTORS, Embedder
from rasa_slu_plugins.features.lexical import lexical_arrays, lexical_features
from rasa_slu_plugins.features.lookup import Format1Lookup, Lookup
from rasa_slu_plugins.features.memory import bot_features, memory_arrays, result_row
from rasa_slu_plugins.features.patterns import Match, Patterns
from rasa_slu_plugins.features.spelling import Speller
from rasa_slu_plugins.runtime.arrays import Arrays
from rasa_slu_plugins.runtime.vocabulary import Bag, Vocabulary, bag_arrays

EMBEDDER_PREFIX = "embedder_"
SENTENCE_VECTOR = EMBEDDER_PREFIX + "sentence"
_FILE = "features.json"


class Reading(NamedTuple):
    arrays: Arrays
    matches: Sequence[Match]


@dataclass(frozen=True)
class Featurizer:
    embedder: Embedder
    patterns: Patterns
    tokenization: Tokenization = field(default_factory=Tokenization)
    speller: Speller | None = None
    lexical_vocabulary: Vocabulary = field(default_factory=lambda: Vocabulary([]))
    bot_vocabulary: Vocabulary = field(default_factory=lambda: Vocabulary([]))
    dense_width: int = 0
    # The columns of `LexicalFeatures.matches`, if the backbone reads them.
    match_columns: Sequence[str] | None = None

    def fitted(
        self, sentences: Sequence[Sentence], bot_turns: Iterable[BotTurn], is_lexical: bool = False
    ) -> "Featurizer":
        """With the vocabularies of this data. `is_lexical` is for a backbone that asks."""
        rows = (row for s in sentences for row in lexical_features(s, self.patterns.matches(s)))
        # A pattern may match no example, but only the values that are swapped in.
        features = [*self.patterns.features(), *Vocabulary.fit(rows).features]
        dense = sentences[0].dense
        return replace(
            self,
            lexical_vocabulary=Vocabulary([*dict.fromkeys(features)]),
            bot_vocabulary=Vocabulary.fit(map(bot_features, bot_turns)),
            dense_width=0 if dense is None else dense.shape[1],
            # One column stays empty in a bot with no patterns, since a graph's inputs cannot be.
            match_columns=(self.patterns.features() or [""]) if is_lexical else None,
        )

    def read(self, sentence: Sentence) -> Reading:
        """The sentence must have been through `tokenization`."""
        spelt = self.speller(sentence) if self.speller else sentence
        matches = self.patterns.matches(sentence, [token.text for token in spelt.tokens])
        rows = lexical_features(sentence, matches)
        bags = [self.lexical_vocabulary.bag(row) for row in rows]
        arrays = {
            name if name in FOR_HEADS else EMBEDDER_PREFIX + name: array
            for name, array in self.embedder.arrays(spelt).items()
        }
        # Saved graphs know the lexical features by the name "hint".
        arrays |= {"mask": np.ones(len(bags), np.float32), **bag_arrays("hint", bags)}
        if self.match_columns:
            arrays |= lexical_arrays(sentence, rows, self.match_columns)
        if self.dense_width:
            absent = np.zeros((len(bags), self.dense_width), np.float32)
            arrays["dense"] = absent if sentence.dense is None else sentence.dense
        return Reading(arrays, matches)

    def message(self, sentence: Sentence) -> Arrays:
        return self.read(sentence).arrays

    def messages(self, sentences: Sequence[Sentence], exact: bool) -> list[Arrays]:
        """Faster than `message` for each. Unless `exact`, faster still and nearly the same."""
        spelt = [*map(self.speller, sentences)] if self.speller else sentences
        with self.embedder.batched(spelt, exact):
            return [*map(self.message, sentences)]

    def has_sentence_vectors(self) -> bool:
        return SENTENCE_VECTOR in self.message(split_at_spaces("a"))

    def has_token_vectors(self) -> bool:
        return TOKEN_VECTORS in self.message(split_at_spaces("a"))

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
            "lookup_entries": {name: each.entries for name, each in self.patterns.lookups.items()},
            "regexes": self.patterns.regexes,
            "kinds": self.patterns.kinds,
            "tokenization": asdict(self.tokenization),
            "spelling": self.speller and [self.speller.words.entries, self.speller.chat],
            "hints": self.lexical_vocabulary.features,
            "bot": self.bot_vocabulary.features,
            "dense_width": self.dense_width,
            "match_columns": self.match_columns,
        }
        (folder / _FILE).write_text(json.dumps(state), encoding="utf-8")

    @classmethod
    def load(cls, folder: Path, embedder: Embedder) -> "Featurizer":
        """Whatever an earlier format lacks is switched off, so its inputs stay as they were."""
        state = json.loads((folder / _FILE).read_bytes())
        embedder.load(folder / "embedder")
        lookups = {name: Lookup(each) for name, each in state.get("lookup_entries", {}).items()}
        lookups |= {name: Format1Lookup(each) for name, each in state.get("lookups", {}).items()}
        spelling = state.get("spelling")
        return cls(
            embedder,
            Patterns(lookups, state["regexes"], state.get("kinds", {})),
            Tokenization(**state.get("tokenization", {})),
            Speller(spelling[0], spelling[1], embedder.knows) if spelling else None,
            Vocabulary(state["hints"]),
            Vocabulary(state["bot"]),
            state["dense_width"],
            state.get("match_columns"),
        )
