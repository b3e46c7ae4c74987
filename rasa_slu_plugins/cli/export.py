"""`rasa-slu export-conversations`."""

import heapq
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
_REVIEW, _CORRECTED = Path("review"), Path("conversations")


@click.command()
@endpoints_option
@click.option("--out", type=PATH, help="A new file.", show_default="review/<time>.yml")
@click.option("--max-stories", type=click.IntRange(1), default=50, help="How many to export.")
@click.option("--minimum-timestamp", default=0.0, help="Skip what ended before this Unix time.")
@json_option
def export_conversations(
    endpoints: Path, out: Path | None, max_stories: int, minimum_timestamp: float, as_json: bool
) -> None:
    """Write real conversations as YAML, to correct.

    They are read from the tracker store, the least confident first.
    """
    out = out or _REVIEW / f"{datetime.now():%Y%m%d-%H%M%S}.yml"
    _refuse_existing(out)
    prepare_for_rasa()
    from tqdm import tqdm

    from rasa_slu_plugins.tools.story_writer import story_yaml
    from rasa_slu_plugins.tools.tracker_store import stored_transcripts

    known = _exported_names()
    stored = tqdm(stored_transcripts(endpoints, minimum_timestamp), "Sessions", disable=None)
    new = (transcript for transcript in stored if transcript.name not in known)
    chosen = heapq.nsmallest(max_stories, new, lambda transcript: min(transcript.confidences()))
    if chosen:
        _refuse_existing(out)  # Again, since reading a large store takes minutes.
        write_whole({out: story_yaml(chosen).encode()})

    if as_json:
        print_json({"conversations": len(chosen), "file": out if chosen else None})
    elif chosen:
        click.echo(
            f"Wrote {len(chosen)} model-labelled conversation(s) to {out}.\n"
            f"Next: correct them, move the file to {_CORRECTED}/, give RPFSLUClassifier the option "
            f"`conversations: {_CORRECTED}/`, and run `rasa train`."
        )
    else:
        click.echo("The tracker store has no conversations that are not yet exported.")


def _refuse_existing(out: Path) -> None:
    if out.exists():
        raise ConfigError(f"{out} exists, and may hold corrections. Name a new file with --out.")


def _exported_names() -> set[str]:
    from rasa_slu_plugins.components.conversation_files import read_with_provenance

    files = [file for folder in (_REVIEW, _CORRECTED) for file in folder.rglob("[!.]*.yml")]
    return {dialogue.name for dialogue in read_with_provenance(files, may_be_empty=True).dialogues}
