from random import Random

import pytest

from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.data.flows import Act, BotFlows, EndForm, FormSlot, Fragment, Say
from rasa_slu_plugins.data.labels import NONE_OF_THESE, align
from rasa_slu_plugins.data.sentence import split_at_spaces
from rasa_slu_plugins.data.turns import Label
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.augmenters import Variation
from rasa_slu_plugins.synthesis.sampler import EpochSampler
from rasa_slu_plugins.synthesis.values import Values, Words
from tests.helpers import user

EXAMPLES = [
    user("plan a trip", "plan"),
    user("from [Oslo](city.origin) to [İzmir](city.destination).", "plan"),
    user("[Rome](city)", "inform"),
    user("weather on [Monday](date)", "weather"),
    user("meetings on [Friday](date)", "calendar"),
    user("and [Sunday](date)?", "weather"),
    user("And [Monday](date)", "calendar"),
]
FORM = tuple(
    FormSlot(role, f"ask_{role}", (Label("city", role),)) for role in ("origin", "destination")
)
RULES = (
    Fragment((Say("plan"), Act("trip"))),
    Fragment((Act("trip"), EndForm(), Act("done")), during_form="trip"),
    Fragment((Say("weather"), Act("tell_weather"))),
    Fragment((Say("calendar"), Act("tell_calendar"))),
    Fragment((Say("weather"), Act("tell_weather"), Say("calendar"), Act("tell_calendar"))),
)
WORDS = Words(["plan", "trip", "weather"], ["later", "winter"])


def samples_of(fragments=RULES, seed=0, epochs=20):
    corpus = Corpus(EXAMPLES, flows=BotFlows(fragments, {"trip": FORM}))
    sampler = EpochSampler(corpus, Options(), WORDS, Random(seed))
    return [sample for _ in range(epochs) for sample in sampler.epoch()]


@pytest.fixture(scope="module")
def samples():
    return [sample for sample in samples_of() if sample.history and sample.source]


def asked(sample):
    return sample.history[-1].bot.requested_slot


def test_a_bare_answer_always_has_the_role_that_was_asked_for(samples):
    answers = [x for x in samples if asked(x) and x.source.intent == "inform"]
    assert {(asked(x), x.turn.entities[0].label.role) for x in answers} == {
        ("origin", "origin"),
        ("destination", "destination"),
    }


def test_other_intents_interrupt_a_form(samples):
    assert {x.turn.intent for x in samples if asked(x)} >= {"weather", "calendar", "plan"}


def test_a_follow_up_keeps_the_topic_although_a_story_changes_it(samples):
    follow_ups = [x for x in samples if x.source in EXAMPLES[-2:]]
    after_reply = {(x.history[-1].bot.actions, x.turn.intent) for x in follow_ups}
    assert (("tell_weather",), "weather") in after_reply
    assert (("tell_weather",), "calendar") not in after_reply
    assert (("tell_calendar",), "weather") not in after_reply


def test_off_topic_text_never_stands_where_any_text_may_be_a_value():
    off_topic = [x for x in samples_of() if x.turn.intent == NONE_OF_THESE and x.history]
    assert off_topic
    assert not any(map(asked, off_topic))


def test_cycles_and_countless_paths_give_bounded_histories():
    choices = [
        Fragment((Say(intent), Act("reply")), (step,), ((step + 1) % 40,))
        for step in range(40)
        for intent in ("weather", "calendar", "plan")
    ]
    samples = samples_of((Fragment((Say("plan"),), exits=(0,)), *choices), epochs=2)
    assert max(len(sample.history) for sample in samples) == Options().max_history


def test_the_seed_decides_everything():
    assert samples_of(epochs=2) == samples_of(epochs=2) != samples_of(seed=1, epochs=2)


def test_variations_keep_their_labels_on_whole_words():
    corpus = Corpus(lookups={"city": ["Ghent"]}, synonyms={"Roma": "Rome", "lunch": "noon"})
    variation = Variation(Values(corpus, EXAMPLES), WORDS, Random(0))
    values = set()
    for turn in EXAMPLES * 200:
        varied = variation.vary(turn)
        assert varied.intent == turn.intent
        assert [e.label for e in varied.entities] == [e.label for e in turn.entities]
        assert align(split_at_spaces(varied.text), varied.entities) is not None
        values |= {varied.value(e) for e in varied.entities if e.label.role == "destination"}
    assert values >= {"Oslo", "Ghent", "Roma", "oslo"}
    assert "lunch" not in values
