"""`rasa-slu test`."""

import sys
from pathlib import Path

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    FAILED,
    json_option,
    model_option,
    prepare_for_rasa,
    print_json,
)


@click.command("test")
@click.option(
    "-s",
    "--stories",
    type=EXISTING_PATH,
    default="tests",
    help="A file, or a folder of test_*.yml.",
)
@model_option
@json_option
def run_stories(stories: Path, model: Path, as_json: bool) -> None:
    """Run the test stories with history.

    The exit code is 1 if one fails.
    """
    prepare_for_rasa()
    from tqdm import tqdm

    from rasa_slu_plugins.tools.replay import Replayer
    from rasa_slu_plugins.tools.story_tests import mistakes_in, read_stories

    replayer = Replayer.load(model)
    trackers = read_stories(stories, replayer)
    results = ((story, mistakes_in(story, replayer)) for story in tqdm(trackers, disable=None))
    failures = [(story, mistakes) for story, mistakes in results if mistakes]
    passed = len(trackers) - len(failures)
    if as_json:
        failed = [
            {"story": s.sender_id, "file": s.sender_source, "mistakes": [m._asdict() for m in ms]}
            for s, ms in failures
        ]
        print_json({"passed": passed, "failed": failed})
    else:
        for story, mistakes in failures:
            click.secho(f"{story.sender_source}: {story.sender_id}", fg="red")
            for message, expected, predicted in mistakes:
                click.echo(f"  {message}\n    expected   {expected}\n    predicted  {predicted}")
        click.secho(f"{passed} of {len(trackers)} stories pass.", bold=True)
    if failures:
        sys.exit(FAILED)
