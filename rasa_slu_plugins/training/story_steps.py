"""Each user step of the stories and rules, with what came before it."""

from collections import defaultdict, deque
from collections.abc import Container, Iterator
from typing import NamedTuple

from rasa_slu_plugins.data.flows import Act, BotFlows, EndForm, Fragment, Say

# Through checkpoints a fragment can follow very many others. So many of them are counted.
_MAX_CONTEXTS = 50


class StoryContext(NamedTuple):
    action: str | None = None  # The bot's last one.
    form: str | None = None  # The active one.
    intent: str | None = None  # The user's last one.
    topic: str | None = None


class StoryStep(NamedTuple):
    context: StoryContext
    step: Say | Act
    weight: float  # A step's weights sum to one, over all the ways that lead to it.


def story_steps(flows: BotFlows, topics: Container[str]) -> Iterator[StoryStep]:
    following: dict[int, list[int]] = defaultdict(list)
    for number, fragment in enumerate(flows.fragments):
        for checkpoint in fragment.entries:
            following[checkpoint].append(number)
    starts: dict[int, dict[StoryContext, list[StoryStep]]] = defaultdict(dict)
    pending = deque(
        (number, StoryContext(form=fragment.during_form))
        for number, fragment in enumerate(flows.fragments)
        if not fragment.entries
    )
    while pending:
        number, start = pending.popleft()
        if start not in starts[number] and len(starts[number]) < _MAX_CONTEXTS:
            fragment = flows.fragments[number]
            starts[number][start], end = _follow(fragment, start, flows.forms, topics)
            pending += [(later, end) for exit in fragment.exits for later in following[exit]]
    for ways in starts.values():
        for steps in ways.values():
            yield from (step._replace(weight=1 / len(ways)) for step in steps)


def _follow(
    fragment: Fragment, context: StoryContext, forms: Container[str], topics: Container[str]
) -> tuple[list[StoryStep], StoryContext]:
    steps = []
    for step in fragment.steps:
        if isinstance(step, Say | Act):
            steps.append(StoryStep(context, step, 1))
        if isinstance(step, Say):
            topic = step.intent if step.intent in topics else context.topic
            context = StoryContext(None, context.form, step.intent, topic)
        elif isinstance(step, Act):
            form = step.action if step.action in forms else context.form
            context = context._replace(action=step.action, form=form)
        elif isinstance(step, EndForm):
            context = context._replace(form=None)
    return steps, context
