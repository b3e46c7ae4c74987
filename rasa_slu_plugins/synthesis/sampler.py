"""What each epoch teaches: which messages, in which words, after which histories."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.flows import FormSlot
from rasa_slu_plugins.data.turns import INTENT_JOINER, BotTurn, History, UserTurn
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.answers import Answers
from rasa_slu_plugins.synthesis.augmenters import Variation
from rasa_slu_plugins.synthesis.follow_ups import follow_ups
from rasa_slu_plugins.synthesis.names import IntentName
from rasa_slu_plugins.synthesis.values import Values, Words
from rasa_slu_plugins.synthesis.walks import DialogueContext, Walker

# An example is shown alone, where the stories expect it, or else anywhere at all. Mostly
# anywhere, so that what the user says outright beats what the bot expects.
ALONE = 0.3
AS_EXPECTED = 0.15
FORGOTTEN = 0.08  # Annotated turns that are shown without their history.
TOPIC_CHANGE = 0.15  # Annotated openings that are shown in the middle of another conversation.
OFF_TOPIC = 0.06
MIN_OFF_TOPIC = 32
ANSWERS_PER_QUESTION = 12
FOLLOW_UP_REPEATS = 6
JUST_CLOSED = 3  # For so many exchanges, a closed question could be taken for an open one.
JOINED_PER_INTENT = 12


@dataclass(frozen=True)
class TrainingExample:
    turn: UserTurn
    history: History = ()
    source: UserTurn | None = None  # The turn of the data that this varies.


class EpochSampler:
    def __init__(self, corpus: Corpus, options: Options, words: Words, rng: Random) -> None:
        self._is_spaced = bool(words.joiner)
        self._rng, self.max_history = rng, options.max_history
        self._annotated = [
            pair for dialogue in corpus.dialogues for pair in dialogue.messages(options.max_history)
        ]
        annotated = {turn: None for turn, _ in self._annotated}
        # Without stories, a second copy of an annotated turn would only hide its context.
        self._examples = [t for t in corpus.examples if corpus.flows or t not in annotated]
        self.sources = [*dict.fromkeys([*self._examples, *annotated])]
        self.values = Values(corpus, self.sources)
        self._variation = Variation(self.values, words, rng)
        self._by_intent: dict[str, list[UserTurn]] = defaultdict(list)
        for turn in self.sources:
            if turn.intent is not None:
                self._by_intent[turn.intent].append(turn)

        # Where the real reply was a value, any stray text might be one too.
        self._contexts = [
            DialogueContext(h) for turn, h in self._annotated if h and not turn.entities
        ]
        self._expecting: dict[str | None, list[DialogueContext]] = defaultdict(list)
        self._asking: dict[FormSlot, list[DialogueContext]] = defaultdict(list)
        self._just_closed: dict[str | None, list[History]] = defaultdict(list)
        self._follow_ups: dict[UserTurn, list[DialogueContext]] = {}
        self._unseen_combinations: list[str] = []
        if flows := corpus.flows:
            self._answers = Answers(flows, self._by_intent, self.values, words, rng)
            walker = Walker(flows, self._by_intent, self._answers, options.max_history, rng)
            walked = walker.contexts() if options.history != "none" else []
            self._index(walked)
            self._follow_ups = follow_ups(flows, self._examples, walked)
            if options.multi_intent:
                self._unseen_combinations = [
                    intent
                    for intent in flows.intents
                    if intent not in self._by_intent
                    and all(part in self._by_intent for part in intent.split(INTENT_JOINER))
                ]

    def has_context(self) -> bool:
        return bool(self._contexts) or any(history for _, history in self._annotated)

    def intents(self) -> list[str]:
        return [*self._by_intent, *self._unseen_combinations]

    def turns(self) -> list[UserTurn]:
        """Every message before variation, made-up answers included."""
        return [*self.sources, *(a for slot in self._asking for a in self._answers.to(slot))]

    def exemplars(self) -> list[UserTurn]:
        """The labelled `turns`, less made-up titles, whose intent only a question gives them."""
        given = set(self.sources)
        return [t for t in self.turns() if t.intent is not None and (t.entities or t in given)]

    def bot_turns(self) -> list[BotTurn]:
        histories = [*(h for _, h in self._annotated), *(s.history for s in self._contexts)]
        return [*dict.fromkeys(exchange.bot for history in histories for exchange in history)]

    def plain(self) -> list[TrainingExample]:
        """The data as it was given: annotated turns in their context, and examples alone."""
        samples = [TrainingExample(turn, history, turn) for turn, history in self._annotated]
        return samples + [
            TrainingExample(t, (), t) for t in self._examples if t not in self._follow_ups
        ]

    def names(self) -> list[TrainingExample]:
        """The intents' names. Beside a script without spaces they are in another language."""
        names = map(IntentName.of, self._by_intent if self._is_spaced else ())
        return [TrainingExample(name, (), name) for name in names if name.text]

    def epoch(self) -> list[TrainingExample]:
        samples = [*self._annotated_turns(), *self._placed_examples(), *self._replies()]
        samples += self._combinations()
        varied = [
            TrainingExample(self._variation.vary(x.turn), x.history, x.source) for x in samples
        ]
        off_topic = max(MIN_OFF_TOPIC, round(OFF_TOPIC * len(varied)))
        return varied + [self._off_topic() for _ in range(off_topic)]

    def _index(self, walked: Sequence[DialogueContext]) -> None:
        self._contexts += walked
        for context in walked:
            for intent in context.expected:
                self._expecting[intent].append(context)
            if context.question and self._answers.to(context.question):
                self._asking[context.question].append(context)
            elif not context.question:
                for exchange in context.history[-JUST_CLOSED:-1]:
                    self._just_closed[exchange.bot.requested_slot].append(context.history)

    def _annotated_turns(self) -> Iterator[TrainingExample]:
        for turn, history in self._annotated:
            draw = self._rng.random()
            if history and draw < FORGOTTEN:
                yield TrainingExample(turn, (), turn)
            elif not history and draw < TOPIC_CHANGE:
                yield TrainingExample(turn, self._place(turn, self._contexts), turn)
            else:
                yield TrainingExample(turn, history, turn)

    def _placed_examples(self) -> Iterator[TrainingExample]:
        rivals = {turn.intent for turn in self._follow_ups}
        outright = [t for t in self._examples if t.intent in rivals and t not in self._follow_ups]
        for turn in self._examples:
            draw = self._rng.random()
            if deciding := self._follow_ups.get(turn):
                for _ in range(FOLLOW_UP_REPEATS):
                    # Beside each, a message that names its topic and so overrules the history.
                    for shown in (turn, *self._rng.sample(outright, min(1, len(outright)))):
                        yield TrainingExample(shown, self._place(shown, deciding), shown)
            if draw < ALONE or (turn in self._follow_ups and not deciding):
                yield TrainingExample(turn, (), turn)
            elif not deciding:
                expecting = self._expecting[turn.intent] if draw < ALONE + AS_EXPECTED else []
                yield TrainingExample(turn, self._place(turn, expecting or self._contexts), turn)

    def _replies(self) -> Iterator[TrainingExample]:
        for slot, contexts in self._asking.items():
            answers = self._answers.to(slot)
            count = ANSWERS_PER_QUESTION * (1 if slot.entities else 2)
            for answer in self._rng.choices(answers, k=count):
                yield TrainingExample(answer, self._rng.choice(contexts).history, answer)
            if slot.free_text and not slot.entities and self._answers.keywords:
                # A title's word means what it says when nobody has asked for a title.
                for keyword in self._rng.choices(self._answers.keywords, k=count // 2):
                    yield TrainingExample(keyword, self._outside_questions())
                    yield TrainingExample(
                        keyword, self._rng.choice(self._just_closed[slot.name] or [()])
                    )
            # Ways out, so that a question does not swallow whatever comes next.
            for turn in self._rng.choices(self.sources, k=count // 2):
                if turn not in self._follow_ups:
                    yield TrainingExample(turn, self._place(turn, contexts), turn)

    def _combinations(self) -> Iterator[TrainingExample]:
        for intent in self._unseen_combinations * JOINED_PER_INTENT:
            turns = [self._rng.choice(self._by_intent[p]) for p in intent.split(INTENT_JOINER)]
            turn = self._variation.join(self._rng.sample(turns, len(turns)), intent)
            alone = self._rng.random() < ALONE
            yield TrainingExample(turn, () if alone else self._place(turn, self._contexts))

    def _off_topic(self) -> TrainingExample:
        turn = self._variation.off_topic(self._rng.choice(self.sources))
        return TrainingExample(turn, self._outside_questions())

    def _outside_questions(self) -> History:
        if not self._contexts or self._rng.random() < ALONE:
            return ()
        context = self._rng.choice(self._contexts)
        return () if context.question else context.history

    def _place(self, turn: UserTurn, contexts: Sequence[DialogueContext]) -> History:
        """One of the contexts' histories, in which the turn's labels still hold."""
        for context in self._rng.choices(contexts, k=3) if contexts else ():
            if not (context.question and self._answers.would_answer(turn, context.question)):
                return context.history
        return ()
