"""`rasa-slu test`."""

import sys
from pathlib import Path

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    FAILED,
    endpoints_option,
    json_option,
    model_option,
    prepare_for_rasa,
    print_json,
    printable,
    warn_of_model_labels,
    warn_of_remote_nlu,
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
@endpoints_option
@json_option
def run_stories(stories: Path, model: Path, endpoints: Path, as_json: bool) -> None:
    """Run the test stories with history.

    The exit code is 1 if one fails.
    """
    prepare_for_rasa()
    from tqdm import tqdm

    from rasa_slu_plugins.tools.replay import Replayer
    from rasa_slu_plugins.tools.story_tests import mistakes_in, read_stories

    replayer = Replayer.load(model)
    paths = read_stories(stories, replayer)
    warn_of_model_labels(sum(path.is_model_labelled for path in paths))
    history = not warn_of_remote_nlu(endpoints, "The stories are tested in the same way.")
    results = ((path, mistakes_in(path, replayer, history)) for path in tqdm(paths, disable=None))
    failures = [(story, mistakes) for story, mistakes in results if mistakes]
    passed = len(paths) - len(failures)
    if as_json:
        failed = [
            {"story": s.name, "file": s.source, "mistakes": [m._asdict() for m in ms]}
            for s, ms in failures
        ]
        print_json({"passed": passed, "failed": failed})
    else:
        for story, mistakes in failures:
            click.secho(printable(f"{story.source}: {story.name}"), fg="red")
            for mistake in mistakes:
                message, expected, predicted = map(printable, mistake)
                click.echo(f"  {message}\n    expected   {expected}\n    predicted  {predicted}")
        click.secho(f"{passed} of {len(paths)} stories pass.", bold=True)
    if failures:
        sys.exit(FAILED)
