"""Texts listed under several intents, and the situations that decide between them."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from random import Random

from rasa_slu_plugins.data.blueprint import Blueprint, Say
from rasa_slu_plugins.data.sentence import letters_and_digits
from rasa_slu_plugins.data.turns import BotTurn, UserTurn
from rasa_slu_plugins.synthesis.walks import Situation

_TOPIC_EXCHANGES = 6


def follow_ups(
    blueprint: Blueprint, examples: Iterable[UserTurn], situations: Sequence[Situation]
) -> dict[UserTurn, list[Situation]]:
    """Each ambiguous example, with the situations in which its own intent is the right one."""
    by_wording: dict[str, list[UserTurn]] = defaultdict(list)
    for turn in examples:
        by_wording[_wording(turn)].append(turn)
    referee = _Referee(blueprint, situations)
    verdicts: dict[frozenset[str | None], dict[str | None, list[Situation]]] = {}
    ambiguous: dict[UserTurn, list[Situation]] = {}
    for turns in by_wording.values():
        rivals = frozenset(turn.intent for turn in turns)
        if len(rivals) == 1:
            continue
        if rivals not in verdicts:
            verdicts[rivals] = defaultdict(list)
            for situation in [*situations, *_changes_of_topic(rivals, situations)]:
                verdicts[rivals][referee.decide(rivals, situation)].append(situation)
        ambiguous |= {turn: verdicts[rivals][turn.intent] for turn in turns}
    return ambiguous


def _changes_of_topic(
    rivals: frozenset[str | None], situations: Sequence[Situation]
) -> Iterator[Situation]:
    """One rival soon after another. Walks seldom hold two, and these teach that the last wins."""
    topics = []
    for situation in situations:
        recent = situation.history[-_TOPIC_EXCHANGES:]
        if spoken := [n for n, (user, _) in enumerate(recent) if user and user.intent in rivals]:
            topics.append(replace(situation, history=recent[spoken[-1] :]))
    longest = max((len(situation.history) for situation in situations), default=0)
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
    def __init__(self, blueprint: Blueprint, situations: Sequence[Situation]) -> None:
        self._asking = set(blueprint.asking_actions)
        self._expected: dict[tuple[object, ...], set[str | None]] = defaultdict(set)
        for situation in situations:
            self._expected[_prompt(situation.history[-1].bot)].update(situation.expected)
        leaning: Counter[str | None] = Counter()
        for fragment in blueprint.fragments:
            for position, step in enumerate(fragment.steps):
                if isinstance(step, Say):
                    leaning[step.intent] += -1 if position or fragment.entries else 1
        self._openers = {intent for intent, balance in leaning.items() if balance >= 0}

    def decide(self, rivals: frozenset[str | None], situation: Situation) -> str | None:
        """A reply to the bot's question comes first, then the running topic, then the stories."""
        bot = situation.history[-1].bot
        expected = self._expected[_prompt(bot)] & rivals
        replies: set[str | None] = set()
        if situation.question:
            replies = set(rivals.intersection(situation.expected))
        elif self._asking.intersection(bot.actions[-1:]):
            replies = expected - self._openers
        if len(replies) == 1:
            return replies.pop()
        for exchange in reversed(situation.history[-_TOPIC_EXCHANGES:]):
            if exchange.user and exchange.user.intent in rivals:
                return exchange.user.intent
        return expected.pop() if len(expected) == 1 else None


def _prompt(bot: BotTurn) -> tuple[object, ...]:
    return bot.actions[-1:], bot.requested_slot
