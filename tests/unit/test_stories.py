"""Stories of any shape, read by Rasa and walked by us."""

import json
from random import Random

from rasa.shared.core.domain import Domain
from rasa.shared.core.training_data.story_reader.yaml_story_reader import YAMLStoryReader

from rasa_slu_plugins.components.stories import bot_flows
from rasa_slu_plugins.data.corpus import Corpus
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.synthesis.sampler import EpochSampler
from rasa_slu_plugins.synthesis.values import Words
from tests.helpers import user

EXAMPLES = [user("hi", "greet"), user("yes", "affirm"), user("[Oslo](city)", "inform")]
DOMAIN = Domain.from_dict(
    {
        "intents": ["greet", "affirm", "inform"],
        "entities": ["city"],
        "slots": {
            "city": {"type": "text", "mappings": [{"type": "from_entity", "entity": "city"}]},
            "note": {"type": "text", "mappings": [{"type": "from_text"}]},
            "code": {"type": "text", "mappings": [{"type": "custom"}]},
        },
        "forms": {"trip": {"required_slots": ["city", "note", "code"]}, "bare": {}},
    }
)
CHOICE = {"or": [{"intent": turn.intent} for turn in EXAMPLES]}
STEPS = [
    CHOICE,
    *({"intent": name} for name in ("greet", "nlu_fallback", "not_in_the_domain")),
    *({"intent": "inform", "entities": [{name: "x"}]} for name in ("city", "not_in_the_domain")),
    *({"action": name} for name in ("trip", "bare", "utter_ask_city", "not_in_the_domain")),
    *({"active_loop": name} for name in ("trip", None)),
    *({"slot_was_set": [{"requested_slot": name}]} for name in ("note", "other", None)),
    *({"checkpoint": name} for name in "ab"),
]


def epoch(*stories):
    content = {"stories": [{"story": "any", "steps": steps} for steps in stories]}
    steps = YAMLStoryReader().read_from_parsed_yaml(json.loads(json.dumps(content)))
    corpus = Corpus(EXAMPLES, flows=bot_flows(steps, DOMAIN))
    return EpochSampler(corpus, Options(), Words(["hi", "yes", "oslo"], ()), Random(0)).epoch()


def actions(samples):
    return {a for sample in samples for exchange in sample.history for a in exchange.bot.actions}


def test_billions_of_or_paths_are_sampled_and_the_log_says_so(caplog):
    caplog.set_level("INFO")
    samples = epoch([step for n in range(20) for step in (CHOICE, {"action": f"step_{n}"})])
    assert len(actions(samples)) > 10
    assert "Drawing 400 conversations" in caplog.text


def test_a_cycle_ends():
    again = {"checkpoint": "again"}
    samples = epoch([CHOICE, again], [again, {"action": "retry"}, CHOICE, again])
    assert "retry" in actions(samples)


def test_stories_in_any_order_teach_only_intents_that_have_examples():
    rng = Random(0)
    for _ in range(40):
        stories = [rng.choices(STEPS, k=rng.randint(1, 7)) for _ in range(3)]
        taught = {sample.turn.intent for sample in epoch(*stories)}
        assert taught == {"greet", "affirm", "inform", " none"}
