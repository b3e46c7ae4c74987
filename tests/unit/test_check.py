"""`rasa-slu check`, on a small bot that has one fault at a time."""

import json
import subprocess
import sys
from copy import deepcopy
from pathlib import Path
from random import Random

import pytest
import yaml
from click.testing import CliRunner

from rasa_slu_plugins import languages
from rasa_slu_plugins.cli import app
from rasa_slu_plugins.tools.check.checks import CHECKS
from rasa_slu_plugins.tools.pipelines import DIET, OURS
from tests.manual import PAGES

INTENTS = {
    "book": [
        "book a room in [Oslo](city)",
        "I need a hotel in [Rome](city) for [3](nights) nights",
        "find me somewhere to sleep in [Lima](city)",
        "we would like to stay for [2](nights) nights",
        "can you reserve something for [5](nights) nights",
    ],
    "cancel_booking": [
        "cancel my reservation",
        "please drop booking [AB123](code)",
        "we are not coming after all",
        "delete [CD456](code) from your list",
        "I want to call off [EF789](code)",
    ],
    "inform": [f"[{city}](city)" for city in ("Paris", "Cairo", "Lyon", "Kyoto", "Quito")],
    "yes": ["yes", "sure"],
    "mood": ["I am happy", "all is well", "never better", "what a day", "rather cheerful"],
}
CITY = {"type": "from_entity", "entity": "city"}
STORY = [{"intent": "book"}, {"action": "trip"}, {"action": "utter_offer"}, {"intent": "yes"}]


def write(more=None, regex=None, mappings=(CITY,), ours=None, later=(), stories=(STORY,), **config):
    intents = deepcopy(INTENTS)
    for intent, examples in (more or {}).items():
        intents.setdefault(intent, []).extend(examples)
    blocks = [("intent", *each) for each in intents.items()]
    blocks += [("regex", "code", [regex])] if regex else []
    Path("data").mkdir(exist_ok=True)
    Path("data/nlu.yml").write_text(
        "nlu:\n"
        + "".join(
            f"- {key}: '{name}'\n  examples: |\n" + "".join(f"    - {e}\n" for e in examples)
            for key, name, examples in blocks
        )
    )
    pipeline = [
        {"name": "WhitespaceTokenizer"},
        {"name": OURS, "embedder": "ngram", **(ours or {})},
    ]
    contents = {
        "config.yml": {"language": "en", "pipeline": [*pipeline, *later]} | config,
        "data/stories.yml": {"stories": [{"story": "a", "steps": steps} for steps in stories]},
        "domain.yml": {
            "intents": [*dict.fromkeys(intent.partition("/")[0] for intent in intents), "no"],
            "entities": ["city", "nights", "code", "time"],
            "slots": {"place": {"type": "text", "mappings": list(mappings)}},
            "forms": {"trip": {"required_slots": ["place"]}} if stories else {},
            "responses": {name: [{"text": "So?"}] for name in ("utter_ask_place", "utter_offer")},
        },
    }
    for name, content in contents.items():
        Path(name).write_text(yaml.safe_dump(content))


def slu(*arguments, exits=0):
    result = CliRunner().invoke(app, arguments, catch_exceptions=False)
    assert result.exit_code == exits, result.output
    return result


def findings():
    return json.loads(slu("check", "--json").stdout)["findings"]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize(
    ("bot", "check", "problem"),
    [
        ({"ours": {"history": "none"}}, "context", "`history: none`"),
        ({"policies": []}, "context", "no policy"),
        ({"later": [{"name": DIET}]}, "context", "DIETClassifier comes after"),
        ({"stories": []}, "context", "no stories"),
        ({"language": "de"}, "language", "is 'de', but the examples read as 'en'"),
        ({"language": "english"}, "language", "not a code"),
        ({"mappings": [CITY | {"entity": "time"}]}, "questions", "no example marks the entity"),
        ({"mappings": [CITY | {"intent": "no"}]}, "questions", "needs 'no'"),
        ({"mappings": [CITY | {"not_intent": ["book", "inform"]}]}, "questions", "ignores every"),
        ({"regex": r"[A-D]{2}\d{3}"}, "regexes", "1 of its 3"),
        ({"regex": r"^[A-Z]{2}\d{3}$"}, "regexes", "3 of its 3"),
        ({"more": {"mood": ["Cancel my reservation!"]}}, "duplicates", "and 'mood'"),
        ({"more": {"mood": ["cancel my reservaton"]}}, "duplicates", "and 'mood'"),
        ({"more": {"mood": ["cancel my reservation please"]}}, "duplicates", "and 'mood'"),
        ({"more": {"book": ["OSLO, one bed"]}}, "unmarked_values", "'oslo' is marked as 'city'"),
        ({"more": {"book": ["a bed, 3 nights"]}}, "unmarked_values", "'3' is marked"),
        ({"more": {"book": ["[Bern](cty) it is"]}}, "few_examples", "entity 'cty' has 1"),
        ({"more": {"faq/pets": ["dogs?", "Dogs", "cats"]}}, "few_examples", "'faq/pets' has 2"),
    ],
)
def test_a_fault_gives_one_finding(bot, check, problem):
    write(**bot)
    (found,) = findings()
    assert (found["check"], problem in found["problem"]) == (check, True)


@pytest.mark.parametrize(
    "bot",
    [
        {"language": "en-GB", "regex": r"\b[a-z]{2}\d{3}\b"},
        {"more": {"mood": ["sure", "we are coming after all"]}},
        {"more": {intent: ["and in [Bern](city)?"] for intent in ("book", "mood")}},
        {"more": {"book": ["3 rooms"], "mood": ["I love Oslo"]}},
        {"later": [{"name": DIET, "intent_classification": False}]},
        {"mappings": [{"type": "from_text", "intent": ["no", "inform"]}]},
        {"mappings": [CITY | {"entity": "time"}], "later": [{"name": "DucklingEntityExtractor"}]},
    ],
)
def test_what_does_no_harm_gives_none(bot):
    write(**bot)
    assert findings() == []


@pytest.mark.parametrize("code", ["de", "pt", "zh"])
def test_the_language_is_told_from_twenty_examples(code):
    texts = Random(0).sample(languages.load(code).off_topic, 20)
    write(language=code)
    Path("data/nlu.yml").write_text(
        yaml.safe_dump({"nlu": [{"intent": "book", "examples": [{"text": t} for t in texts]}]})
    )
    assert "language" not in [finding["check"] for finding in findings()]
    Path("config.yml").write_text(
        yaml.safe_dump({"pipeline": [{"name": OURS, "embedder": "ngram"}]})
    )
    assert f"read as '{code}'" in slu("check").stdout


def test_it_prints_places_and_what_training_infers_and_fails_beyond_its_limit():
    Path("talks.jsonl").write_text('\n{"turns": [{"user": "Oslo \\u001b[2J", "intent": "book"}]}')
    Path("endpoints.yml").write_text("nlu: {url: 'http://nlu.invalid'}")
    write(ours={"conversations": "talks.jsonl", "kinds": {"nights": "duration"}})
    before = {file: file.read_bytes() for file in Path().rglob("*.*")}
    lines = [line.strip() for line in slu("check", "--max-findings", "2").stdout.split("\n")]
    assert {"city: place", "code: code", "nights: duration", "affirm: yes"} <= {*lines}
    assert "- 'oslo' is marked as 'city' in data/nlu.yml, line 4, but not here:" in lines
    assert r"talks.jsonl, line 2 (book): Oslo \x1b[2J" in lines
    assert "1  A setup that loses context" in lines
    assert "2 finding(s)" in slu("check", "--max-findings", "1", exits=1).stderr
    assert {file: file.read_bytes() for file in Path().rglob("*.*")} == before


@pytest.mark.parametrize(
    ("bot", "message"),
    [
        ({"regex": "(a"}, "not valid"),
        ({"ours": {"kinds": {"cty": "place"}}}, "Did you mean 'city'?"),
        ({"ours": {"backbone": "bilstn"}}, "Did you mean 'bilstm'?"),
    ],
)
def test_what_would_stop_training_is_an_error_but_does_not_fail_init(bot, message):
    write(**bot)
    assert message in slu("check", exits=2).stderr
    assert message in slu("init").stderr


def test_init_ends_with_the_summary_and_loads_no_tensorflow():
    write(more={"mood": ["cancel my reservation"]}, pipeline=[{"name": DIET}])
    code = "import sys; from rasa_slu_plugins.cli import app; app(['init'], standalone_mode=False)"
    command = [sys.executable, "-c", f"{code}; print('tensorflow' in sys.modules)"]
    *_, count, following, loaded = subprocess.check_output(command, text=True).splitlines()
    assert count.strip() == "1  Nearly the same example under two intents"
    assert (following.startswith("Next: `rasa-slu check`"), loaded) == (True, "False")


def test_every_check_is_documented():
    assert [check for check in CHECKS if f"`{check.name}`" not in PAGES["checking.md"]] == []
