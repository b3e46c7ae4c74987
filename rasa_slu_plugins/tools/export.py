"""Which messages of a tracker store go into an export, and in what form."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace
from pathlib import Path

from rasa_slu_plugins.data.turns import BotTurn
from rasa_slu_plugins.tools.masking import Masker
from rasa_slu_plugins.tools.story_writer import Labelled, Transcript
from rasa_slu_plugins.tools.tracker_store import Session


def read_record(record: Path) -> list[str]:
    """The ids of the messages that have been exported."""
    return (
        record.read_text(encoding="utf-8-sig", errors="replace").split() if record.exists() else []
    )


def record_with(known: Iterable[str], sessions: Iterable[Session]) -> str:
    new = (message.id for session in sessions for message in session.messages())
    return "".join(f"{id_}\n" for id_ in (*known, *new))


def unexported(sessions: Iterable[Session], known: Collection[str]) -> Iterator[Session]:
    """The sessions that have a new message.

    What was exported before stays as history, but without its text: the user may have deleted that.
    """
    for session in sessions:
        turns = session.turns
        seen = [i for i, t in enumerate(turns) if isinstance(t, Labelled) and t.id in known]
        cut = max(seen, default=-1) + 1
        rest = session._replace(turns=[*(_with_text(t, "") for t in turns[:cut]), *turns[cut:]])
        if rest.messages():
            yield rest


def transcript_of(session: Session, masker: Masker | None) -> Transcript:
    sender, start, turns = session
    if masker:
        turns = [_with_text(turn, masker.text(_text(turn), sender)) for turn in turns]
        sender = masker.sender(sender)
    return Transcript(f"{sender} at {start:%Y-%m-%d %H:%M:%S} UTC".strip(), turns)


def _text(turn: Labelled | BotTurn) -> str:
    return turn.text if isinstance(turn, BotTurn) else turn.turn.text


def _with_text(turn: Labelled | BotTurn, text: str) -> Labelled | BotTurn:
    if isinstance(turn, BotTurn):
        return turn._replace(text=text)
    return turn._replace(turn=replace(turn.turn, text=text))
