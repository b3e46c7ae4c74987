"""The words of users' conversations that a saved model must not hold."""

from collections import defaultdict
from dataclasses import replace
from itertools import chain

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.sentence import Sentence
from rasa_slu_plugins.data.text import normal_form

MIN_CONVERSATIONS = 3  # A word that fewer have may be somebody's name or number.


class RareWords:
    """Those that the bot's own files lack, and that only one or two conversations have."""

    def __init__(self, corpus: Corpus) -> None:
        found_in: dict[str, set[str]] = defaultdict(set)
        for dialogue in corpus.dialogues:
            for turn in dialogue.turns:
                for word in normal_form(turn.text).split():
                    found_in[word].add(dialogue.name)
        self._words = {word for word, names in found_in.items() if len(names) < MIN_CONVERSATIONS}
        own = chain(
            (turn.text for turn in corpus.examples), corpus.synonyms, *corpus.lookups.values()
        )
        for text in own if self._words else ():
            self._words.difference_update(normal_form(text).split())

    def are_in(self, text: str) -> bool:
        return bool(self._words) and not self._words.isdisjoint(normal_form(text).split())

    def removed_from(self, text: str) -> str:
        return " ".join(word for word in text.split() if not self.are_in(word))

    def blanked_in(self, sentence: Sentence) -> Sentence:
        """With a placeholder for each token that holds one."""
        tokens = [
            token._replace(text="x", word="x") if self.are_in(token.word) else token
            for token in sentence.tokens
        ]
        return replace(sentence, tokens=tokens)
