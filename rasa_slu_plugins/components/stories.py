"""Rasa's stories, rules and forms as `BotFlows`."""

import re
from collections.abc import Iterable, Iterator
from typing import Any

from rasa.engine.graph import ExecutionContext, GraphComponent
from rasa.engine.storage.resource import Resource
from rasa.engine.storage.storage import ModelStorage
from rasa.shared.core.constants import REQUESTED_SLOT, RULE_SNIPPET_ACTION_NAME
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, ActiveLoop, SlotSet, UserUttered
from rasa.shared.core.slot_mappings import SlotMapping
from rasa.shared.core.training_data.structures import STORY_START, RuleStep, StoryStep
from rasa.shared.importers.importer import TrainingDataImporter

from rasa_slu_plugins.components.messages import label_of
from rasa_slu_plugins.data.flows import (
    Act,
    BotFlows,
    EndForm,
    FormSlot,
    Fragment,
    Request,
    Say,
    Step,
)
from rasa_slu_plugins.data.turns import Label

_PAYLOAD = re.compile(r"/([^{@/\s]+)(.*)", re.DOTALL)
_KEY = re.compile(r'"([^"]+)"\s*:')


class BlueprintProvider(GraphComponent):
    """A node of the training graph. Its output holds only what training reads, for the cache.

    Saved models name this class and its module, so neither may be renamed.
    """

    @classmethod
    def create(
        cls,
        config: dict[str, Any],
        model_storage: ModelStorage,
        resource: Resource,
        execution_context: ExecutionContext,
    ) -> GraphComponent:
        return cls()

    def provide(self, importer: TrainingDataImporter) -> BotFlows:
        return bot_flows(importer.get_stories().story_steps, importer.get_domain())


def bot_flows(story_steps: Iterable[StoryStep], domain: Domain) -> BotFlows:
    # Rasa names the checkpoints of `or` at random, so all are numbered as they come.
    numbers: dict[str, int] = {}

    def number(checkpoint: Any) -> int:
        return numbers.setdefault(checkpoint.name, len(numbers))

    fragments = []
    for story_step in story_steps:
        steps = tuple(_steps(story_step))
        exits = tuple(map(number, story_step.end_checkpoints))
        entries = tuple(number(c) for c in story_step.start_checkpoints if c.name != STORY_START)
        if len(entries) < len(story_step.start_checkpoints):
            fragments.append(Fragment(steps, (), exits, _condition_form(story_step, domain)))
        if entries:
            fragments.append(Fragment(steps, entries, exits))
    forms = {
        form: tuple(_form_slot(form, slot, domain) for slot in _slots_of(form, fragments, domain))
        for form in domain.form_names
    }
    return BotFlows(
        tuple(fragments),
        forms,
        intents=tuple(sorted(domain.intents)),
        buttons={r: says for r in sorted(domain.responses) if (says := _buttons(r, domain))},
        used_entities={i: used for i in sorted(domain.intents) if (used := _used(i, domain))},
        entities=tuple(sorted(domain.entities)),
    )


def _steps(story_step: StoryStep) -> Iterator[Step]:
    events = (
        story_step.get_rules_events() if isinstance(story_step, RuleStep) else story_step.events
    )
    for event in events:
        if isinstance(event, UserUttered) and event.intent_name:
            yield Say(event.intent_name, tuple(map(label_of, event.entities)))
        elif isinstance(event, ActionExecuted) and event.action_name:
            if event.action_name not in (RULE_SNIPPET_ACTION_NAME, "action_listen"):
                yield Act(event.action_name)
        elif isinstance(event, ActiveLoop) and event.name is None:
            yield EndForm()
        elif isinstance(event, SlotSet) and event.key == REQUESTED_SLOT and event.value:
            yield Request(str(event.value))


def _condition_form(story_step: StoryStep, domain: Domain) -> str | None:
    condition = story_step.get_rules_condition() if isinstance(story_step, RuleStep) else []
    loops = (event.name for event in condition if isinstance(event, ActiveLoop))
    return next((name for name in loops if name in domain.form_names), None)


def ask_action(form: str, slot: str, domain: Domain) -> str | None:
    """The response by which a form asks for a slot, as a live tracker names it.

    None if a custom action asks: the form runs that itself, and Rasa logs no event for it.
    """
    questions = (
        f"{kind}_ask_{what}" for what in (f"{form}_{slot}", slot) for kind in ("action", "utter")
    )
    name = next((name for name in questions if name in domain.action_names_or_texts), None)
    return name if name in domain.responses else None


def _slots_of(form: str, fragments: Iterable[Fragment], domain: Domain) -> list[str]:
    """The required slots, and those that a mapping's conditions or a story have it request."""
    slots = list(domain.required_slots_for_form(form))
    for slot in domain.slots:
        for mapping in slot.mappings:
            conditions = mapping.get("conditions") or []
            slots += [
                c.get(REQUESTED_SLOT) or slot.name
                for c in conditions
                if c.get("active_loop") == form
            ]
    for fragment in fragments:
        active = fragment.during_form
        for step in fragment.steps:
            if isinstance(step, Act) and step.action in domain.form_names:
                active = step.action
            elif isinstance(step, Request) and active == form:
                slots.append(step.slot)
    return list(dict.fromkeys(slots))


def _buttons(response: str, domain: Domain) -> tuple[Say, ...]:
    says = []
    for variant in domain.responses[response]:
        for button in variant.get("buttons") or []:
            # Not read as JSON, because a payload may hold a slot's placeholder.
            if payload := _PAYLOAD.match(str(button.get("payload"))):
                types = (name for name in _KEY.findall(payload[2]) if name in domain.entities)
                says.append(Say(payload[1], tuple(map(Label, types))))
    return tuple(dict.fromkeys(says))


def _used(intent: str, domain: Domain) -> tuple[str, ...]:
    """The entities that the domain lists under the intent's `use_entities`."""
    entries = (entry for entry in domain.as_dict().get("intents", []) if isinstance(entry, dict))
    listed = next((e[intent] or {} for e in entries if intent in e), {}).get("use_entities")
    return tuple(listed) if isinstance(listed, list) else ()


def _form_slot(form: str, name: str, domain: Domain) -> FormSlot:
    def applies(mapping: dict[str, Any]) -> bool:
        conditions = mapping.get("conditions") or [{"active_loop": form}]
        return any(
            condition.get("active_loop") == form and condition.get(REQUESTED_SLOT) in (None, name)
            for condition in conditions
        )

    def of_type(*types: str) -> list[dict[str, Any]]:
        mappings = (m for slot in domain.slots if slot.name == name for m in slot.mappings)
        return [
            mapping for mapping in mappings if mapping.get("type") in types and applies(mapping)
        ]

    def intents(mappings: list[dict[str, Any]], key: str) -> tuple[str, ...]:
        return tuple(dict.fromkeys(i for m in mappings for i in SlotMapping.to_list(m.get(key))))

    by_value = of_type("from_entity", "from_text")
    # Beside other mappings, one that takes text under some intents only is there for typos.
    is_for_values = of_type("from_entity", "from_intent")
    texts = [m for m in of_type("from_text") if not (is_for_values and m.get("intent"))]
    ignored = SlotMapping.to_list(domain.forms[form].get("ignored_intents"))
    return FormSlot(
        name,
        ask_action=ask_action(form, name, domain),
        entities=tuple(dict.fromkeys(map(label_of, of_type("from_entity")))),
        free_text=bool(texts),
        intents=intents(by_value, "intent"),
        not_intents=(*intents(by_value, "not_intent"), *ignored),
        choices=intents(of_type("from_intent"), "intent"),
    )
