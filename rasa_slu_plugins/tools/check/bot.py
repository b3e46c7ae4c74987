"""A bot as training would see it, read without training."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from rasa_slu_plugins.components.conversation_files import read_conversations
from rasa_slu_plugins.components.messages import corpus_of
from rasa_slu_plugins.components.stories import bot_flows
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.privacy import RareWords
from rasa_slu_plugins.data.tokenization import Tokenization
from rasa_slu_plugins.features.featurizer import Featurizer
from rasa_slu_plugins.inference.manifest import choose_plugins
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.acts import match_acts
from rasa_slu_plugins.synthesis.bot_data import BotData
from rasa_slu_plugins.synthesis.registry import choose_augmenters
from rasa_slu_plugins.synthesis.similarity import by_characters
from rasa_slu_plugins.synthesis.values import Values
from rasa_slu_plugins.synthesis.words import Words
from rasa_slu_plugins.tools.encoders import analyse, encoder_of
from rasa_slu_plugins.tools.pipelines import Config
from rasa_slu_plugins.tools.reading import our_options, read_bot_data, read_config
from rasa_slu_plugins.tools.training_examples import Example, conversation_examples, nlu_examples
from rasa_slu_plugins.training.features import fit_featurizer, fit_patterns
from rasa_slu_plugins.training.preparation import prepare


@dataclass(frozen=True)
class Bot:
    config: Config
    options: Options
    endpoints: Path
    corpus: Corpus
    nlu_examples: Sequence[Example]
    examples: Sequence[Example]  # These, and the messages of annotated conversations.

    @classmethod
    def read(cls, config_file: Path, domain: Path, data: Path, endpoints: Path) -> "Bot":
        config = read_config(config_file)
        options = next(iter(our_options(config)), Options())
        choose_plugins(options, config["language"])  # These two raise what training would.
        choose_augmenters(options)
        bot_domain, stories, nlu = read_bot_data(config, domain, data)
        corpus = replace(
            corpus_of(nlu, config["language"]),
            dialogues=read_conversations(options.conversations),
            flows=bot_flows(stories.story_steps, bot_domain),
        )
        written = list(nlu_examples(data))
        examples = [*written, *conversation_examples(options.conversations)]
        return cls(config, options, endpoints, corpus, written, examples)

    @cached_property
    def data(self) -> BotData:
        """Texts are compared by their characters here, so that no finding waits for an encoder."""
        values = Values(self.corpus, self.options.kinds)
        return BotData.of(self.corpus, self.options, values, Words((), ()), by_characters)

    def everyday_replies(self) -> dict[str, str]:
        """As training will match them. It needs the encoder, which may have to be fetched."""
        corpus, sentences = prepare(self.corpus, self.options, analyse)
        embedder = choose_plugins(self.options, corpus.language)[1].create()
        patterns = fit_patterns(corpus, self.data.values, self.options)
        tokenization = Tokenization.fit((t, sentences[t.text]) for t in corpus.messages())
        unfitted = Featurizer(embedder, patterns, tokenization)
        featurizer = fit_featurizer(
            unfitted, corpus, sentences, self.options, analyse, RareWords(corpus)
        )
        return match_acts(
            self.data.examples, self.data.language, encoder_of(featurizer), self.options.replies
        )
