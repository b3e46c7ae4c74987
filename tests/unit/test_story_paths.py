"""`or` and checkpoints, beside what Rasa's own reader makes of them."""

import pytest
import yaml
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import ActionExecuted, UserUttered
from rasa.shared.core.generator import TrainingDataGenerator
from rasa.shared.importers.utils import story_graph_from_paths

from rasa_slu_plugins.components.conversation_files import read_conversations, read_story_paths
from rasa_slu_plugins.components.story_yaml import read_story_yaml
from rasa_slu_plugins.tools.example_bot import EXAMPLE_BOT
from rasa_slu_plugins.tools.story_tests import story_events
from tests.helpers import user

DOMAIN = """
version: "3.1"
intents: [hi, go, faq, stop]
entities: [city]
actions: [a, b, c]
slots:
  place: {type: text, mappings: [{type: from_entity, entity: city}]}
  member: {type: bool, initial_value: false, mappings: [type: custom]}
  answer: {type: categorical, values: ["yes", "4"], mappings: [type: custom]}
  things: {type: list, mappings: [type: custom]}
"""
STORIES = """
version: "3.1"
stories:
- story: start
  steps:
  - &hello {user: hello, intent: hi}
  - action: a
  - or:
    - user: to [Oslo](city)
      intent: go
    - user: to [NYC][{"entity":"city"}, {"entity":"state", "value":"NY"}]
      intent: go
    - intent: go
      entities: [{city: Rome, role: to}]
    - slot_was_set: [member: true, answer: yes]
  - action: b
  - checkpoint: asked
- story: for Oslo
  steps:
  - checkpoint: asked
    slot_was_set: [place: Oslo]
  - user: '/go{"city": "Bergen"}'
    intent: go
  - action: c
- story: for guests
  steps:
  - checkpoint: asked
    slot_was_set: [member: false]
  - <<: *hello
    intent: faq/name
  - checkpoint: middle
  - slot_was_set: [place, things, answer: 4]
  - bot: Goodbye.
- story: for all
  steps:
  - checkpoint: asked
  - intent: stop
  - action: c
  - checkpoint: leads nowhere
"""


def described(event):
    if isinstance(event, UserUttered):
        return repr(
            (event.text, event.intent_name, event.full_retrieval_intent_name, event.entities)
        )
    if isinstance(event, ActionExecuted):
        return event.action_name or event.action_text
    return repr(event.as_dict() | {"timestamp": 0})


@pytest.mark.parametrize("is_example", [False, True])
def test_a_story_test_judges_the_events_that_rasa_reads(tmp_path, is_example):
    file, domain = tmp_path / "test_a.yml", Domain.from_yaml(DOMAIN)
    file.write_text(STORIES)
    if is_example:
        file, domain = (
            EXAMPLE_BOT / "tests/test_stories.yml",
            Domain.load(EXAMPLE_BOT / "domain.yml"),
        )
    generator = TrainingDataGenerator(
        story_graph_from_paths([str(file)], domain), domain, False, augmentation_factor=0
    )
    generator._remove_duplicate_story_end_trackers = list  # It ignores the wording of messages.
    theirs = [(t.sender_id, [*map(described, t.events)]) for t in generator.generate()]
    paths = read_story_paths([file], domain)
    assert sorted((p.name, [*map(described, story_events(p, domain))]) for p in paths) == sorted(
        theirs
    )
    assert len(paths) >= 6


def stories(**steps):
    """A step is a message, or `>name` for a checkpoint."""
    listed = [
        {
            "story": name,
            "steps": [{"checkpoint": s[1:]} if s[0] == ">" else {"user": s} for s in own.split()],
        }
        for name, own in steps.items()
    ]
    return yaml.safe_dump({"stories": listed})


def said(dialogues):
    return [" ".join(turn.text for turn in dialogue.turns) for dialogue in dialogues]


@pytest.mark.parametrize(
    ("steps", "conversations"),
    [
        ({"a": "1 >x 2"}, ["1 2"]),
        ({"a": "1 >x >y", "b": ">x >y 2", "c": ">y 3"}, ["1 2", "1 3"]),
        ({"a": "1 >x", "b": ">x 2 >x", "c": ">x 3 >x", "d": ">x 4"}, ["1 2 4", "1 3 4", "1 4"]),
        ({"a": "1 >x", "b": ">x 2 >y", "c": ">y 3 >x", "d": ">y 4"}, ["1 2 3 2 4", "1 2 4"]),
        ({"a": "1 >x", "endless": ">x 2 >x"}, ["1 2"]),
    ],
)
def test_a_path_goes_round_a_cycle_once(steps, conversations):
    assert said(read_story_yaml(stories(**steps), "a.yml")) == conversations


def test_checkpoints_join_files_and_a_story_that_none_reaches_is_named(tmp_path, caplog):
    (tmp_path / "a.yml").write_text(stories(end=">x 2", lost=">typo 3"))
    (tmp_path / "b.yml").write_text(stories(start="1 >x", empty=""))
    (dialogue,) = read_conversations([tmp_path])
    assert (dialogue.name, said([dialogue])) == ("start > end", ["1 2"])
    assert "a.yml, line 6: the story 'lost' is skipped" in caplog.text
    assert "b.yml, line 6: the story has no steps" in caplog.text


def test_each_alternative_is_a_conversation_and_of_two_labels_the_first_counts():
    dialogues = read_story_yaml(STORIES.replace("place: Oslo", "city: Oslo"), "a.yml")
    assert [d.turns[2] for d in dialogues if d.name == "start > for Oslo"] == [
        user("to [Oslo](city)", "go")
    ]
    endings = [d.turns[2] for d in dialogues if d.name == "start > for all"]
    assert (len(endings), endings[1]) == (5, user("to [NYC](city)", "go"))
