import json
from contextlib import suppress
from random import Random

import pytest
from rasa.shared.nlu.training_data.formats import RasaYAMLReader

from rasa_slu_plugins.components.conversation_files import read_conversations, read_tests
from rasa_slu_plugins.components.messages import entity_of
from rasa_slu_plugins.data.turns import BotTurn, Entity, Label, UserTurn
from rasa_slu_plugins.errors import DataError
from tests.helpers import bot, user

YAML = """\
version: "3.1"
stories:
- story: a trip
  steps:
  - user: |
      to [Tromsø]{"entity": " city", "role": "to"}
    intent: faq/trips
  - action: ask
  - slot_was_set:
    - requested_slot: nights
  - user: 04
    intent: inform
  - user: yes
    intent: no
"""
PARTS = '  - parts: ["/[a](b) ", {text: Oslo, entity: city}]\n'
ENTITY = {"start": 3, "end": 9.0, "entity": "city ", "role": " to "}
RECORDS = [
    {"user": "to Tromsø", "intent": "faq/trips", "entities": [ENTITY]},
    {"action": "ask"},
    {"requested_slot": "nights"},
    {"user": "04", "intent": "inform"},
    {"user": "yes", "intent": "no", "entities": []},
]
JSONL = json.dumps({"id": "a trip", "turns": RECORDS}, ensure_ascii=False) + "\n"
TURNS = (
    user("to [Tromsø](city.to)").with_intent("faq/trips"),
    bot("ask"),
    BotTurn(requested_slot="nights"),
    user("04", "inform"),
    user("yes", "no"),
)
FILES = [("a.yml", YAML), ("a.jsonl", JSONL)]


def read(folder, name, content):
    (folder / name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_conversations([folder / name])


def line(*turns):
    return JSONL + json.dumps({"turns": turns})


@pytest.mark.parametrize(("name", "content"), FILES)
@pytest.mark.parametrize(
    "save",
    [
        str,
        lambda t: "\ufeff" + t,
        lambda t: t.replace("\n", "\r\n"),
        lambda t: f"\n{t}\n \n",
        str.strip,
    ],
    ids=["clean", "byte-order mark", "CRLF", "blank lines", "no last newline"],
)
def test_both_formats_read_alike_however_they_are_saved(tmp_path, name, content, save):
    (dialogue,) = read(tmp_path, name, save(content))
    assert (dialogue.name, dialogue.turns) == ("a trip", TURNS)


@pytest.mark.parametrize(
    "step",
    [
        "{intent: pick, entities: [city]}",
        "{intent: pick, entities: [{role: to, city: Oslo}]}",
        """{user: '/pick{"city": "Oslo"}', entities: [city]}""",
        """{user: '/pick@0.9{"city": "Oslo"}'}""",
        {"user": '/pick{"city": "Oslo"}'},
        {"user": " /other", "intent": "pick", "entities": [ENTITY]},
    ],
)
def test_a_step_without_text_is_a_button(tmp_path, step):
    if isinstance(step, str):
        (dialogue,) = read(tmp_path, "a.yml", f"{YAML}  - {step}\n")
    else:
        (dialogue,) = read(tmp_path, "a.jsonl", json.dumps({"turns": [*RECORDS, step]}))
    assert dialogue.turns[-1] == UserTurn("", "pick", (Entity(0, 0, Label("city")),))
    assert len(list(dialogue.messages(max_history=5))) == 3


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("a.yml", "stories: [{steps: [{user: null, intent: null}, {action: ~, bot: null}]}]"),
        ("a.jsonl", '{"turns": [{"user": "null", "intent": NaN}, {"action": null, "bot": NaN}]}'),
    ],
)
def test_a_null_is_no_label(tmp_path, name, content):
    assert read(tmp_path, name, content)[0].turns == (user("null"), BotTurn())


def test_parts_are_taken_as_they_stand(tmp_path):
    (dialogue,) = read(tmp_path, "a.yml", YAML + PARTS)
    assert dialogue.turns[-1] == UserTurn("/[a](b) Oslo", None, (Entity(8, 12, Label("city")),))


def test_annotated_values_become_synonyms(tmp_path):
    steps = [
        {"user": '[NYC](city:New York), [two]{"entity": "n", "value": "2"} or [Oslo](city)'},
        {"parts": [{"text": "LA", "entity": "city", "value": "Los Angeles"}]},
        {"user": '/pick{"city": "Rome"}'},
    ]
    values = [(0, 3, "New York"), (4, 7, 2.0), (8, 10, "Los Angeles"), (11, 12, 4), (13, 16, {})]
    entities = [{"start": a, "end": b, "entity": "any", "value": value} for a, b, value in values]
    files = {
        "a.yml": {"stories": [{"steps": steps}]},
        "a.jsonl": {"turns": [{"user": "NYC two LA 4 now", "entities": entities}]},
    }
    for name, content in files.items():
        (dialogue,) = read(tmp_path, name, json.dumps(content))
        assert dialogue.synonyms == (("NYC", "New York"), ("two", "2"), ("LA", "Los Angeles"))


def test_files_are_parsed_again_only_after_a_change(tmp_path):
    first = read(tmp_path, "a.yml", YAML)[0]
    assert read(tmp_path, "a.yml", YAML)[0] is first
    assert read(tmp_path, "a.yml", YAML.replace("a trip", "a tour"))[0].name == "a tour"


def test_a_folder_is_read_once_without_its_hidden_and_other_files(tmp_path):
    for name, content in [*FILES, ("._a.yml", "\x00"), ("notes.txt", "x"), ("empty.yml", "")]:
        (tmp_path / name).write_text(content)
    assert len(read_conversations([tmp_path, tmp_path / "a.yml"])) == 2


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.yml", YAML.replace("- action", "- acton"), "line 8: unknown key 'acton'.*'action'"),
        ("a.yml", YAML.replace("  - user: yes", "    user: yes"), "line 13: 'user' is given twice"),
        ("a.yml", YAML.replace("04", "[4](nights)"), "line 11: not valid YAML"),
        (
            "a.yml",
            YAML.replace("  - action", "\t- action"),
            r"line 8: not valid YAML.*'\\t- action",
        ),
        ("a.yml", YAML.replace("04", "[4]"), "line 11: expected text"),
        ("a.yml", YAML.replace('"to"}', "to}"), "line 5: an entity's annotation is not valid"),
        ("a.yml", YAML.replace("stories", "storys"), "line 2: unknown key 'storys'"),
        ("a.yml", YAML.encode("latin-1"), "line 6: not UTF-8"),
        ("a.yml", YAML + "  - or: [action: a]\n", "line 15: unknown key 'action'"),
        ("a.yml", YAML + "  - {checkpoint: a, user: b}\n", "line 15: unknown key 'user'"),
        ("a.yml", YAML + "  - slot_was_set: &a [b: *a]\n", "alias refers to the value"),
        ("a.yml", YAML + "  - or: [user: a, user: b]\n" * 40, "line 3: .*more than 1000"),
        ("a.jsonl", line({**RECORDS[0], "entities": [ENTITY | {"entity": " "}]}), "at least 1"),
        ("a.yml", YAML + "    entities: [city]\n", "line 13: `entities` does not say where 'city'"),
        ("a.yml", YAML + "    entities: [[city]]\n", "line 15: expected text"),
        ("a.yml", YAML + "    parts: [a]\n", "line 13: .*not both"),
        ("a.yml", YAML + "  - parts: [{text: a}]\n", "line 15: a part needs"),
        ("a.yml", "", "no conversation has a message"),
        ("a.jsonl", JSONL + "{", "line 2: not valid JSON"),
        ("a.jsonl", JSONL + "[]", "line 2: expected keys and values"),
        ("a.jsonl", JSONL + "{}", "line 2, turns: field required"),
        ("a.jsonl", line({"usr": "hi"}), "line 2, turn 1: a turn needs 'user', 'bot' or 'action'"),
        ("a.jsonl", line({"user": "hi", "intnet": "x"}), "line 2, turn 1: unknown key 'intnet'"),
        ("a.jsonl", line({"user": "hi", "entities": [ENTITY]}), "spans 3 to 9.*2 characters"),
        ("a.jsonl", line({**RECORDS[0], "entities": [ENTITY, {**ENTITY, "start": 0}]}), "overlap"),
        ("a.jsonl", line({"user": "hi", "entities": [{**ENTITY, "end": 1.5}]}), "end: .*got 1.5"),
        ("a.txt", JSONL, r"must be in files that end in \.jsonl"),
    ],
)
def test_a_fault_is_named_with_its_file_and_line(tmp_path, name, content, message):
    with pytest.raises(DataError, match=f"{name}.*{message}"):
        read(tmp_path, name, content)


@pytest.mark.parametrize(("name", "content"), FILES)
def test_a_mangled_file_is_read_or_refused_but_never_crashes(tmp_path, name, content):
    rng, refusals = Random(0), []
    for _ in range(400):
        start = rng.randrange(len(content))
        insert = rng.choice(["", "[", "{}", '"', ": ", "\n", "- ", "null", "\x00", "*a", "1"])
        try:
            read(tmp_path, name, content[:start] + insert + content[start + rng.randrange(9) :])
        except DataError as error:
            refusals.append(str(error))
    assert len(refusals) > 100
    assert all(name in refusal for refusal in refusals)


@pytest.mark.parametrize("name", ["a.yml", "a.jsonl"])
def test_any_nesting_of_the_formats_keys_is_read_or_refused(tmp_path, name):
    keys = ["user", "intent", "entities", "parts", "text", "entity", "role", "start", "end"]
    keys += ["action", "bot", "slot_was_set", "requested_slot", "or", "checkpoint", "value"]
    scalars = [None, True, 0, 2, 1e99, "", " ", "hi", "/hi", "[a](b)", "[a][]", '[a]{"entity": 1}']
    rng, accepted = Random(0), 0

    def mapping(depth):
        return {key: value(depth - 1) for key in rng.sample(keys, rng.randint(0, 2))}

    def value(depth):
        kind = rng.randrange(3) if depth else 0
        return mapping(depth) if kind == 2 else [value(depth - 1)] if kind else rng.choice(scalars)

    for _ in range(600):
        turns = [{"user": "hi"}, rng.choice([{}, {"user": "hello"}]) | mapping(4)]
        content = {"stories": [{"steps": turns}]} if name == "a.yml" else {"turns": turns}
        with suppress(DataError):
            for turn, _ in read(tmp_path, name, json.dumps(content))[0].messages(max_history=1):
                assert all(0 <= start < end <= len(turn.text) for start, end, _ in turn.entities)
            accepted += 1
    assert 40 < accepted < 560


NLU = """\
nlu:
- intent: faq/trips
  examples: |
    - to [Tromsø]{"entity": "city", "role": "to"}
    - 04
- synonym: Oslo
  examples: |
    - Kristiania
- intent: no
  metadata: {a: b}
  examples:
  - text: |
      not [LA](city:Los Angeles)
"""


def test_nlu_examples_are_tests_of_one_message_as_rasa_reads_them(tmp_path):
    file = tmp_path / "test_data.yml"
    file.write_text("\ufeff" + NLU, newline="\r\n")
    dialogues = read_tests([file]).dialogues
    rasas = RasaYAMLReader().reads(NLU).training_examples
    assert [dialogue.turns for dialogue in dialogues] == [
        (UserTurn(m.get("text"), None, entities).with_intent(m.get_full_intent()),)
        for m in rasas
        for entities in [tuple(map(entity_of, m.get("entities", [])))]
    ]
    assert [dialogue.name for dialogue in dialogues] == [f"{file}, line {n}" for n in (4, 5, 12)]
    assert len(read(tmp_path, "training.yml", YAML + NLU)) == 1
