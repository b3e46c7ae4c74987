"""The docs' examples run, and their lists are complete."""

import re
from pathlib import Path

import pytest
import yaml

from rasa_slu_plugins.components.config import check
from rasa_slu_plugins.components.internals import diet_options
from rasa_slu_plugins.components.story_yaml import read_story_yaml
from rasa_slu_plugins.data.jsonl import read_jsonl
from rasa_slu_plugins.options import Options

ROOT = Path(__file__).parents[2]
PAGES = {
    page.name: page.read_text() for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]
}


def blocks(language, start=""):
    found = re.findall(rf"```{language}\n({start}.*?)```", "".join(PAGES.values()), re.S)
    assert found
    return found


def test_every_pipeline_is_valid():
    for block in blocks("yaml", "pipeline:"):
        (ours,) = [c for c in yaml.safe_load(block)["pipeline"] if "RPFSLU" in c["name"]]
        check({key: value for key, value in ours.items() if key != "name"}, "en")


def test_every_conversation_reads():
    dialogues = [d for block in blocks("yaml", "stories:") for d in read_story_yaml(block, "docs")]
    dialogues += [d for block in blocks("json") for d in read_jsonl(block, "docs")]
    assert all(dialogue.turns[-1].entities for dialogue in dialogues)


def test_the_python_examples_run():
    for block in blocks("python"):
        exec(block)


@pytest.mark.parametrize(
    ("page", "options"),
    [("configuration.md", Options.__fields__), ("from-diet.md", diet_options())],
)
def test_every_option_is_documented(page, options):
    assert [option for option in options if f"`{option}`" not in PAGES[page]] == []
