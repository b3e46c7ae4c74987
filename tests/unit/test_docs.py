"""The docs' examples run, and their lists are complete."""

import re

import pytest
import yaml

from rasa_slu_plugins.cli import app
from rasa_slu_plugins.components.config import check
from rasa_slu_plugins.components.internals import diet_options
from rasa_slu_plugins.components.story_yaml import read_story_yaml
from rasa_slu_plugins.data.jsonl import read_jsonl
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.tools.pipelines import OURS, configured
from tests.manual import PAGES, PATHS, blocks
from tests.rasa_bots.bots import parse, train, write_bot


def test_every_pipeline_is_valid(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "conversations").mkdir()
    (tmp_path / "conversations/talks.yml").write_text(blocks("yaml", "stories:")[0])
    (tmp_path / "gated.py").write_text(blocks("python", page="tutorial.md")[0])
    monkeypatch.syspath_prepend(tmp_path)
    for block in blocks("yaml", "pipeline:"):
        (ours,) = [c for c in yaml.safe_load(block)["pipeline"] if "RPFSLU" in c["name"]]
        check({key: value for key, value in ours.items() if key != "name"}, "en")


@pytest.mark.parametrize("page", ["configuration.md", "embedders.md"])
@pytest.mark.slow
def test_the_pages_pipeline_trains_and_answers(page, tmp_path):
    pipeline = yaml.safe_load(blocks("yaml", "pipeline:", page)[0])["pipeline"]
    intents = {"greet": ["hi", "hello"], "go": ["to [Oslo](city)", "to [Rome](city)"]}
    agent = train(write_bot(tmp_path, intents, configured(pipeline, OURS, epochs=1)))
    assert {intent["name"] for intent in parse(agent, "hi")["intent_ranking"]} >= {*intents}


def test_every_conversation_reads():
    dialogues = [d for block in blocks("yaml", "stories:") for d in read_story_yaml(block, "docs")]
    dialogues += [d for block in blocks("json") for d in read_jsonl(block, "docs")]
    assert all(dialogue.turns[-1].entities for dialogue in dialogues)


def test_the_python_examples_run():
    for block in [*blocks("python", page="plugins.md"), *blocks("python", page="augmenters.md")]:
        exec(block, {})


def test_the_readme_lists_every_page_and_every_link_leads_somewhere():
    assert [name for name in PAGES if f"(docs/{name})" not in PAGES["README.md"]] == ["README.md"]
    for page in PATHS:
        prose = re.sub(r"```.*?```|`.*?`", "", PAGES[page.name], flags=re.S)
        for file, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
            target = page.parent / (file or page.name)
            assert target.exists(), page
            if anchor:
                headings = re.findall(r"^#+ (.*)", target.read_text().lower(), re.M)
                assert anchor in [re.sub(r"[^\w -]", "", h).replace(" ", "-") for h in headings], (
                    page
                )


@pytest.mark.parametrize(
    ("page", "options"),
    [
        ("configuration.md", Options.__fields__),
        ("from-diet.md", diet_options()),
        ("commands.md", app.commands),
    ],
)
def test_every_option_and_command_is_documented(page, options):
    assert [option for option in options if f"`{option}`" not in PAGES[page]] == []
