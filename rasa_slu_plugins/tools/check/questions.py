"""Questions of a form whose answers training cannot teach."""

from collections.abc import Iterator

from rasa_slu_plugins.data.flows import BotFlows, FormSlot
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.finding import Check, Finding, listed
from rasa_slu_plugins.tools.pipelines import is_a

_PRETRAINED = ("DucklingEntityExtractor", "SpacyEntityExtractor")


def _find(bot: Bot) -> Iterator[Finding]:
    flows = bot.corpus.flows or BotFlows((), {})
    for form, slots in flows.forms.items():
        for slot in slots:
            if slot.ask_action not in flows.buttons and (cause := _cause(slot, bot)):
                yield Finding(f"'{form}' asks for '{slot.name}', but {cause}")


def _cause(slot: FormSlot, bot: Bot) -> str | None:
    types = list(dict.fromkeys(label.type for label in slot.entities))
    # Any one of `intents` lets a value fill the slot, but each choice is an answer of its own.
    needed = [
        *slot.choices,
        *(slot.intents if bot.data.examples.keys().isdisjoint(slot.intents) else ()),
    ]
    if unlearned := [intent for intent in needed if intent not in bot.data.examples]:
        return f"its mapping needs {listed(unlearned)}, of which there are no examples. Add some."
    if slot.free_text or slot.choices or any(_is_pretrained(type_, bot) for type_ in types):
        return None
    if not types:
        return "no mapping says what an answer is. Add from_entity, from_intent or from_text."
    if bot.data.values.seen.keys().isdisjoint(types):
        return f"no example marks the entity {listed(types)}. Add some that do."
    if slot not in bot.data.questions.by_slot:
        return (
            f"it ignores every intent whose examples mark {listed(types)}. Add examples of "
            "answers to an intent such as 'inform'."
        )
    return None


def _is_pretrained(type_: str, bot: Bot) -> bool:
    extractors = (each for each in bot.config["pipeline"] if is_a(each, *_PRETRAINED))
    return any(type_ in (each.get("dimensions") or [type_]) for each in extractors)


QUESTIONS = Check(
    "questions",
    "A question whose answers cannot be taught",
    "A typed answer may leave the slot empty, or be taken for a new request.",
    _find,
)
