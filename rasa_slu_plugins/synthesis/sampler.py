"""What each epoch teaches: which messages, in which words, after which histories."""

from collections.abc import Container, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rasa_slu_plugins.data.labels import HIDDEN_INTENTS
from rasa_slu_plugins.data.turns import INTENT_JOINER, History, UntaggedTurn, UserTurn
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.base import Augmenter, BotData
from rasa_slu_plugins.synthesis.names import name_words
from rasa_slu_plugins.synthesis.templates import Part

ADDED = 0.25  # The share of the augmenters' messages that one epoch shows.
# These matter only with annotated conversations, from which the network learns its memory.
ALONE = 0.3  # Examples that are shown with no history, and not after some annotated one.
FORGOTTEN = 0.08  # Annotated turns that are shown without their history.
TOPIC_CHANGE = 0.15  # Annotated openings that are shown in the middle of another conversation.
JOINED_PER_INTENT = 24


@dataclass(frozen=True)
class TrainingExample:
    turn: UserTurn
    history: History = ()
    source: UserTurn | None = None  # The message that this varies.


class EpochSampler:
    """Each message has random draws of its own, so a new example changes no other's."""

    def __init__(self, bot: BotData, options: Options, augmenters: Sequence[Augmenter]) -> None:
        corpus = bot.corpus
        self._bot, self._augmenters, self._seed = bot, augmenters, options.random_seed
        self._epochs = 0
        self.max_history = options.max_history
        self._annotated = [
            pair for dialogue in corpus.dialogues for pair in dialogue.messages(options.max_history)
        ]
        annotated = {turn: None for turn, _ in self._annotated}
        # Without stories, a second copy of an annotated turn would only hide its context.
        self._examples = [t for t in corpus.examples if corpus.flows or t not in annotated]
        self.sources = [*dict.fromkeys([*self._examples, *annotated])]
        # Where the real reply was a value, any stray text might be one too.
        self._histories = [h for turn, h in self._annotated if h and not turn.entities]

        added = [t for a in augmenters for t in a.examples(self._rng(type(a).__name__))]
        if options.multi_intent and corpus.flows:
            added += self._combinations(corpus.flows.intents)
        self.added = [turn for turn in dict.fromkeys(added) if turn.text.strip()]

    def has_histories(self) -> bool:
        return any(history for _, history in self._annotated)

    def keep_to(self, intents: Container[str]) -> None:
        """Leave out added messages of other intents, which a fine-tuned model has no place for."""
        self.added = [turn for turn in self.added if turn.intent is None or turn.intent in intents]

    def plain(self) -> list[TrainingExample]:
        """The data as it was given: annotated turns in their context, and examples alone."""
        samples = [TrainingExample(turn, history, turn) for turn, history in self._annotated]
        return samples + [TrainingExample(turn, (), turn) for turn in self._examples]

    def names(self) -> list[TrainingExample]:
        """The intents' names. Beside a script without spaces they are in another language."""
        intents = self._bot.examples if self._bot.words.joiner else ()
        names = (UntaggedTurn(name_words(intent), intent) for intent in intents)
        return [TrainingExample(name, (), name) for name in names if name.text]

    def epoch(self) -> list[TrainingExample]:
        self._epochs += 1
        samples: list[TrainingExample] = []
        for number, (turn, history) in enumerate(self._annotated):
            rng = self._rng(self._epochs, number)
            draw = rng.random()
            if history and draw < FORGOTTEN:
                history = ()
            elif not history and draw < TOPIC_CHANGE:
                history = self._some_history(rng)
            samples += self._varied(turn, history, rng)
        for turn in self._examples:
            rng = self._rng(self._epochs, turn.text, turn.intent)
            samples += self._varied(turn, self._some_history(rng), rng)
        for turn in self.added:
            # Each is shown at even intervals, from a start of its own.
            phase = self._rng(turn.text, turn.intent).random()
            if (phase + ADDED * self._epochs) % 1 < ADDED:
                rng = self._rng(self._epochs, turn.text, turn.intent)
                history = self._some_history(rng) if turn.intent in HIDDEN_INTENTS else ()
                samples += self._varied(turn, history, rng)
        return samples

    def _varied(self, source: UserTurn, history: History, rng: Random) -> Iterator[TrainingExample]:
        turn = source
        for augmenter in self._augmenters:
            varied = augmenter.vary(turn, rng)
            if varied.intent == turn.intent:
                turn = varied
            else:
                yield TrainingExample(varied, self._some_history(rng))
        yield TrainingExample(turn, history, source)

    def _some_history(self, rng: Random) -> History:
        return rng.choice(self._histories) if self._histories and rng.random() > ALONE else ()

    def _combinations(self, intents: Sequence[str]) -> Iterator[UserTurn]:
        """Examples for each `a+b` of the domain that has none, from those of its parts."""
        examples = self._bot.examples
        for intent in intents:
            names, rng = intent.split(INTENT_JOINER), self._rng(intent)
            if intent in examples or not all(name in examples for name in names):
                continue
            for _ in range(JOINED_PER_INTENT):
                parts: list[Part] = []
                for name in rng.sample(names, len(names)):
                    parts += rng.choice(examples[name]).parts()
                    parts.append((rng.choice((", ", ". ", " ")), None))
                yield UserTurn.from_parts(parts[:-1], intent)

    def _rng(self, *key: object) -> Random:
        return Random(ascii((self._seed, *key)))
