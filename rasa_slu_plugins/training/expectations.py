"""Counting a bot's `Expectations` from its stories, rules, forms and domain."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rasa_slu_plugins.data.flows import Act, BotFlows, FormSlot, Say
from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.data.turns import UserTurn
from rasa_slu_plugins.inference.expectations import Counts, Expectations, Prompt
from rasa_slu_plugins.synthesis.bot_data import BotData
from rasa_slu_plugins.training.story_steps import StoryContext, StoryStep, story_steps

# Stories leave out a form's answers, so each counts as this many story steps.
ANSWER_COUNT = 10


def count_expectations(
    bot: BotData, flows: BotFlows, weight: float, reads_bot: bool
) -> Expectations:
    openers = _openers(bot, flows)
    topics = [intent for intent in openers if intent not in bot.replies.values()]
    steps = list(story_steps(flows, {*topics}))
    after_action: dict[str, Prompt] = defaultdict(Prompt)
    after_intent: dict[str, Counts] = defaultdict(dict)
    within_topic: dict[str, Counts] = defaultdict(dict)
    within_form: dict[str, Counts] = defaultdict(dict)
    for (action, form, intent, topic), step, count in steps:
        if not isinstance(step, Say):
            continue
        if form and action in (form, None):
            _add(within_form[form], step.intent, count)
        elif action:
            _add(after_action[action].counts, step.intent, count)
        for table, key in ((after_intent, intent), (within_topic, topic)):
            if key:
                _add(table[key], step.intent, count)
    for response, says in flows.buttons.items():
        for say in says:
            _add(after_action[response].counts, say.intent, 1)
    for action, questions in bot.questions.by_action.items():
        prompt = after_action[action]
        prompt.labels = [*dict.fromkeys(label for each in questions for label in each.labels)]
        prompt.answer = questions[0].intent

    after_question: dict[str, dict[str, Prompt]] = defaultdict(dict)
    for form, slots in flows.forms.items():
        after_action.pop(form, None)
        for slot in slots:
            after_question[slot.name][form] = _question(slot, form, within_form[form], bot, steps)
    yes, no = bot.replies.get("affirm"), bot.replies.get("deny")
    intent_types = bot.intent_types()
    return Expectations(
        weight=weight,
        reads_bot=reads_bot,
        after_action=after_action,
        after_question=after_question,
        after_intent=after_intent,
        within_topic=within_topic,
        openers=openers,
        exits=_exits(bot),
        topics=topics,
        rivals=_rivals(turn for topic in topics for turn in bot.examples[topic]),
        consent=(yes, no) if yes and no else None,
        task_types=_task_types(flows, steps, {topic: intent_types[topic] for topic in topics}),
        entity_rates={
            intent: (sum(bool(turn.entities) for turn in turns) + 0.5) / (len(turns) + 1)
            for intent, turns in bot.examples.items()
            if intent not in openers
        },
    )


def _add(counts: Counts, intent: str, count: float) -> None:
    counts[intent] = counts.get(intent, 0) + count


def _openers(bot: BotData, flows: BotFlows) -> list[str]:
    """All intents but the replies, which the bot's data has only after something that it said."""
    says = [(c, step.intent) for c, step, _ in story_steps(flows, ()) if isinstance(step, Say)]
    opening = {intent for context, intent in says if context == StoryContext()}
    later = {intent for context, intent in says if context != StoryContext()}
    # An answer is a reply even where a rule of its own begins with it.
    answers = {question.intent for question in bot.questions if question.labels}
    answers |= {intent for form in flows.forms.values() for slot in form for intent in slot.choices}
    answers |= later & {bot.replies.get(act, "") for act in ("affirm", "deny")}
    starts_form = {
        context.intent
        for context, step, _ in story_steps(flows, ())
        if isinstance(step, Act) and step.action in flows.forms and context.intent in opening
    }
    replies = (later - opening) | (answers - (starts_form - {*bot.replies.values()}))
    anywhere = {*_exits(bot), bot.replies.get("out_of_scope")}
    return sorted(bot.examples.keys() - (replies - anywhere))


def _exits(bot: BotData) -> list[str]:
    return [bot.replies[act] for act in ("cancel", "human") if act in bot.replies]


def _question(
    slot: FormSlot, form: str, interruptions: Counts, bot: BotData, steps: Sequence[StoryStep]
) -> Prompt:
    question = bot.questions.by_slot.get(slot)
    answer = question.intent if question else None
    if slot.free_text and not answer:  # Any intent fills such a slot, and the form's own is apt.
        starts = (c.intent for c, step, _ in steps if step == Act(form) and c.form != form)
        usable = (i for i in starts if i in bot.examples and i not in slot.not_intents)
        answer = next(usable, None)
    total = max(1, sum(interruptions.values()))
    counts = {intent: count / total for intent, count in interruptions.items()}
    for intent in {*slot.choices, *slot.intents, *([answer] if answer else [])}:
        counts[intent] = ANSWER_COUNT
    if not (slot.entities or slot.free_text or slot.choices):  # A custom slot may take a yes.
        for intent in filter(None, map(bot.replies.get, ("affirm", "deny"))):
            counts[intent] = ANSWER_COUNT / 2
    labels = list(slot.entities)
    return Prompt(
        counts=dict(sorted(counts.items())), labels=labels, answer=answer, free_text=slot.free_text
    )


def _task_types(
    flows: BotFlows, steps: Sequence[StoryStep], of_topics: dict[str, list[str]]
) -> dict[str, list[str]]:
    """A form and the request that starts it share their entity types."""
    own = {topic: {*types} for topic, types in of_topics.items()}
    own |= {
        f: {e.type for slot in slots for e in slot.entities} for f, slots in flows.forms.items()
    }
    for context, step, _ in steps:
        if isinstance(step, Say):
            task = step.intent if step.intent in of_topics else context.topic
            own.get(task or "", set()).update(label.type for label in step.entities)
    types = {task: {*each} for task, each in own.items()}
    for context, step, _ in steps:
        starts = (
            isinstance(step, Act) and step.action in flows.forms and step.action != context.form
        )
        if starts and isinstance(step, Act) and context.intent in of_topics:
            types[step.action] |= own[context.intent]
            types[context.intent] |= own[step.action]
    return {task: sorted(each) for task, each in types.items() if each}


def _rivals(turns: Iterable[UserTurn]) -> list[list[str]]:
    """A wording is the text less its values, so "and Sunday?" and "And Monday" are one."""
    by_wording: dict[tuple[str, ...], set[str]] = defaultdict(set)
    for turn in turns:
        wording = (label.type if label else normal_form(text) for text, label in turn.parts())
        by_wording[tuple(wording)].add(str(turn.intent))
    return [
        list(each) for each in sorted({tuple(sorted(s)) for s in by_wording.values() if len(s) > 1})
    ]
