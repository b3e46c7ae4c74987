"""What augmenters know of a bot."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rasa_slu_plugins import languages
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.acts import match_acts
from rasa_slu_plugins.synthesis.questions import Questions
from rasa_slu_plugins.synthesis.similarity import Encoder, NearestExamples
from rasa_slu_plugins.synthesis.values import Values
from rasa_slu_plugins.synthesis.words import Words


@dataclass(frozen=True)
class BotData:
    corpus: Corpus
    examples: Mapping[str, Sequence[UserTurn]]  # By intent, annotated conversations included.
    language: languages.Language
    values: Values
    words: Words
    questions: Questions
    replies: Mapping[str, str]  # The bot's intent for each everyday reply that it has one for.
    nearest: NearestExamples

    @classmethod
    def of(
        cls, corpus: Corpus, options: Options, values: Values, words: Words, encode: Encoder
    ) -> "BotData":
        examples: dict[str, list[UserTurn]] = defaultdict(list)
        for turn in dict.fromkeys(corpus.messages()):
            if turn.intent is not None:
                examples[turn.intent].append(turn)
        examples = dict(examples)
        language = languages.load(corpus.language)
        return cls(
            corpus,
            examples,
            language,
            values,
            words,
            Questions(corpus.flows, examples),
            match_acts(examples, language, encode, options.replies),
            NearestExamples(examples, encode),
        )

    def intent_types(self) -> dict[str, list[str]]:
        """The entity types of each intent's examples, and those that the domain has it use."""
        used = self.corpus.flows.used_entities if self.corpus.flows else {}
        return {
            intent: sorted(
                {e.label.type for t in turns for e in t.entities} | {*used.get(intent, ())}
            )
            for intent, turns in self.examples.items()
        }
