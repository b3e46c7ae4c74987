import json
import random

import pytest
import yaml
from click.testing import CliRunner

from rasa_slu_plugins.cli import app
from rasa_slu_plugins.tools.config_editor import without_diet
from rasa_slu_plugins.tools.pipelines import FALLBACK_THRESHOLD, OURS, with_diet
from tests.full_disk import room_for

CONFIG = """\
# My bot
language: en
pipeline:
  # Spaces are enough
  - name: WhitespaceTokenizer
  - name: CountVectorsFeaturizer  # für Tippfehler
    analyzer: char_wb
  # A transformer
  - name: DIETClassifier  # Slow
    epochs: 100  # Tuned in May
    ranking_length: 5  # For the buttons
    # batch_size: 8

  # Last
  - name: FallbackClassifier
    threshold: 0.7  # Agreed in June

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
  - name: {OURS}
    ranking_length: 5  # For the buttons

  # Last
  - name: FallbackClassifier
    threshold: {FALLBACK_THRESHOLD}  # Agreed in June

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

    output = init(tmp_path).stdout
    assert f"+  - name: {OURS}" in output
    assert f"threshold goes from 0.7 to {FALLBACK_THRESHOLD}" in output
    again = {"change": [], "notes": [], "written": [], "findings": None}
    assert json.loads(init(tmp_path, "--json").stdout) == again
    assert config.read_bytes() == SWITCHED.replace("\n", newline).encode()
    assert (tmp_path / "config.diet.yml").read_text() == "an earlier backup"
    assert (tmp_path / "config.diet1.yml").read_bytes() == original


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ([TOKENS, COUNTS, DIET, SELECTOR], [TOKENS, OURS]),
        ([TOKENS, COUNTS, SELECTOR, DIET, COUNTS, SELECTOR], [TOKENS, OURS]),
        ([TOKENS, COUNTS, DIET, SELECTOR, CRF], [TOKENS, OURS, COUNTS, CRF]),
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
            explicit_end=rng.choice([True, False]),
            sort_keys=False,
        )
        lines = [
            line + rng.choice(["", "\n", "  # note", "\n# note"]) for line in text.splitlines()
        ]
        assert names(without_diet("\n".join(lines))) == after


@pytest.mark.parametrize("end", ["", "...\n"])
@pytest.mark.parametrize("pipeline", ["", "pipeline:", "pipeline: null  # Rasa's\n# # default"])
def test_an_implied_pipeline_is_written_out(pipeline, end):
    text = without_diet(f"language: de\n{pipeline}\npolicies: null\n{end}")
    assert names(text) == [TOKENS, OURS, "EntitySynonymMapper", "FallbackClassifier"]
    assert text.count("#") == pipeline.count("#")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (
            "pipeline:\n- name: DIET\n  epochs: &n 9\n- {name: X, epochs: *n}\nn: [*n]\n",
            "pipeline:\n- name: OURS\n- {name: X, epochs: 9}\nn: [9]\n",
        ),
        (
            "a: &a {epochs: 9, random_seed: 1}\npipeline:\n- name: DIET\n  <<: *a\n"
            "- <<: *a\n  name: X\n",
            "a: &a {epochs: 9, random_seed: 1}\npipeline:\n- name: OURS\n  random_seed: 1\n"
            "- <<: *a\n  name: X\n",
        ),
        (
            "pipeline:\n- &d\n  name: DIET\n  epochs: 9\n- <<: *d\n  name: X\n",
            "pipeline:\n- name: OURS\n- <<: {name: DIET, epochs: 9}\n  name: X\n",
        ),
        (
            "p: &p [name: DIET]\npipeline: *p  # a\n",
            "p: &p [name: DIET]\npipeline:  # a\n  - name: OURS\n",
        ),
        (
            "pipeline:\n  -\n    name: XTokenizer\n  -\n    name: DIET\n"
            "  -  # a\n    name: X\n...\n",
            "pipeline:\n  -\n    name: XTokenizer\n  - name: OURS\n  -  # a\n    name: X\n...\n",
        ),
        (
            "pipeline: [  # a\n {name: XTokenizer},  # b\n {name: DIET},  # DIET's\n"
            " # c\n {name: X,  # d\n  y: 'z # z'},\n # e\n]  # f\npolicies: [  # g\n]\n",
            "pipeline:  # f\n  # a\n  - {name: XTokenizer}  # b\n  - name: OURS\n"
            "  # c\n  - {name: X,  # d\n      y: 'z # z'}\n  # e\npolicies: [  # g\n]\n",
        ),
        (
            '# a\n{"language": "no",  # b\n "pipeline": [{"name": "DIET"}]}',
            "# a\n# b\nlanguage: no\npipeline:\n- name: OURS\n",
        ),
        (
            "pipeline:\n# - name: SpacyNLP\n- name: DIET\n  random_seed: ${UNSET_SEED}\n",
            "pipeline:\n# - name: SpacyNLP\n- name: OURS\n  random_seed: ${UNSET_SEED}\n",
        ),
    ],
    ids=["anchor", "merge", "merged DIET", "alias", "lone dash", "flow", "JSON", "variable"],
)
def test_any_layout_is_switched_and_keeps_its_comments(before, after):
    assert without_diet(before.replace("DIET", DIET)) == after.replace("DIET", DIET).replace(
        "OURS", OURS
    )


@pytest.mark.parametrize(
    ("diet", "before", "after"),
    [
        ({}, {}, {"threshold": FALLBACK_THRESHOLD}),
        ({}, {"threshold": 0.9, "ambiguity_threshold": 0.2}, {"threshold": FALLBACK_THRESHOLD}),
        ({}, {"threshold": 0}, {}),
        ({"intent_classification": False}, {"threshold": 0.9}, {}),
    ],
)
def test_a_threshold_for_diets_confidences_is_replaced(diet, before, after):
    fallback = {"name": "FallbackClassifier"} | before
    text = without_diet(yaml.safe_dump({"pipeline": [{"name": DIET} | diet, fallback]}))
    assert yaml.safe_load(text)["pipeline"][1] == fallback | after


@pytest.mark.parametrize("later", [[], [{"name": SELECTOR}]], ids=["removed", "moved"])
@pytest.mark.parametrize("option", [{}, {"case_sensitive": False}])
def test_regexes_ignore_case_if_they_did_for_diet(option, later):
    regexes = {"name": "RegexFeaturizer"} | option
    text = without_diet(yaml.safe_dump({"pipeline": [regexes, {"name": DIET}, *later]}))
    ours = yaml.safe_load(text)["pipeline"][0]
    assert ours == {"name": OURS} | option
    assert regexes in with_diet([ours])


@pytest.mark.parametrize("files", [{}, {"config.yml": "pipeline: [name: DIETClassifier]"}])
def test_on_a_full_disk_nothing_changes_and_a_second_run_does_the_work(tmp_path, files):
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    with room_for(40 if files else 1000):  # Enough for the backup, or for the example's config.
        result = init(tmp_path)
    assert (result.exit_code, "cannot be written" in result.stderr) == (2, True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == files
    assert json.loads(init(tmp_path, "--json").stdout)["written"]


def test_a_linked_config_stays_a_link_and_keeps_its_permissions(tmp_path):
    target = tmp_path / "shared.yml"
    target.write_text(CONFIG)
    target.chmod(0o640)
    (tmp_path / "config.yml").symlink_to(target)
    (tmp_path / "endpoints.yml").write_text("nlu: {url: '${NLU_URL}'}")
    assert "without context" in init(tmp_path).stderr
    assert (target.read_text(), target.stat().st_mode & 0o777) == (SWITCHED, 0o640)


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
        ("language: en\nlanguage: de", "duplicate key"),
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
    assert "`rasa-slu check` finds nothing to mend." in init(tmp_path).stdout
    assert OURS in names((tmp_path / "config.yml").read_text())
    (tmp_path / "config.yml").unlink()
    assert init(tmp_path).exit_code == 2
