"""Real conversations, read from a tracker store."""

import asyncio
import hashlib
import json
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from datetime import datetime, timezone
from itertools import groupby
from pathlib import Path
from typing import Any, NamedTuple

import sqlalchemy
from rasa.core.tracker_store import (
    InMemoryTrackerStore,
    SQLTrackerStore,
    TrackerStore,
    create_engine_kwargs,
)
from rasa.shared.core.domain import Domain
from rasa.shared.core.events import (
    Event,
    Restarted,
    SessionStarted,
    UserUttered,
    deserialise_events,
    split_events,
)
from rasa.utils.endpoints import EndpointConfig

from rasa_slu_plugins.components.messages import without_overlaps
from rasa_slu_plugins.components.tracker import turn_of
from rasa_slu_plugins.data.sentence import MAX_CHARACTERS
from rasa_slu_plugins.data.turns import BotTurn
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.tools.parses import prediction_of
from rasa_slu_plugins.tools.reading import read_endpoint
from rasa_slu_plugins.tools.story_writer import Labelled

Tracked = tuple[str, list[Event]]  # A sender, and all its events.

_URL_OPTIONS = ("dialect", "port", "db", "username", "password", "query")
_SURROGATE = re.compile("[\ud800-\udfff]")  # Half an emoji: JSON can hold it, but no file can.


class Session(NamedTuple):
    sender: str
    start: datetime
    turns: Sequence[Labelled | BotTurn]

    def messages(self) -> list[Labelled]:
        """Those that have text."""
        return [turn for turn in self.turns if isinstance(turn, Labelled) and turn.turn.text]


def stored_sessions(endpoints: Path, since: float = 0) -> Iterator[Session]:
    """Each session that ended at `since` or later."""
    for sender, events in _tracked(endpoints):
        for session in split_events(events, (SessionStarted, Restarted)):
            if session[-1].timestamp >= since:
                start = datetime.fromtimestamp(session[0].timestamp, timezone.utc)
                yield Session(_writable(sender), start, list(_turns(session, sender)))


def _tracked(endpoints: Path) -> Iterator[Tracked]:
    store = read_endpoint(endpoints, "tracker_store")
    if store is None or store.type is None:
        raise ConfigError(
            f"There is no `tracker_store` in {endpoints}, so Rasa has kept no conversations. To "
            "keep them, add: tracker_store: {type: SQL, dialect: sqlite, db: trackers.db}"
        )
    try:
        yield from _from_sql(store) if store.type.lower() == "sql" else _from_rasas_client(store)
    except Exception as error:  # Each store's driver has errors of its own.
        cause = str(error).partition("\n")[0]
        raise ConfigError(f"The tracker store in {endpoints} cannot be read: {cause}") from error


def _from_sql(store: EndpointConfig) -> Iterator[Tracked]:
    """Rasa's own client would create the database and its table."""
    options = {key: store.kwargs[key] for key in _URL_OPTIONS if key in store.kwargs}
    given = SQLTrackerStore.get_db_url(host=store.url, **options)
    # These hold POSTGRESQL_SCHEMA. Rasa takes them from the url as it was given, not as it is
    # parsed, and does without them after `login_db`. The same choice finds the same table.
    engine_options = {} if store.kwargs.get("login_db") else create_engine_kwargs(given)
    url = sqlalchemy.engine.make_url(given)
    if url.get_backend_name() == "sqlite" and not Path(url.database or "").is_file():
        raise ConfigError(f"there is no file {url.database}. Has the bot run with this store?")
    table = SQLTrackerStore.SQLEvent
    query = sqlalchemy.select(table.sender_id, table.data).order_by(table.sender_id, table.id)
    with sqlalchemy.create_engine(url, **engine_options).connect() as connection:
        rows = connection.execution_options(stream_results=True).execute(query)
        for sender, own in groupby(rows, lambda row: row.sender_id):
            yield sender, deserialise_events([json.loads(row.data) for row in own])


def _from_rasas_client(endpoint: EndpointConfig) -> Iterator[Tracked]:
    domain = Domain.empty()
    # A tracker that is given no list of slots takes any. With an empty list it logs errors.
    domain.slots = None
    store = TrackerStore.create(endpoint, domain)
    if isinstance(store, InMemoryTrackerStore):
        raise ConfigError(f"'{endpoint.type}' is no known type, or keeps nothing after a run.")
    with closing(asyncio.new_event_loop()) as loop:
        for key in loop.run_until_complete(store.keys()):
            # Redis lists its keys with their prefix, but adds it again to look one up.
            sender = str(key).removeprefix(getattr(store, "key_prefix", ""))
            if tracker := loop.run_until_complete(store.retrieve_full_tracker(sender)):
                yield sender, list(tracker.events)


def _turns(session: Iterable[Event], sender: str) -> Iterator[Labelled | BotTurn]:
    """Undone turns stay: a message that fell back is the one most worth correcting."""
    has_begun = False
    for event in session:
        if isinstance(event, UserUttered):
            has_begun = True
            yield _labelled(event)._replace(id=_message_id(event, sender))
        elif isinstance(turn := turn_of(event, model_id=""), BotTurn):
            # A new session carries slots over, and with them a question that nobody has asked.
            has_begun = has_begun or bool(turn.actions or turn.text)
            if has_begun:
                yield turn._replace(text=_writable(turn.text))


def _labelled(event: UserUttered) -> Labelled:
    text = _writable(event.text or "")
    entities = [_with_whole_offsets(entity) for entity in event.entities]
    turn, confidence = prediction_of(text, dict(event.parse_data) | {"entities": entities})
    is_typed = not (text.startswith("/") or event.metadata.get("is_external"))
    if not (is_typed and text.strip()) or len(text) > MAX_CHARACTERS:
        return Labelled(replace(turn, text=""), confidence)
    inside = (entity for entity in turn.entities if 0 <= entity.start < entity.end <= len(text))
    return Labelled(replace(turn, entities=without_overlaps(inside)), confidence)


def _message_id(event: UserUttered, sender: str) -> str:
    """Rasa's own `message_id` comes from the channel, and may be missing or repeated."""
    facts = json.dumps([sender, f"{event.timestamp:.6f}", event.text])
    return hashlib.sha256(facts.encode()).hexdigest()[:16]


def _with_whole_offsets(entity: dict[str, Any]) -> dict[str, Any]:
    """Rasa's DynamoDB store returns every number as a float."""
    offsets = ((key, entity.get(key)) for key in ("start", "end"))
    return entity | {key: int(offset) for key, offset in offsets if isinstance(offset, float)}


def _writable(text: str) -> str:
    return _SURROGATE.sub("\N{REPLACEMENT CHARACTER}", text)
