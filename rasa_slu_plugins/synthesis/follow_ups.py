"""Texts listed under several intents, and the contexts that decide between them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from rasa_slu_plugins.data.flows import BotFlows, Say
from rasa_slu_plugins.data.sentence import letters_and_digits
from rasa_slu_plugins.data.turns import BotTurn, UserTurn
from rasa_slu_plugins.synthesis.walks import DialogueContext

_TOPIC_EXCHANGES = 6


def follow_ups(
    flows: BotFlows, examples: Iterable[UserTurn], contexts: Sequence[DialogueContext]
) -> dict[UserTurn, list[DialogueContext]]:
    """Each ambiguous example, with the contexts in which its own intent is the right one."""
    by_wording: dict[str, list[UserTurn]] = defaultdict(list)
    for turn in examples:
        by_wording[_wording(turn)].append(turn)
    referee = _Referee(flows, contexts)
    verdicts: dict[frozenset[str | None], dict[str | None, list[DialogueContext]]] = {}
    ambiguous: dict[UserTurn, list[DialogueContext]] = {}
    for turns in by_wording.values():
        rivals = frozenset(turn.intent for turn in turns)
        if len(rivals) == 1:
            continue
        if rivals not in verdicts:
            verdicts[rivals] = defaultdict(list)
            for context in [*contexts, *_changes_of_topic(rivals, contexts)]:
                verdicts[rivals][referee.decide(rivals, context)].append(context)
        ambiguous |= {turn: verdicts[rivals][turn.intent] for turn in turns}
    return ambiguous


def _changes_of_topic(
    rivals: frozenset[str | None], contexts: Sequence[DialogueContext]
) -> Iterator[DialogueContext]:
    """One rival soon after another. Walks seldom hold two, and these teach that the last wins."""
    topics = []
    for context in contexts:
        recent = context.history[-_TOPIC_EXCHANGES:]
        if spoken := [n for n, (user, _) in enumerate(recent) if user and user.intent in rivals]:
            topics.append(replace(context, history=recent[spoken[-1] :]))
    longest = max((len(context.history) for context in contexts), default=0)
    rng = Random(0)
    for topic in topics * 2:
        earlier = (e for other in rng.choices(topics, k=rng.randint(1, 2)) for e in other.history)
        yield replace(topic, history=(*earlier, *topic.history)[-longest:])


def _wording(turn: UserTurn) -> str:
    """The text less its values: "and Sunday?" and "And Monday" are one wording."""
    return "".join(
        f"<{label.type}>" if label else letters_and_digits(t) for t, label in turn.parts()
    )


class _Referee:
    def __init__(self, flows: BotFlows, contexts: Sequence[DialogueContext]) -> None:
        self._asking = set(flows.asking_actions)
        self._expected: dict[tuple[object, ...], set[str | None]] = defaultdict(set)
        for context in contexts:
            self._expected[_prompt(context.history[-1].bot)].update(context.expected)
        leaning: Counter[str | None] = Counter()
        for fragment in flows.fragments:
            for position, step in enumerate(fragment.steps):
                if isinstance(step, Say):
                    leaning[step.intent] += -1 if position or fragment.entries else 1
        self._openers = {intent for intent, balance in leaning.items() if balance >= 0}

    def decide(self, rivals: frozenset[str | None], context: DialogueContext) -> str | None:
        """A reply to the bot's question comes first, then the running topic, then the stories."""
        bot = context.history[-1].bot
        expected = self._expected[_prompt(bot)] & rivals
        replies: set[str | None] = set()
        if context.question:
            replies = set(rivals.intersection(context.expected))
        elif self._asking.intersection(bot.actions[-1:]):
            replies = expected - self._openers
        if len(replies) == 1:
            return replies.pop()
        for exchange in reversed(context.history[-_TOPIC_EXCHANGES:]):
            if exchange.user and exchange.user.intent in rivals:
                return exchange.user.intent
        return expected.pop() if len(expected) == 1 else None


def _prompt(bot: BotTurn) -> tuple[object, ...]:
    return bot.actions[-1:], bot.requested_slot
