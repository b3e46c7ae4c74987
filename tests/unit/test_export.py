"""`rasa-slu export-conversations`, on stores that Rasa has written."""

import asyncio
import json
import re
import shutil
from pathlib import Path
from random import Random
from unittest.mock import Mock

import pytest
import sqlalchemy
from boto3.dynamodb.types import TypeDeserializer, TypeSerializer
from click.testing import CliRunner
from rasa.core.tracker_store import TrackerStore
from rasa.shared.core.events import (
    ActionExecuted,
    BotUttered,
    SessionStarted,
    SlotSet,
    UserUtteranceReverted,
    UserUttered,
)
from rasa.shared.core.trackers import DialogueStateTracker
from rasa.utils.endpoints import EndpointConfig

from rasa_slu_plugins.cli import app
from rasa_slu_plugins.components.conversation_files import read_conversations, read_with_provenance
from rasa_slu_plugins.data.turns import BotTurn, Dialogue, Entity, Label, UserTurn
from rasa_slu_plugins.tools.story_writer import Labelled, Transcript, story_yaml
from tests import programs
from tests.full_disk import room_for
from tests.helpers import user

SQL = {"type": "SQL", "dialect": "sqlite", "db": "trackers.db"}
PIECES = [
    *"[](){}\"':#-|>&*!%@`,?/\\ \n\r\t\0\x85\u2028\ufeff",
    *["[a](b)", '[a]{"entity": "b"}', "[1][2]", ": ", " #", "---", "${HOME}", "\\u00e9"],
    *["null", "yes", "4", "Oslo", "北京", "🙂", "שלום"],
]
LABELS = [Label("city"), Label("city", "to"), Label("城市", None, "1"), Label("a:b)", "}"), None]


@pytest.fixture(autouse=True)
def _in_a_new_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def said(text, intent, confidence, *entities):
    return UserUttered(text, {"name": intent, "confidence": confidence}, list(entities))


def fill(endpoint, **conversations):
    Path("endpoints.yml").write_text(json.dumps({"tracker_store": endpoint}))
    store = TrackerStore.create(EndpointConfig.from_dict(endpoint))
    for sender, events in conversations.items():
        asyncio.run(store.save(DialogueStateTracker.from_events(sender, events)))


def export(*arguments):
    return CliRunner().invoke(app, ["export-conversations", "--json", *arguments])


def exported(*arguments):
    file = json.loads(export(*arguments).stdout)["file"]
    return read_conversations([Path(file)] if file else [])


def test_any_text_reads_back_unchanged():
    rng = Random(0)

    def text():
        return "".join(rng.choices(PIECES, k=rng.randint(1, 3)))

    dialogues = []
    for _ in range(1000):
        parts = [(text(), rng.choice(LABELS)) for _ in range(rng.randint(1, 3))]
        message = UserTurn.from_parts(parts, rng.choice(["inform", "null", "a+b", None]))
        if message.text.strip():
            dialogues.append(Dialogue(f"<{text()}>", (message, BotTurn(text=f"<{text()}>"))))
    written = story_yaml(
        Transcript(d.name, [Labelled(d.turns[0], 1), d.turns[1]]) for d in dialogues
    )
    Path("exported.yml").write_text(written, encoding="utf-8")
    assert read_conversations([Path("exported.yml")]) == dialogues
    assert min(written.count("- user:"), written.count("- parts:")) > 50


class DynamoTable:
    """It keeps items in DynamoDB's wire format, so boto3 decides the types that come back."""

    def __init__(self):
        self._items = {}

    def put_item(self, Item):
        self._items[Item["sender_id"]] = TypeSerializer().serialize(Item)

    def query(self, KeyConditionExpression, **_):
        sender = KeyConditionExpression.get_expression()["values"][1]
        return {"Items": [TypeDeserializer().deserialize(self._items[sender])]}

    def scan(self, **_):
        return {"Items": [{"sender_id": sender} for sender in self._items]}


def mongo_collection():
    documents = {}

    def update_one(query, update, upsert):
        documents[query["sender_id"]] = query | {"events": update["$push"]["events"]["$each"]}

    return Mock(
        update_one=update_one,
        find=documents.values,
        find_one=lambda q: documents.get(q["sender_id"]),
    )


@pytest.fixture(params=["sql", "redis", "dynamo", "mongod"])
def endpoint(request, tmp_path, monkeypatch):
    """Rasa's own classes use each store. For DynamoDB and Mongo, the servers are stand-ins."""
    if request.param == "redis":
        with programs.redis(tmp_path) as entry:
            yield entry
        return
    table, database = DynamoTable(), {"conversations": mongo_collection()}
    monkeypatch.setattr("boto3.client", Mock())
    monkeypatch.setattr("boto3.resource", lambda *_, **__: Mock(Table=lambda name: table))
    monkeypatch.setattr("pymongo.MongoClient", Mock())
    monkeypatch.setattr("pymongo.database.Database", lambda client, name: database)
    yield SQL if request.param == "sql" else {"type": request.param}


def test_sessions_come_least_confident_first_with_what_the_model_made_of_them(endpoint, caplog):
    city = {"entity": "city", "start": 0, "end": 4, "role": "origin", "value": "Oslo"}
    duckling = {"entity": "time", "start": 5, "end": 8, "extractor": "DucklingEntityExtractor"}
    unsure = said("see [this](link):\n\ud83d", "nlu_fallback", 0.4)
    unsure.parse_data["intent_ranking"] = [unsure.intent, {"name": "ask", "confidence": 0.2}]
    events = [
        said('/navigate{"city": "Rome"}', "navigate", 1, {"entity": "city", "value": "Rome"}),
        ActionExecuted("route_form"),
        SlotSet("requested_slot", "origin"),
        BotUttered("From where?", metadata={"utter_action": "utter_ask_origin"}),
        ActionExecuted("action_listen"),
        said("Oslo now", "inform", 0.6, city, duckling | {"value": 1}, city | {"role": None}),
        SessionStarted(),
        SlotSet("requested_slot", "origin"),
        unsure,
        UserUtteranceReverted(),
    ]
    fill(endpoint, ann=[said("hi", "greet", 0.9)], bob=events, cat=[said("/greet", "greet", 1)])
    caplog.clear()
    dialogues = exported("--no-mask")
    assert [record.message for record in caplog.records if record.levelname == "ERROR"] == []
    assert [dialogue.name.partition(" at ")[0] for dialogue in dialogues] == ["bob", "bob", "ann"]
    assert dialogues[0].turns == (UserTurn("see [this](link):\n\ufffd", "ask"),)
    assert dialogues[1].turns == (
        UserTurn("", "navigate", (Entity(0, 0, Label("city")),)),
        BotTurn(("route_form",)),
        BotTurn(("utter_ask_origin",)),
        BotTurn(requested_slot="origin"),
        BotTurn(text="From where?"),
        user("[Oslo](city.origin) now", "inform"),
    )


def test_it_changes_neither_the_store_nor_a_file_and_exports_a_session_once():
    fill(SQL, ann=[said("hi", "greet", 0.9)], bob=[said("ho", "greet", 0.5)])
    before = Path("trackers.db").read_bytes()
    assert exported("--minimum-timestamp", "1e11") == []
    assert [d.turns[0].text for d in exported("--max-stories", "1")] == ["ho"]
    (first,) = Path("review").iterdir()
    written = first.read_text()
    assert len(read_with_provenance([first]).model_labelled) == 1
    assert "may hold corrections" in export("--out", str(first)).stderr
    assert [d.turns[0].text for d in exported("--out", "conversations/more.yml")] == ["hi"]
    assert exported("--out", "again.yml") == []
    assert (first.read_text(), Path("trackers.db").read_bytes()) == (written, before)


@pytest.mark.parametrize(
    ("endpoints", "message"),
    [
        ("", "no `tracker_store`"),
        ("tracker_store: [", "endpoints.yml"),
        ("tracker_store: {type: SQL, db: absent.db}", "no file absent.db"),
        ("tracker_store: {type: SQL, db: endpoints.yml}", "not a database"),
        ("tracker_store: {type: sqll}", "no known type"),
    ],
)
def test_a_store_that_cannot_be_read_is_named_and_not_created(endpoints, message):
    Path("endpoints.yml").write_text(endpoints)
    result = export()
    assert result.exit_code == 2
    assert message in result.stderr
    assert [path.name for path in Path().iterdir()] == ["endpoints.yml"]


@pytest.fixture(scope="module")
def postgresql():
    with programs.postgresql() as port:
        yield port


@pytest.mark.parametrize(
    ("name", "entry"),
    [
        ("plain_url", {"url": "postgresql://postgres@127.0.0.1:{port}/{name}"}),
        ("driver_url", {"url": "postgresql+psycopg2://postgres@127.0.0.1:{port}/{name}"}),
        ("plain_dialect", {"dialect": "postgresql"}),
        ("driver_dialect", {"dialect": "postgresql+psycopg2"}),
        ("login", {"dialect": "postgresql", "login_db": "postgres"}),
    ],
)
def test_postgresql_is_read_from_the_schema_that_rasa_wrote_to(
    postgresql, name, entry, monkeypatch
):
    for database, statement in [("postgres", f"DATABASE {name}"), (name, "SCHEMA bot")]:
        url = f"postgresql://postgres@127.0.0.1:{postgresql}/{database}"
        with sqlalchemy.create_engine(url, isolation_level="AUTOCOMMIT").connect() as connection:
            connection.exec_driver_sql(f"CREATE {statement}")
    monkeypatch.setenv("POSTGRESQL_SCHEMA", "bot")
    entry = {"type": "SQL", "url": "127.0.0.1:{port}", "db": name, "username": "postgres"} | entry
    entry["url"] = entry["url"].format(port=postgresql, name=name)
    fill(entry, ann=[said("Tromsø", "inform", 0.9)])
    assert [dialogue.turns for dialogue in exported()] == [(user("Tromsø", "inform"),)]


def test_a_full_disk_does_not_block_the_next_export():
    fill(SQL, ann=[said("hi", "greet", 0.9)])
    with room_for(200):
        result = export()
    assert (result.exit_code, "cannot be written" in result.stderr) == (2, True)
    assert sorted(path.name for path in Path().iterdir()) == ["endpoints.yml", "trackers.db"]
    assert len(exported()) == 1


def test_personal_values_are_made_up_and_only_the_owner_reads_the_files():
    card, sender = "4111 1111 1111 1111", "whatsapp:+15550001234"
    entity = {"entity": "card", "start": 4, "end": 23}
    events = [said(f"use {card}", "pay", 0.5, entity), BotUttered(f"{card}, {sender}, ann@x.org?")]
    fill(SQL, **{sender: events})
    ((message, reply),) = (dialogue.turns for dialogue in exported())
    made_up = message.value(*message.entities)
    assert re.fullmatch(r"41\d\d( \d{4}){3}", made_up)
    assert reply.text.startswith(made_up)
    written = [*Path().glob("review/*"), *Path().glob(".rasa-slu/*")]
    assert not re.search("1111 1111|5550001234|ann@", "".join(map(Path.read_text, written)))
    assert [(f.stat().st_mode & 0o777, f.parent.stat().st_mode & 0o777) for f in written] == [
        (0o600, 0o700)
    ] * 2


def test_a_deleted_story_stays_away_and_the_later_messages_of_its_session_come():
    first = [said("a secret", "tell", 0.1), BotUttered("A secret?"), said("yes", "affirm", 0.9)]
    first.append(BotUttered("And?"))
    fill(SQL, ann=first)
    assert len(exported()) == 1
    shutil.rmtree("review")
    assert exported() == []
    fill(SQL, ann=[*first, said("yes", "affirm", 0.9)], bob=[said("hm", "ask", 0.5)])
    unsure, continued = exported()
    assert unsure.turns == (user("hm", "ask"),)
    history = (UserTurn("", "tell"), UserTurn("", "affirm"), BotTurn(text="And?"))
    assert continued.turns == (*history, user("yes", "affirm"))


def test_all_takes_every_session_whatever_has_gone_to_review():
    fill(SQL, **{f"user{n}": [said("hi", "greet", 0.5)] for n in range(53)})
    assert len(exported()) == 50
    assert len(exported("--all")) == len(read_conversations([Path("logs")])) == 53
    assert exported("--all", "--out", "logs/again.yml") == []
    assert len(exported("--out", "rest.yml")) == 3
