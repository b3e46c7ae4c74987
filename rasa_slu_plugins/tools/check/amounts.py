"""Intents and entities that have too few examples."""

from collections import defaultdict
from collections.abc import Iterator

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding
from rasa_slu_plugins.tools.training_examples import Example

MIN_PER_INTENT = 5
MIN_PER_ENTITY = 3


def _find(bot: Bot) -> Iterator[Finding]:
    intents: dict[str, dict[str, Example]] = defaultdict(dict)  # Then by wording.
    entities: dict[str, dict[str, Example]] = defaultdict(dict)
    # Training adds examples to these.
    supplied = {question.intent for question in bot.data.questions if question.labels}
    supplied |= {*bot.data.replies.values()}
    for example in bot.examples:
        wording = normal_form(example.turn.text)
        if example.intent is not None and example.intent not in supplied:
            intents[example.intent].setdefault(wording, example)
        for entity in example.turn.entities:
            entities[entity.label.type].setdefault(wording, example)
    for kind, found, least in (
        ("intent", intents, MIN_PER_INTENT),
        ("entity", entities, MIN_PER_ENTITY),
    ):
        for name, examples in sorted(found.items(), key=lambda pair: len(pair[1])):
            if len(examples) < least:
                first = next(iter(examples.values()))
                yield Finding(f"The {kind} '{name}' has {len(examples)} example(s).", [first])


FEW_EXAMPLES = Check(
    "few_examples",
    "Too few examples",
    f"Other wordings will be missed. Give an intent at least {MIN_PER_INTENT} different examples, "
    f"and an entity at least {MIN_PER_ENTITY}. If the name is a misspelling, correct it.",
    _find,
)
