"""Regexes that do not match the examples of the entity that they are named after."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rasa_slu_plugins.data.labels import align
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.tokenization import Tokenization
from rasa_slu_plugins.features.patterns import Match, Patterns
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding
from rasa_slu_plugins.tools.training_examples import Example
from rasa_slu_plugins.training.features import fit_patterns


def _find(bot: Bot) -> Iterator[Finding]:
    if not bot.corpus.regexes:
        return
    regexes = fit_patterns(bot.corpus, bot.data.values, bot.options).regexes
    patterns = Patterns({}, regexes)
    sentences = [split_at_spaces(example.turn.text) for example in bot.examples]
    tokenization = Tokenization.fit(zip((e.turn for e in bot.examples), sentences, strict=True))
    totals: Counter[str] = Counter()
    missed: dict[str, list[Example]] = defaultdict(list)
    for example, sentence in zip(bot.examples, map(tokenization, sentences), strict=True):
        matches = patterns.matches(sentence)  # On every example, so that a slow regex is named.
        for label, tokens in align(sentence, example.turn.entities) or ():
            totals[label.type] += 1
            if label.type in regexes and Match(f"regex:{label.type}", tokens) not in matches:
                missed[label.type].append(example)
    for name, examples in missed.items():
        problem = f"The regex '{name}' does not match {len(examples)} of its {totals[name]} values:"
        yield Finding(problem, list(dict.fromkeys(examples)))


REGEXES = Check(
    "regexes",
    "A regex that its entity's examples fail",
    "A regex helps only where it matches the whole value. Correct the regex or the example. It is "
    r"searched for in the whole message, so write \b in place of ^ and $.",
    _find,
)
