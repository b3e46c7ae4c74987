"""What each epoch teaches: which messages, in which words, after which histories."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

from rasa_slu_plugins.data.blueprint import FormSlot
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.turns import INTENT_JOINER, BotTurn, History, UserTurn
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.answers import Answers
from rasa_slu_plugins.synthesis.follow_ups import follow_ups
from rasa_slu_plugins.synthesis.names import IntentName
from rasa_slu_plugins.synthesis.values import Values, Words
from rasa_slu_plugins.synthesis.variation import Variation
from rasa_slu_plugins.synthesis.walks import Situation, Walker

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
class Lesson:
    turn: UserTurn
    history: History = ()
    source: UserTurn | None = None  # The turn of the data that this varies.


class Curriculum:
    def __init__(self, corpus: Corpus, options: Options, words: Words, rng: Random) -> None:
        self._is_spaced = bool(words.joiner)
        self._rng, self.max_history = rng, options.max_history
        self._annotated = [
            pair for dialogue in corpus.dialogues for pair in dialogue.messages(options.max_history)
        ]
        annotated = {turn: None for turn, _ in self._annotated}
        # Without stories, a second copy of an annotated turn would only hide its context.
        self._examples = [t for t in corpus.examples if corpus.blueprint or t not in annotated]
        self.sources = [*dict.fromkeys([*self._examples, *annotated])]
        self.values = Values(corpus, self.sources)
        self._variation = Variation(self.values, words, rng)
        self._by_intent: dict[str, list[UserTurn]] = defaultdict(list)
        for turn in self.sources:
            if turn.intent is not None:
                self._by_intent[turn.intent].append(turn)

        # Where the real reply was a value, any stray text might be one too.
        self._situations = [Situation(h) for turn, h in self._annotated if h and not turn.entities]
        self._expecting: dict[str | None, list[Situation]] = defaultdict(list)
        self._asking: dict[FormSlot, list[Situation]] = defaultdict(list)
        self._just_closed: dict[str | None, list[History]] = defaultdict(list)
        self._follow_ups: dict[UserTurn, list[Situation]] = {}
        self._unseen_combinations: list[str] = []
        if blueprint := corpus.blueprint:
            self._answers = Answers(blueprint, self._by_intent, self.values, words, rng)
            walker = Walker(blueprint, self._by_intent, self._answers, options.max_history, rng)
            walked = walker.situations() if options.history != "none" else []
            self._index(walked)
            self._follow_ups = follow_ups(blueprint, self._examples, walked)
            if options.multi_intent:
                self._unseen_combinations = [
                    intent
                    for intent in blueprint.intents
                    if intent not in self._by_intent
                    and all(part in self._by_intent for part in intent.split(INTENT_JOINER))
                ]

    def has_context(self) -> bool:
        return bool(self._situations) or any(history for _, history in self._annotated)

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
        histories = [*(h for _, h in self._annotated), *(s.history for s in self._situations)]
        return [*dict.fromkeys(exchange.bot for history in histories for exchange in history)]

    def plain(self) -> list[Lesson]:
        """The data as it was given: annotated turns in their context, and examples alone."""
        lessons = [Lesson(turn, history, turn) for turn, history in self._annotated]
        return lessons + [Lesson(t, (), t) for t in self._examples if t not in self._follow_ups]

    def names(self) -> list[Lesson]:
        """The intents' names. Beside a script without spaces they are in another language."""
        names = map(IntentName.of, self._by_intent if self._is_spaced else ())
        return [Lesson(name, (), name) for name in names if name.text]

    def epoch(self) -> list[Lesson]:
        lessons = [*self._annotated_turns(), *self._placed_examples(), *self._replies()]
        lessons += self._combinations()
        varied = [Lesson(self._variation.vary(x.turn), x.history, x.source) for x in lessons]
        off_topic = max(MIN_OFF_TOPIC, round(OFF_TOPIC * len(varied)))
        return varied + [self._off_topic() for _ in range(off_topic)]

    def _index(self, walked: Sequence[Situation]) -> None:
        self._situations += walked
        for situation in walked:
            for intent in situation.expected:
                self._expecting[intent].append(situation)
            if situation.question and self._answers.to(situation.question):
                self._asking[situation.question].append(situation)
            elif not situation.question:
                for exchange in situation.history[-JUST_CLOSED:-1]:
                    self._just_closed[exchange.bot.requested_slot].append(situation.history)

    def _annotated_turns(self) -> Iterator[Lesson]:
        for turn, history in self._annotated:
            draw = self._rng.random()
            if history and draw < FORGOTTEN:
                yield Lesson(turn, (), turn)
            elif not history and draw < TOPIC_CHANGE:
                yield Lesson(turn, self._place(turn, self._situations), turn)
            else:
                yield Lesson(turn, history, turn)

    def _placed_examples(self) -> Iterator[Lesson]:
        rivals = {turn.intent for turn in self._follow_ups}
        outright = [t for t in self._examples if t.intent in rivals and t not in self._follow_ups]
        for turn in self._examples:
            draw = self._rng.random()
            if deciding := self._follow_ups.get(turn):
                for _ in range(FOLLOW_UP_REPEATS):
                    # Beside each, a message that names its topic and so overrules the history.
                    for shown in (turn, *self._rng.sample(outright, min(1, len(outright)))):
                        yield Lesson(shown, self._place(shown, deciding), shown)
            if draw < ALONE or (turn in self._follow_ups and not deciding):
                yield Lesson(turn, (), turn)
            elif not deciding:
                expecting = self._expecting[turn.intent] if draw < ALONE + AS_EXPECTED else []
                yield Lesson(turn, self._place(turn, expecting or self._situations), turn)

    def _replies(self) -> Iterator[Lesson]:
        for slot, situations in self._asking.items():
            answers = self._answers.to(slot)
            count = ANSWERS_PER_QUESTION * (1 if slot.entities else 2)
            for answer in self._rng.choices(answers, k=count):
                yield Lesson(answer, self._rng.choice(situations).history, answer)
            if slot.free_text and not slot.entities and self._answers.keywords:
                # A title's word means what it says when nobody has asked for a title.
                for keyword in self._rng.choices(self._answers.keywords, k=count // 2):
                    yield Lesson(keyword, self._outside_questions())
                    yield Lesson(keyword, self._rng.choice(self._just_closed[slot.name] or [()]))
            # Ways out, so that a question does not swallow whatever comes next.
            for turn in self._rng.choices(self.sources, k=count // 2):
                if turn not in self._follow_ups:
                    yield Lesson(turn, self._place(turn, situations), turn)

    def _combinations(self) -> Iterator[Lesson]:
        for intent in self._unseen_combinations * JOINED_PER_INTENT:
            turns = [self._rng.choice(self._by_intent[p]) for p in intent.split(INTENT_JOINER)]
            turn = self._variation.join(self._rng.sample(turns, len(turns)), intent)
            alone = self._rng.random() < ALONE
            yield Lesson(turn, () if alone else self._place(turn, self._situations))

    def _off_topic(self) -> Lesson:
        turn = self._variation.off_topic(self._rng.choice(self.sources))
        return Lesson(turn, self._outside_questions())

    def _outside_questions(self) -> History:
        if not self._situations or self._rng.random() < ALONE:
            return ()
        situation = self._rng.choice(self._situations)
        return () if situation.question else situation.history

    def _place(self, turn: UserTurn, situations: Sequence[Situation]) -> History:
        """One of the situations' histories, in which the turn's labels still hold."""
        for situation in self._rng.choices(situations, k=3) if situations else ():
            if not (situation.question and self._answers.would_answer(turn, situation.question)):
                return situation.history
        return ()
