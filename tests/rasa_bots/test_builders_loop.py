"""The manual's commands, on a bot that starts with DIET."""

import asyncio
import json
import re
import shutil
import tarfile
from pathlib import Path

import pytest
import requests
import yaml
from click.testing import CliRunner
from distributed import LocalCluster
from rasa.model_training import train_nlu

from benchmarks.webhook import server
from rasa_slu_plugins.cli import app
from rasa_slu_plugins.components.story_yaml import read_story_yaml
from rasa_slu_plugins.tools import pipelines
from rasa_slu_plugins.tools.replay import Replayer
from tests.manual import blocks, commands
from tests.rasa_bots.bots import TOKENIZER, example_bot, inside, ours, parse, run, train

COUNTS, DIET = {"name": "CountVectorsFeaturizer"}, {"name": "DIETClassifier", "epochs": 1}
QUICK_DIET = DIET | {"entity_recognition": False, "number_of_transformer_layers": 0}
FALLBACK = {"name": "FallbackClassifier", "threshold": 0.4}


def slu(*arguments, exits=0, typed=None, color=False):
    """In this process, which saves each command the seconds that Rasa takes to start."""
    result = CliRunner().invoke(
        app, list(map(str, arguments)), typed, catch_exceptions=False, color=color
    )
    assert result.exit_code == exits, result.output
    return result


def slu_json(*arguments, exits=0):
    return json.loads(slu(*arguments, "--json", exits=exits).stdout)


def write_config(path, *pipeline):
    config = yaml.safe_load(Path("config.yml").read_text())
    Path(path).write_text(yaml.safe_dump(config | {"pipeline": list(pipeline)}))


@pytest.fixture(scope="module")
def switched(tmp_path_factory):
    folder = example_bot(tmp_path_factory.mktemp("loop"), TOKENIZER, COUNTS, DIET, FALLBACK)
    with inside(folder):
        for arguments in commands("from-diet.md"):
            slu(*arguments)
    train(folder)
    return folder


@pytest.fixture(autouse=True)
def _in_a_copy_of_the_bot(switched, tmp_path, monkeypatch):
    monkeypatch.chdir(shutil.copytree(switched, tmp_path / "bot"))
    monkeypatch.setattr(pipelines, "default_pipeline", lambda: [TOKENIZER, COUNTS, QUICK_DIET])


@pytest.mark.parametrize("page", ["commands.md", "checking.md", "testing.md", "explaining.md"])
def test_the_pages_commands_run(page):
    shutil.copy(*Path("models").iterdir(), "released.tar.gz")
    for arguments in commands(page):
        output = slu(*arguments, typed="hi\n").stdout
        assert output.startswith("{") == ("--json" in arguments)


@pytest.mark.slow
def test_the_readmes_commands_run_and_compare_with_diet():
    write_config("config.yml", TOKENIZER, ours(epochs=3))
    *others, compare = commands("README.md")
    for arguments in others:
        slu(*arguments)
    assert compare in commands("comparing.md")
    runs = slu_json(*compare, "--runs", 1, "--jobs", 1)["runs"]
    assert list(runs) == ["config.yml", "DIET"]
    assert runs["config.yml"][0]["frame_accuracy"] > runs["DIET"][0]["frame_accuracy"]
    assert ">DIET<" in Path("results/comparison.svg").read_text()


@pytest.mark.slow
def test_compare_runs_in_other_processes_and_without_test_messages():
    write_config("config.yml", TOKENIZER, ours(epochs=1))
    Path("tests/test_stories.yml").write_text("stories: [{story: a, steps: [intent: greet]}]")
    result = slu(*commands("comparing.md")[1], "--runs", 2)
    assert "the test stories are left out" in result.stderr
    table = result.stdout
    assert [line.split()[0] for line in table.splitlines() if "±" in line] == [
        "config.yml",
        "bigru",
    ]


@pytest.mark.slow
def test_compare_runs_on_a_dask_cluster_and_outlives_a_faulty_config():
    write_config("config.yml", TOKENIZER, ours(epochs=1, conversations="tests"))
    write_config("faulty.yml", TOKENIZER, {"name": "Misspelt"})
    Path("talk.jsonl").write_text('{"turns": [{"user": "hello", "intent": "greet"}]}')
    local = {"host": "127.0.0.1", "protocol": "tcp", "dashboard_address": "127.0.0.1:0"}
    with LocalCluster(n_workers=1, threads_per_worker=2, processes=False, **local) as cluster:
        arguments = ["-c", "faulty.yml", "-c", "config.yml", "--dask", cluster.scheduler_address]
        result = slu_json("compare", "talk.jsonl", *arguments, "-r", 1, "--no-diet", exits=1)
        assert cluster.workers[0].state.executed_count >= 2
    assert list(result["runs"]) == ["config.yml"]
    assert "Misspelt" in result["failures"]["faulty.yml"]


def test_check_shows_what_training_inferred():
    with tarfile.open(*Path("models").iterdir()) as archive:
        (name,) = (name for name in archive.getnames() if name.endswith("/manifest.json"))
        manifest = json.load(archive.extractfile(name))
    assert manifest["replies"]["affirm"] == "affirm"
    assert slu_json("check") == {"findings": []} | {k: manifest[k] for k in ("kinds", "replies")}


def test_stories_that_need_context_pass():
    assert slu_json("test") == {"passed": 6, "failed": []}


@pytest.mark.parametrize(
    ("right", "wrong", "mistake"),
    [
        ("intent: greet", "intent: thank", ["hi", "thank", "greet"]),
        ("action: utter_glad", "action: utter_booked", ["fine", "utter_booked", "utter_glad"]),
        (
            "[Dublin](city)",
            "Dublin",
            ["how is the weather in Dublin?", "ask_weather", "ask_weather [Dublin](city)"],
        ),
        (
            '"role": "nights"',
            '"role": "guests"',
            ["4", "inform [4](number.guests)", "inform [4](number.nights)"],
        ),
    ],
)
def test_a_wrong_step_fails_its_story(right, wrong, mistake):
    stories = Path("tests/test_stories.yml")
    stories.write_text(stories.read_text().replace(right, wrong))
    (failed,) = slu_json("test", exits=1)["failed"]
    assert list(failed["mistakes"][0].values()) == mistake
    assert "5 of 6 stories pass" in slu("test", exits=1).stdout


def test_a_message_that_fell_back_is_shown_with_the_guess_that_was_too_weak():
    steps = [{"user": "purple zebra gravity", "intent": "greet"}]
    Path("odd.yml").write_text(yaml.safe_dump({"stories": [{"story": "a", "steps": steps}]}))
    assert re.search(
        r"nlu_fallback \(for \w+ 0\.\d\d\)", slu("test", "-s", "odd.yml", exits=1).stdout
    )


def test_each_way_through_a_story_is_tested_with_its_own_history():
    openings = [{"user": text, "intent": "ask_calendar"} for text in ("my agenda", "thanks")]
    reply = {"action": "utter_calendar"}
    ending = [{"user": "and [Sunday](date)?", "intent": "ask_calendar"}, reply]
    stories = [{"story": s["user"], "steps": [s, reply, {"checkpoint": "c"}]} for s in openings]
    stories.append({"story": "more", "steps": [{"checkpoint": "c"}, *ending]})
    Path("ways.yml").write_text(yaml.safe_dump({"stories": stories}))
    result = slu_json("test", "--stories", "ways.yml", exits=1)
    assert (result["passed"], [f["story"] for f in result["failed"]]) == (1, ["thanks > more"])
    assert slu_json("evaluate", "ways.yml")["with_history"]["turns"] == 4


@pytest.mark.slow
def test_a_skipped_story_is_told_on_standard_error_and_the_json_stays_whole():
    Path("odd.yml").write_text(
        "stories: [{story: a, steps: [intent: thank, action: utter_welcome]}, story: b]"
    )
    result = run(Path(), "rasa-slu", "test", "--stories", "odd.yml", "--json")
    assert json.loads(result.stdout) == {"passed": 1, "failed": []}
    assert "It will be skipped" in result.stderr


def test_evaluate_shows_what_history_gains():
    result = slu_json("evaluate")
    assert result["with_history"]["turns"] == 18
    assert result["with_history"]["frame_accuracy"] >= 90
    assert result["without_history"]["frame_accuracy"] <= 75
    assert (result["model_labelled_conversations"], result["remote_nlu"]) == (0, False)
    assert result["model"] in Path(result["report"]).read_text()


def test_evaluate_reads_nlu_examples_and_fails_under_its_limit():
    examples = [{"intent": intent, "examples": "- hello\n"} for intent in ("greet", "thank")]
    Path("nlu.yml").write_text(yaml.safe_dump({"nlu": examples}))
    assert slu_json("evaluate", "nlu.yml", "--fail-under", 50)["with_history"]["turns"] == 2
    assert "accuracy is 50.00" in slu("evaluate", "nlu.yml", "--fail-under", 51, exits=1).stderr


def test_the_report_and_explain_trace_an_error_to_the_nearest_examples_and_their_lines():
    turns = [{"user": text, "intent": "greet"} for text in ("check my agenda!", "hello")]
    Path("talk.jsonl").write_text(json.dumps({"turns": turns}))
    slu("evaluate", "talk.jsonl")
    page = Path("results/nlu_report.html").read_text()
    nearest = json.loads(re.search(r'"nearest": (\[.*?\}\])', page)[1])
    lines = [line.strip() for line in Path("data/nlu.yml").read_text().split("\n")]
    assert nearest[0]["place"] == f"data/nlu.yml, line {lines.index('- check my agenda') + 1}"
    assert [example["intent"] for example in nearest] == ["ask_calendar"] * 3
    wrong, right = slu("explain", "talk.jsonl").stdout.strip().split("\n\n")
    assert f"ask_calendar: check my agenda ({nearest[0]['place']})" in wrong
    assert "nearest" not in right

    shutil.rmtree("data")
    slu("evaluate", "talk.jsonl")


def test_diff_shows_what_another_model_breaks_and_fixes_and_fails_beyond_its_limits():
    write_config("config.yml", TOKENIZER, {"name": "KeywordIntentClassifier"})
    Path("hi.yml").write_text(yaml.safe_dump({"nlu": [{"intent": "greet", "examples": "- hi"}]}))
    keywords = train_nlu("config.yml", "hi.yml", "keywords")
    worse = slu_json("diff", "models", keywords, "--max-broken", 0, exits=1)
    broken = [change["text"] for change in worse["changes"] if change["verdict"] == "broken"]
    assert (worse["messages"], worse["labelled"]) == (18, 18)
    assert "how is the weather in Dublin?" in broken
    assert "hi" not in broken
    assert f"{len(broken)} were fixed" in slu("diff", keywords, "models").stdout
    slu("diff", "models", keywords, "--max-broken", len(broken))

    turns = [{"user": "hi"}, {"user": "weather in Dublin \x1b[2J"}]
    Path("logs.jsonl").write_text(json.dumps({"turns": turns}))
    on_logs = ["diff", "models", keywords, "logs.jsonl"]
    assert r"Dublin \x1b[2J" in slu(*on_logs, "--max-changed", 50).stdout
    assert "50.00% changed" in slu(*on_logs, "--max-changed", 49, exits=1).stderr
    assert "nothing to score" in slu("evaluate", "logs.jsonl", exits=2).stderr
    assert "needs messages with checked labels" in slu(*on_logs, "--max-broken", 0, exits=2).stderr


def test_with_an_nlu_server_the_commands_say_that_the_bot_has_no_context():
    Path("endpoints.yml").write_text("nlu:\n  url: http://nlu.invalid\n")
    for command, exits in [("test", 1), ("evaluate", 0), ("explain", 0)]:
        assert "every message without context" in slu(command, exits=exits, typed="").stderr
    slu("evaluate", "--fail-under", 80, exits=1)
    assert "sends no history" in Path("results/nlu_report.html").read_text()


def test_escape_codes_in_a_message_are_shown_and_not_obeyed():
    text = "hi \x1b]0;title\x07\x1b[2J\x9b1m\r\u202e"
    entity = {"text": text, "entity": "city"}
    steps = [{"bot": text}, {"parts": [entity], "intent": "thank"}, {"user": "hi", "intent": text}]
    Path("odd.yml").write_text(yaml.safe_dump({"stories": [{"story": text, "steps": steps}]}))
    Path("key.yml").write_text(yaml.safe_dump({text: 1}))
    for arguments, exits in [
        ("explain odd.yml", 0),
        ("test -s odd.yml", 1),
        ("evaluate key.yml", 2),
    ]:
        output = slu(*arguments.split(), exits=exits, color=True).output
        assert r"hi \x1b]0;title\x07\x1b[2J\x9b1m\r\u202e" in output
        assert re.sub(r"\x1b\[\d+m|\n", "", output).isprintable()  # Apart from our own colours.


def test_a_forms_question_joins_the_history_once():
    steps = [{"action": "route_form"}, {"slot_was_set": [{"requested_slot": "origin"}]}]
    asked = [*steps, {"action": "utter_ask_origin"}]
    stories = [{"steps": [*bot, {"user": "Berlin"}]} for bot in (steps, asked)]
    replayer = Replayer.load(Path("models"))

    async def bot_turn(dialogue):
        parsed = await anext(replayer.follow(dialogue.turns))
        (data,) = (d for d in parsed.parse["diagnostic_data"].values() if "understanding" in d)
        return data["understanding"].memory[-1][0].bot

    for dialogue in read_story_yaml(yaml.safe_dump({"stories": stories}), "a.yml"):
        assert asyncio.run(bot_turn(dialogue)).actions == ("route_form", "utter_ask_origin")


def test_explain_shows_the_memory_and_what_it_changed():
    typed = "hi\nplan a route\n\nBerlin\n/restart\nBerlin\n/stop\nhi\n"
    lines = slu("explain", "--json", typed=typed).stdout.splitlines()
    _, _, answer, button, forgotten = map(json.loads, lines)
    (reading,) = answer["components"]
    assert [exchange["user"] for exchange in reading["memory"]] == ["hi", "plan a route"]
    assert reading["memory"][1]["bot"] == "Leaving from where? (asks for origin)"
    assert reading["final"]["entities"] == ["[Berlin](city.origin)"]
    assert reading["round_one"]["confidence"] != reading["final"]["confidence"]
    assert reading["without_history"] == forgotten["components"][0]["final"]
    assert (answer["replies"], button["components"]) == (["Going where?"], [])


@pytest.mark.slow
def test_a_correction_of_a_real_conversation_is_learned():
    Path("endpoints.yml").write_text(*blocks("yaml", "tracker_store:", "improving.md"))
    with server(Path()) as url:
        for text in ("zorp my blick: [now]", "plan a route", "Lyon"):
            message = {"sender": "ann", "message": text}
            requests.post(f"{url}/webhooks/rest/webhook", json=message, timeout=60)
    file = Path(slu_json(*commands("improving.md")[-1])["file"])
    assert '[Lyon]{"entity": "city", "role": "origin"}' in file.read_text()
    uncorrected = slu("evaluate", file, "--json")
    assert json.loads(uncorrected.stdout)["model_labelled_conversations"] == 1
    assert "a model's own predictions" in uncorrected.stderr
    assert Path("results/nlu_report.html").stat().st_mode & 0o777 == 0o600

    corrected = yaml.safe_load(file.read_text())
    corrected["stories"][0]["steps"][0]["intent"] = "book_hotel"
    Path("conversations").mkdir()
    Path("conversations", file.name).write_text(yaml.safe_dump(corrected))
    write_config(
        "config.yml", *yaml.safe_load(*blocks("yaml", "pipeline:", "improving.md"))["pipeline"]
    )
    assert parse(train(Path()), "zorp my blick: [now]")["intent"]["name"] == "book_hotel"
    slu("test")


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("evaluate missing.yml", "missing.yml: there is no such file"),
        ("evaluate -m data", "data: there is no model"),
        ("evaluate --out config.yml", "config.yml"),
        ("explain -m config.yml", "config.yml cannot be loaded"),
        ("diff models data", "data: there is no model"),
        ("test -s data", "data: there are no stories"),
        ("test -s domain.yml", "domain.yml"),
        ("compare -c missing.yml", "missing.yml"),
        ("compare -b bilstn", "Did you mean 'bilstm'?"),
        ("compare -c config.diet.yml -b bigru", "needs a config with RPFSLUClassifier"),
    ],
)
def test_what_cannot_be_used_is_named(arguments, message):
    assert message in slu(*arguments.split(), exits=2).stderr


def test_backbones_lists_every_packages_plugins_with_their_options():
    listing = slu_json("backbones")
    plugins = {plugin["name"]: plugin for plugin in listing["backbones"] + listing["embedders"]}
    assert plugins["neighbours"]["package"] == "rasa-slu-example-plugin"
    assert plugins["neighbours"]["options"]["reach"]["default"] == 2
    assert plugins["vectors"]["options"]["path"]["required"]
    assert "neighbours (rasa-slu-example-plugin 0.1.0)\n  reach: 2" in slu("backbones").stdout
