"""What the bot expects next, from its stories, rules and forms. It reweights and never forbids."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from pydantic import BaseModel

from rasa_slu_plugins.data.turns import BotTurn, History, Label

# Shares are relative to that of the likeliest intent.
REQUEST_SHARE = 0.55  # A new request may come at any moment.
OPENER_SHARE = 0.3  # So may thanks, a greeting and the like.
OPENER_SHARE_IN_FREE_TEXT = 0.1
REPLY_SHARE_AT_START = 0.5  # Not less, since /model/parse has no history either.
LEAST_SHARE = 0.03
RIVAL_SHARE = 0.15
SMOOTHING = 0.5
STORY_POWER, LOG_POWER, MANY_MESSAGES = 1.8, 2.6, 1000

Counts = dict[str, float]


class Prompt(BaseModel):
    """What an action, or a form's question, asks for."""

    counts: Counts = {}  # How often each intent comes next.
    labels: list[Label] = []  # The entities that it asks for.
    answer: str | None = None  # The intent under which they are given.
    free_text: bool = False

    def types(self) -> set[str]:
        return {label.type for label in self.labels}


@dataclass(frozen=True)
class Expected:
    """The expectations at one moment. With no history there are none."""

    shares: Mapping[str, float] = field(default_factory=dict)  # By intent.
    other_share: float = 1  # That of an intent which `shares` lacks.
    off_topic_share: float = 1
    prompt: Prompt = field(default_factory=Prompt)
    topics: Sequence[str] = ()  # The user's requests, the latest first.
    task: str | None = None  # The latest form or request that has entities of its own.

    def share(self, intent: str) -> float:
        return self.shares.get(intent, self.other_share)


class Expectations(BaseModel):
    weight: float = 1  # Less where the network has learned context from annotated conversations.
    reads_bot: bool = True
    logged: int = 0  # How many real messages the counts hold.
    after_action: dict[str, Prompt] = {}
    after_question: dict[str, dict[str, Prompt]] = {}  # By slot, then by form.
    after_intent: dict[str, Counts] = {}
    within_topic: dict[str, Counts] = {}
    openers: list[str] = []  # The intents that can start a conversation.
    exits: list[str] = []  # Those of them by which a user leaves any form.
    topics: list[str] = []  # Those that are requests, and not thanks or greetings.
    rivals: list[list[str]] = []  # Topics that share a wording, such as "and on Sunday?".
    consent: tuple[str, str] | None = None  # The intents for yes and for no.
    task_types: dict[str, list[str]] = {}  # The entity types of each form and topic.
    entity_rates: dict[str, float] = {}  # The share of each reply's examples that hold a value.

    def after(self, history: History) -> Expected:
        if not history:
            replies = REPLY_SHARE_AT_START if self.openers else 1
            return Expected(dict.fromkeys(self.openers, 1), replies)
        said, topics, prompt = self._context(history)
        levels = [self.after_intent.get(said[0], {})] if said else []
        levels = [self.within_topic.get(topics[0], {}), *levels] if topics else levels
        shares = _relative(_interpolated([*levels, prompt.counts]))
        opener_share = OPENER_SHARE_IN_FREE_TEXT if prompt.free_text else OPENER_SHARE
        if not prompt.counts and self.reads_bot:  # The story is over, so a new one is likeliest.
            opener_share = 1
        for intent in self.openers:
            shares[intent] = max(shares.get(intent, 0), opener_share)
        for intent in self.exits if prompt.free_text else self.topics:
            shares[intent] = max(shares[intent], REQUEST_SHARE)
        if self.consent:  # Stories often show only the yes, and a no must never lose to that.
            yes, no = self.consent
            shares[no] = max(shares.get(no, 0), shares.get(yes, 0))
            shares[yes] = max(shares.get(yes, 0), OPENER_SHARE * shares[no])
        for rivals in self.rivals:
            if running := next((topic for topic in topics if topic in rivals), None):
                lead = shares[running] = max(shares.get(rival, 0) for rival in rivals)
                shares |= {rival: RIVAL_SHARE * lead for rival in rivals if rival != running}
        # Without the bot's turns, any message may be the answer to a question.
        least = LEAST_SHARE if self.reads_bot else OPENER_SHARE
        return Expected(
            {intent: max(share, least) for intent, share in shares.items()},
            least,
            opener_share,
            prompt,
            topics,
            next((name for name in self._names(history) if name in self.task_types), None),
        )

    def count(self, intent: str, history: History) -> None:
        """Take in a real user's message, as if it were one more step of a story."""
        self.logged += 1
        if history:
            said, topics, prompt = self._context(history)
            tables = [self.after_intent.setdefault(last, {}) for last in said[:1]]
            tables += [self.within_topic.setdefault(topic, {}) for topic in topics[:1]]
            for counts in [*tables, prompt.counts]:
                counts[intent] = counts.get(intent, 0) + 1

    def power(self) -> float:
        """Of an intent's expected share. Real users' counts are truer than those of stories."""
        return STORY_POWER + (LOG_POWER - STORY_POWER) * min(1, self.logged / MANY_MESSAGES)

    def _context(self, history: History) -> tuple[list[str], list[str], Prompt]:
        """The user's intents and the requests among them, the latest first, and the prompt."""
        said = [e.user.intent for e in reversed(history) if e.user and e.user.intent]
        topics = [intent for intent in dict.fromkeys(said) if intent in self.topics]
        return said, topics, self._prompt(history[-1].bot) if self.reads_bot else Prompt()

    def _prompt(self, bot: BotTurn) -> Prompt:
        """After a fallback, the question before it is still the open one."""
        if by_form := self.after_question.get(bot.requested_slot or ""):
            running = (by_form[action] for action in reversed(bot.actions) if action in by_form)
            return next(running, None) or next(iter(by_form.values()))
        known = (self.after_action[a] for a in reversed(bot.actions) if a in self.after_action)
        return next(known, None) or Prompt()

    def _names(self, history: History) -> Iterator[str]:
        for user, bot in reversed(history):
            yield from reversed(bot.actions) if self.reads_bot else ()
            yield from [user.intent] if user and user.intent else ()


def _interpolated(levels: Sequence[Counts]) -> Counts:
    """Witten-Bell smoothing: each level of context backs off to the vaguer one before it."""
    shares: Counts = {}
    for counts in filter(None, levels):
        backoff = SMOOTHING * len(counts)
        mixed = Counter({intent: backoff * share for intent, share in shares.items()})
        mixed.update(counts)
        total = sum(counts.values()) + backoff
        shares = {intent: count / total for intent, count in mixed.items()}
    return shares


def _relative(shares: Counts) -> Counts:
    top = max(shares.values(), default=1)
    return {intent: share / top for intent, share in shares.items()}
