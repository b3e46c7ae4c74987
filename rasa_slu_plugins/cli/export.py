"""`rasa-slu export-conversations`."""

import heapq
import sys
from datetime import datetime
from pathlib import Path

import click

from rasa_slu_plugins.cli.common import (
    PATH,
    endpoints_option,
    json_option,
    prepare_for_rasa,
    print_json,
)
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.tools.files import write_whole

# Exports wait in a folder of their own, so that no training takes a model's labels for true.
_REVIEW, _CORRECTED, _LOGS = Path("review"), Path("conversations"), Path("logs")
_RECORDS = Path(".rasa-slu")
_MAX_STORIES = 50


@click.command()
@endpoints_option
@click.option("--out", type=PATH, help="A new file.", show_default="review/<time>.yml")
@click.option(
    "--max-stories",
    type=click.IntRange(1),
    show_default=str(_MAX_STORIES),
    help="How many sessions.",
)
@click.option("--all", "as_logs", is_flag=True, help="Export every session, to logs/<time>.yml.")
@click.option("--minimum-timestamp", default=0.0, help="Skip what ended before this Unix time.")
@click.option(
    "--mask/--no-mask", default=True, help="Replace e-mail addresses, long numbers and sender ids."
)
@json_option
def export_conversations(
    endpoints: Path,
    out: Path | None,
    max_stories: int | None,
    as_logs: bool,
    minimum_timestamp: float,
    mask: bool,
    as_json: bool,
) -> None:
    """Write real conversations as YAML, to correct.

    They are read from the tracker store, the least confident first. No message is exported twice.
    """
    if as_logs and max_stories:
        raise click.UsageError("Give --all or --max-stories, not both.")
    folder = _LOGS if as_logs else _REVIEW
    out, record = out or folder / f"{datetime.now():%Y%m%d-%H%M%S}.yml", _RECORDS / f"{folder}.txt"
    _refuse_existing(out)
    prepare_for_rasa()
    from tqdm import tqdm

    from rasa_slu_plugins.tools.export import read_record, record_with, transcript_of, unexported
    from rasa_slu_plugins.tools.masking import Masker
    from rasa_slu_plugins.tools.story_writer import story_yaml
    from rasa_slu_plugins.tools.tracker_store import stored_sessions

    known = read_record(record)
    stored = tqdm(stored_sessions(endpoints, minimum_timestamp), "Sessions", disable=None)
    chosen = heapq.nsmallest(
        sys.maxsize if as_logs else max_stories or _MAX_STORIES,
        unexported(stored, set(known)),
        key=lambda session: min(message.confidence for message in session.messages()),
    )
    if chosen:
        masker = Masker() if mask else None
        stories = story_yaml(transcript_of(session, masker) for session in chosen)
        _refuse_existing(out)  # Again, since reading a large store takes minutes.
        files = {out: stories.encode(), record: record_with(known, chosen).encode()}
        write_whole(files, private=True)

    if as_json:
        print_json({"conversations": len(chosen), "file": out if chosen else None})
    elif not chosen:
        again = f" To export the earlier ones again, delete {record}." if known else ""
        click.echo(f"The tracker store has no new messages.{again}")
    else:
        click.echo(f"Wrote {len(chosen)} model-labelled conversation(s) to {out}.")
        if mask:
            click.echo("E-mail addresses, long numbers and sender ids are made up. Names are not.")
        if not as_logs:
            click.echo(
                f"Next: correct them, move the file to {_CORRECTED}/, give RPFSLUClassifier the "
                f"option `conversations: {_CORRECTED}/`, and run `rasa train`."
            )


def _refuse_existing(out: Path) -> None:
    if out.exists():
        raise ConfigError(f"{out} exists, and may hold corrections. Name a new file with --out.")
