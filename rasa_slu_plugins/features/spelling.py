"""A message as a careful writer would have typed it, which is what an encoder can read."""

import unicodedata
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache

import regex

from rasa_slu_plugins.data.sentence import Sentence, Token
from rasa_slu_plugins.data.text import folded, undecorated
from rasa_slu_plugins.features.lookup import Lookup

_EMOJI = regex.compile(r"(?=\p{So})\X")


class Speller:
    """Names emoji, writes out chat spellings, and corrects typos of the bot's own words."""

    def __init__(
        self, words: Iterable[str], chat: Mapping[str, str], is_word: Callable[[str], bool]
    ) -> None:
        self.words, self.chat, self._is_word = Lookup(sorted(words)), dict(chat), is_word
        self._spelling = lru_cache(maxsize=8192)(self._find_spelling)

    def __call__(self, sentence: Sentence) -> Sentence:
        """The same tokens, in a text of their new spellings."""
        words = [self._spelling(t.text) if t.text == t.word else t.text for t in sentence.tokens]
        if all(word == token.text for word, token in zip(words, sentence.tokens, strict=True)):
            return sentence
        text, tokens, position = "", [], 0
        for word, token in zip(words, sentence.tokens, strict=True):
            text += sentence.text[position : token.start]
            whole = word if token.text == token.word else token.word
            tokens.append(Token(word.strip(), len(text), len(text) + len(word), whole.strip()))
            text, position = text + word, token.end
        return Sentence(text + sentence.text[position:], tokens)

    def knows(self, word: str) -> bool:
        return folded(word) in self.words or self._is_word(word)

    def _find_spelling(self, word: str) -> str:
        if _EMOJI.search(word):  # Encoders read every emoji as one unknown subword.
            return _EMOJI.sub(_name, undecorated(word))
        if folded(word) in self.chat:
            return self.chat[folded(word)]
        if not word.isalpha() or self.knows(word):
            return word
        near = [spelling for typos, spelling in self.words.near(folded(word)) if typos == 1]
        # Letters are left out or swapped more often than added: "wher" is not "her" or "when".
        near = [each for each in near if Counter(folded(word)) <= Counter(each)] or near
        return near[0] if len(near) == 1 else word


def _name(emoji: regex.Match[str]) -> str:
    return f" {unicodedata.name(emoji[0][0], emoji[0]).lower()} "
