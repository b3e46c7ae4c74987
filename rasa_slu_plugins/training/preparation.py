"""A corpus reduced to what the chosen tasks can learn from."""

import logging
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.labels import align
from rasa_slu_plugins.data.sentence import MAX_CHARACTERS, Analyser, Sentence
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import Turn, UserTurn
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.options import Options

logger = logging.getLogger(__name__)

_NAMED_IN_A_WARNING = 5


def prepare(
    corpus: Corpus, options: Options, analyse: Analyser
) -> tuple[Corpus, dict[str, Sentence]]:
    """The corpus to train on, and the sentence of each distinct text in it."""

    def for_tasks(turn: Turn) -> Turn:
        if not isinstance(turn, UserTurn):
            return turn
        # Sub-intents have a head of their own.
        entities = turn.entities if options.entity_recognition else ()
        return replace(turn, entities=entities, sub_intent=None)

    corpus = replace(
        corpus,
        examples=[t for t in map(for_tasks, corpus.examples) if isinstance(t, UserTurn)],
        dialogues=[replace(d, turns=tuple(map(for_tasks, d.turns))) for d in corpus.dialogues],
    )
    if corpus.flows:
        corpus = replace(corpus, examples=_under_each_intent(corpus.examples))
    turns = list(dict.fromkeys(corpus.messages()))
    texts = list(dict.fromkeys(turn.text for turn in turns))
    if not texts:
        raise DataError("There is nothing to train on. Add NLU examples or `conversations`.")
    if len(longest := max(texts, key=len)) > MAX_CHARACTERS:
        raise DataError(
            f"The example that starts {longest[:60]!r} has {len(longest)} characters. "
            f"Shorten it to {MAX_CHARACTERS}, which is the most that a model reads."
        )
    return corpus, dict(zip(texts, analyse(texts), strict=True))


def _under_each_intent(examples: Sequence[UserTurn]) -> list[UserTurn]:
    """Where intents share a text, its case or its punctuation must not decide between them."""
    intents: dict[str, dict[str | None, None]] = defaultdict(dict)
    for turn in examples:
        intents[normal_form(turn.text)][turn.intent] = None
    shared = (replace(turn, intent=i) for turn in examples for i in intents[normal_form(turn.text)])
    return list(dict.fromkeys(shared))


def warn_of_unlearnable(corpus: Corpus, sentences: Mapping[str, Sentence]) -> None:
    turns = dict.fromkeys(corpus.messages())
    if texts := [t.text for t in turns if align(sentences[t.text], t.entities) is None]:
        logger.warning(
            "In %d example(s) an entity overlaps another, or holds no text that the model reads. "
            "They teach their intent, but not their entities: %s",
            len(texts),
            ", ".join(map(repr, texts[:_NAMED_IN_A_WARNING])),
        )
