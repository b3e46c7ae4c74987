import json
from random import Random

import pytest
from rasa.shared.core.events import (
    ActionExecuted,
    ActionReverted,
    ActiveLoop,
    BotUttered,
    Restarted,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker

from rasa_slu_plugins.components.tracker import history_of, stored
from rasa_slu_plugins.data.turns import BotTurn, MemoryEntry
from rasa_slu_plugins.features.memory import KEY_WIDTH

ENTRY = MemoryEntry({"plan": 0.9, "greet": 0.1}, {"O": 1.0}, (0.5,) * KEY_WIDTH)
RECORD = json.loads(json.dumps(stored(ENTRY)))


def says(intent, record=None):
    parse_data = {"rpfslu": record}
    return [ActionExecuted("action_listen"), UserUttered(intent, {"name": intent}, [], parse_data)]


def asks(slot):
    question = BotUttered("Where?", metadata={"utter_action": f"utter_ask_{slot}"})
    return [ActionExecuted("form"), SlotSet("requested_slot", slot), question]


def history(*events, max_history=10):
    return history_of([event for group in events for event in group], "model", max_history)


def test_a_form_leaves_its_question_and_every_answer():
    first, second = history(says("plan"), asks("origin"), says("inform"), asks("destination"))
    assert first.bot == BotTurn(("form", "utter_ask_origin"), "Where?", "origin")
    assert (second.user.intent, second.bot.requested_slot) == ("inform", "destination")


@pytest.mark.parametrize("boundary", [Restarted(), SessionStarted()])
def test_a_restart_or_a_new_session_forgets_even_a_carried_over_question(boundary):
    carried_over = [boundary, SlotSet("requested_slot", "origin"), ActionExecuted("action_listen")]
    assert history(says("plan"), asks("origin"), carried_over) == ()


def test_a_fallback_keeps_the_question_open():
    rephrase = [ActionExecuted("utter_rephrase")]
    (exchange,) = history(says("plan"), asks("origin"), says("nlu_fallback"), rephrase)
    assert (exchange.user.intent, exchange.bot.requested_slot) == ("plan", "origin")


def test_rewinds_agree_with_rasa_outside_forms():
    rng = Random(0)
    for _ in range(300):
        events = []
        for number in range(rng.randint(1, 12)):
            events += [*says(f"intent_{number}"), ActionExecuted(f"action_{number}")]
            events += rng.choices([ActionReverted(), UserUtteranceReverted()], k=rng.randrange(3))
        applied = DialogueStateTracker.from_events("x", events).applied_events()
        assert history(events, max_history=4) == history(applied)[-4:]


def test_a_rewind_inside_a_form_reaches_as_far_as_rasas():
    form = [*says("greet"), *says("plan"), *asks("origin"), ActiveLoop("form")]
    form += [*says("inform"), *asks("destination")]
    fallback = [*says("deny"), ActionExecuted("action_default_fallback"), UserUtteranceReverted()]
    assert history(form, fallback) == history(form)
    # To Rasa a form's answers are no turns, so going back leaves the whole form.
    assert history(form, fallback, [UserUtteranceReverted()]) == history(says("greet"))


def test_only_the_last_exchanges_are_read():
    class Untouchable:
        def __getattribute__(self, name):
            raise AssertionError("An old event was read.")

    assert len(history([Untouchable()], says("a"), says("b"), max_history=2)) == 2


def test_a_recollection_survives_the_tracker_store():
    assert history(says("plan", {"model": RECORD}))[0].user.memory_entry == ENTRY


def test_a_corrected_intent_replaces_the_remembered_one():
    assert history(says("greet", {"model": RECORD}))[0].user.memory_entry.intents == {"greet": 1}


@pytest.mark.parametrize(
    "record",
    [
        None,
        "text",
        [1],
        {"another model": RECORD},
        {"model": {}},
        {"model": RECORD | {"key": "AAAA"}},
        {"model": RECORD | {"key": 7}},
        {"model": RECORD | {"tags": {"O": float("nan")}}},
        {"model": RECORD | {"intents": {"plan": "high"}}},
        {"model": RECORD | {"intents": {"plan": 1e30}}},
    ],
)
def test_foreign_or_malformed_data_leaves_the_events_own_labels(record):
    (exchange,) = history(says("plan", record))
    assert (exchange.user.intent, exchange.user.memory_entry) == ("plan", None)
