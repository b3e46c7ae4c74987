"""Fitting the `Featurizer` to a bot."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from itertools import chain, islice

import regex

from rasa_slu_plugins import languages, plugins
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.privacy import RareWords
from rasa_slu_plugins.data.sentence import Analyser, Sentence
from rasa_slu_plugins.data.text import folded
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.features.lookup import Lookup
from rasa_slu_plugins.features.patterns import Patterns, compile_regex
from rasa_slu_plugins.features.spelling import Speller
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.values import Values
from rasa_slu_plugins.training.evidence import parts_of
from rasa_slu_plugins.values.recognisers import recognisers

_WORD = regex.compile(r"[\p{L}\p{M}]+")
_SPELT_LOOKUP_VALUES = 5000  # Of each lookup. Its other values are corrected after decoding.


def fit_patterns(corpus: Corpus, values: Values, options: Options) -> Patterns:
    regexes = {
        name: [_either_case(name, each, values, options.case_sensitive) for each in patterns]
        for name, patterns in corpus.regexes.items()
    }
    kinds = {part for kind in values.kinds.values() for part in parts_of(kind)}
    known = recognisers(corpus.language) if kinds and options.value_evidence else {}
    if "number" in kinds:  # Numbers inside dates and the like are to be left out.
        kinds |= {"date", "time", "phone"}
    return Patterns(
        {name: Lookup.of(elements) for name, elements in corpus.lookups.items()},
        regexes,
        {kind: pattern for kind, pattern in known.items() if kind in kinds},
    )


def fit_featurizer(
    unfitted: Featurizer,
    corpus: Corpus,
    sentences: Mapping[str, Sentence],
    options: Options,
    analyse: Analyser,
    rare: RareWords,
) -> Featurizer:
    """With its embedder fitted, and with a speller and vocabularies."""
    language, embedder = languages.load(corpus.language), unfitted.embedder
    phrases = list(dict.fromkeys(_phrases(language)))
    read = [
        *map(rare.blanked_in, sentences.values()),
        *map(unfitted.tokenization, analyse(phrases)),
    ]
    read = [sentence for sentence in read if sentence.tokens]
    speller = None
    if options.spelling:
        listed = (islice(values, _SPELT_LOOKUP_VALUES) for values in corpus.lookups.values())
        own = map(rare.removed_from, sentences)
        words = _words(chain(own, corpus.synonyms, *listed, phrases))
        speller = Speller(words, _chat_spellings(language, _words(sentences)), embedder.knows)
    # The speller asks the embedder which words it knows, so the embedder is fitted first.
    emoji_named = Speller((), {}, bool)
    embedder.fit([emoji_named(sentence) for sentence in read] if speller else read)
    bot_turns = dict.fromkeys(
        exchange.bot._replace(text=rare.removed_from(exchange.bot.text))
        for dialogue in corpus.dialogues
        for _, history in dialogue.messages(max_history=1)
        for exchange in history
    )
    is_lexical = plugins.find("backbone", options.backbone).cls.reads_lexical_features
    return replace(unfitted, speller=speller).fitted(read, bot_turns, is_lexical)


def _either_case(name: str, pattern: str, values: Values, case_sensitive: bool) -> str:
    """Users type codes in either case, so such a regex ignores it whatever the option says."""
    compile_regex(name, pattern)
    ignores_case = not case_sensitive or values.kinds.get(name) in ("code", "email")
    return f"(?i){pattern}" if ignores_case else pattern


def _phrases(language: languages.Language) -> Iterator[str]:
    """The words that augmenters put into most bots' messages."""
    yield from chain(*language.replies.values(), language.openers, language.closers)
    templates = chain(*language.answers.values(), language.follow_ups, language.negated_commands)
    yield from (template.format("").strip() for template in templates)


def _words(texts: Iterable[str]) -> set[str]:
    return {word for text in texts for word in _WORD.findall(folded(text))}


def _chat_spellings(language: languages.Language, own_words: set[str]) -> dict[str, str]:
    """From "2moro" to "tomorrow". One that may be a reply or a value is left to training."""
    replies = {text for texts in language.replies.values() for text in texts}
    return {
        variant: word
        for word, variants in language.chat_spelling.items()
        for variant in variants
        if len(variant) > 2 and variant not in own_words and variant not in replies
    }
