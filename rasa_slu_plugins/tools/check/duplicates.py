"""Examples that are the same, or nearly, under two intents that the context cannot tell apart."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding, listed
from rasa_slu_plugins.tools.training_examples import Example
from rasa_slu_plugins.training.expectations import count_expectations

# In a shorter message or word, a small difference is often the whole meaning.
_MIN_WORDS = 3
_MIN_LETTERS = 6
# A word that so many intents use, such as "the", tells none of them apart.
_COMMON_SHARE, _COMMON_COUNT = 0.3, 5
_FOLLOW_UP_WORDS = 3  # At most, beside its values.


def _find(bot: Bot) -> Iterator[Finding]:
    moments = _moments(bot)
    examples = [e for e in bot.nlu_examples if not (moments and _is_follow_up(e, bot))]
    shared: dict[frozenset[str], dict[Example, None]] = defaultdict(dict)
    for pair in _pairs(examples, bot):
        intents = {example.turn.intent for example in pair}
        # The stories know a retrieval intent, but not its response keys.
        if not moments or len(intents) == 1 or any(intents <= moment for moment in moments):
            shared[frozenset(str(example.intent) for example in pair)] |= dict.fromkeys(pair)
    for names, found in sorted(shared.items(), key=lambda item: -len(item[1])):
        yield Finding(f"{listed(sorted(names))} share examples:", list(found))


def _moments(bot: Bot) -> list[set[str]]:
    """The sets of intents that the bot expects at the same moment. Empty without context."""
    if not bot.corpus.flows or bot.options.history == "none" or not bot.options.expectations:
        return []
    expected = count_expectations(bot.data, bot.corpus.flows, weight=1, reads_bot=True)
    questions = (prompt for each in expected.after_question.values() for prompt in each.values())
    prompts = [*expected.after_action.values(), *questions]
    return [{*expected.openers}, *({*prompt.counts} for prompt in prompts)]


def _is_follow_up(example: Example, bot: Bot) -> bool:
    """Such as "and on Sunday?", which takes the intent of the request before it."""
    words = normal_form(" ".join(text for text, label in example.turn.parts() if not label))
    openings = (normal_form(each.partition("{}")[0]) for each in bot.data.language.follow_ups)
    is_short = bool(example.turn.entities) and len(words.split()) <= _FOLLOW_UP_WORDS
    return is_short and any(
        f"{words} ".startswith(f"{opening} ") for opening in openings if opening
    )


def _pairs(examples: Sequence[Example], bot: Bot) -> Iterator[tuple[Example, Example]]:
    worded = {e: normal_form(e.turn.text).split() or [e.turn.text] for e in examples}
    by_wording: dict[str, list[Example]] = defaultdict(list)
    for example, words in worded.items():
        by_wording["".join(words)].append(example)
    filler = _filler(worded, bot)
    for example, words in worded.items():
        for wording in _wordings(words, filler):
            others = by_wording.get(wording, ())
            yield from ((example, other) for other in others if other.intent != example.intent)


def _filler(worded: dict[Example, list[str]], bot: Bot) -> set[str]:
    intents: dict[str, set[str | None]] = defaultdict(set)  # By word.
    for example, words in worded.items():
        for word in words:
            intents[word].add(example.intent)
    many = max(_COMMON_COUNT, _COMMON_SHARE * len({example.intent for example in worded}))
    language = bot.data.language
    negating = {*map(normal_form, language.no_words)}
    for phrase, opposite in language.negations:
        negating |= {*normal_form(opposite).split()} - {*normal_form(phrase).split()}
    common = {word for word in intents if len(intents[word]) >= many}
    return (common | {*map(normal_form, language.closers)}) - negating


def _wordings(words: list[str], filler: Collection[str]) -> Iterator[str]:
    """The words as they are, less one filler word, or less one letter of a long word."""
    yield "".join(words)
    for i, word in enumerate(words):
        before, after = "".join(words[:i]), "".join(words[i + 1 :])
        if word in filler and len(words) > _MIN_WORDS:
            yield before + after
        if len(word) >= _MIN_LETTERS and word.isalpha():
            # Not the first letter, which can negate: "einen" and "keinen".
            yield from (before + word[:n] + word[n + 1 :] + after for n in range(1, len(word)))


DUPLICATES = Check(
    "duplicates",
    "Nearly the same example under two intents",
    "Neither the words nor the stories tell the model which is meant, so it is unsure of both. "
    "Keep each example under one intent. If two intents share many, merge them.",
    _find,
)
