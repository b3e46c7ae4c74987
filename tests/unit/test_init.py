import json
import random

import pytest
import yaml
from click.testing import CliRunner

from rasa_slu_plugins.cli import app
from rasa_slu_plugins.tools.config_editor import without_diet
from rasa_slu_plugins.tools.pipelines import OURS

CONFIG = """\
# My bot
language: en
pipeline:
  # Spaces are enough
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer  # für Tippfehler
    analyzer: char_wb
  - name: DIETClassifier
    epochs: 100  # Tuned in May
    ranking_length: 5

  # Last
  - name: FallbackClassifier
    threshold: 0.7  # Strict

# Core
policies:
- name: RulePolicy
"""
SWITCHED = f"""\
# My bot
language: en
pipeline:
  # Spaces are enough
  - name: WhitespaceTokenizer
  # für Tippfehler
  # Tuned in May
  - name: {OURS}
    ranking_length: 5

  # Last
  - name: FallbackClassifier
    threshold: 0.7  # Strict

# Core
policies:
- name: RulePolicy
"""
TOKENS, COUNTS, DIET = "WhitespaceTokenizer", "CountVectorsFeaturizer", "DIETClassifier"
SELECTOR, CRF = "ResponseSelector", "CRFEntityExtractor"


def init(folder, *arguments):
    return CliRunner().invoke(app, ["init", "--init-dir", str(folder), *arguments])


def names(text):
    return [component["name"] for component in yaml.safe_load(text)["pipeline"]]


@pytest.mark.parametrize(("mark", "newline"), [("", "\n"), ("\ufeff", "\r\n")])
def test_it_switches_keeps_the_comments_shows_the_change_and_keeps_a_backup(
    tmp_path, mark, newline
):
    config, original = tmp_path / "config.yml", (mark + CONFIG.replace("\n", newline)).encode()
    config.write_bytes(original)
    (tmp_path / "config.diet.yml").write_text("an earlier backup")
    assert "-  - name: DIETClassifier" in init(tmp_path, "--dry-run").stdout
    assert config.read_bytes() == original

    assert f"+  - name: {OURS}" in init(tmp_path).stdout
    assert json.loads(init(tmp_path, "--json").stdout) == {"change": [], "written": []}
    assert config.read_bytes() == SWITCHED.replace("\n", newline).encode()
    assert (tmp_path / "config.diet.yml").read_text() == "an earlier backup"
    assert (tmp_path / "config.diet1.yml").read_bytes() == original


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([TOKENS, COUNTS, DIET, SELECTOR], [TOKENS, OURS, COUNTS, SELECTOR]),
        ([TOKENS, COUNTS, CRF, COUNTS, DIET], [TOKENS, COUNTS, CRF, OURS]),
        ([TOKENS, COUNTS, DIET, "my.Component"], [TOKENS, OURS, COUNTS, "my.Component"]),
        ([TOKENS, COUNTS, DIET, COUNTS, DIET], [TOKENS, OURS, OURS]),
        (
            ["SpacyNLP", "SpacyTokenizer", "SpacyFeaturizer", DIET],
            ["SpacyNLP", "SpacyTokenizer", OURS],
        ),
    ],
)
def test_featurizers_stay_for_the_components_that_may_need_them(before, after):
    rng = random.Random(0)
    for _ in range(20):
        text = yaml.safe_dump(
            {"language": "en", "pipeline": [{"name": name} for name in before], "policies": None},
            default_flow_style=rng.choice([True, False, None]),
            explicit_start=rng.choice([True, False]),
            sort_keys=False,
        )
        lines = [
            line + rng.choice(["", "\n", "  # note", "\n# note"]) for line in text.splitlines()
        ]
        assert names(without_diet("\n".join(lines))) == after


@pytest.mark.parametrize("pipeline", ["", "pipeline:", "pipeline: null  # Rasa's\n# # default"])
def test_an_implied_pipeline_is_written_out(pipeline):
    text = without_diet(f"language: de\n{pipeline}\npolicies: null\n")
    assert names(text)[:3] == [TOKENS, OURS, "RegexFeaturizer"]
    assert text.count("#") == pipeline.count("#")


def test_featurizers_stay_for_end_to_end_stories(tmp_path):
    (tmp_path / "config.yml").write_text(CONFIG)
    (tmp_path / "data").mkdir()
    (tmp_path / "data/stories.yml").write_text("stories: [{story: a, steps: [{user: hello}]}]")
    init(tmp_path)
    assert names((tmp_path / "config.yml").read_text())[1:3] == [OURS, COUNTS]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("pipeline: [", "line 1"),
        ("", "expected keys"),
        ("recipe: graph.v1", "default.v1"),
        ("pipeline: supervised_embeddings", "must be a list"),
        ("pipeline: [{name: KeywordIntentClassifier}]", "no DIETClassifier"),
        (
            f"pipeline:\n- name: {DIET}\n  epochs: &n 9\n- {{name: {SELECTOR}, epochs: *n}}",
            "safely",
        ),
    ],
)
def test_a_config_that_cannot_be_switched_is_left_alone(tmp_path, text, message):
    (tmp_path / "config.yml").write_text(text)
    result = init(tmp_path)
    assert result.exit_code == 2
    assert message in result.stderr
    assert [path.read_text() for path in tmp_path.iterdir()] == [text]


def test_the_example_bot_goes_only_into_an_empty_folder(tmp_path):
    (tmp_path / ".venv").mkdir()
    assert init(tmp_path).exit_code == 0
    assert OURS in names((tmp_path / "config.yml").read_text())
    (tmp_path / "config.yml").unlink()
    assert init(tmp_path).exit_code == 2
