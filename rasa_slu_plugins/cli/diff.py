"""`rasa-slu diff`."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    PERCENT,
    conversations_argument,
    endpoints_option,
    fail_for,
    json_option,
    prepare_for_rasa,
    print_json,
    printable,
    warn_of_remote_nlu,
)
from rasa_slu_plugins.errors import DataError

if TYPE_CHECKING:
    from rasa_slu_plugins.tools.model_diff import ModelDiff

# The worst come last, so that they are still on the screen when the command ends.
_COLOURS = {"changed": "yellow", "fixed": "green", "broken": "red"}


@click.command()
@click.argument("old", type=EXISTING_PATH)
@click.argument("new", type=EXISTING_PATH)
@conversations_argument
@click.option(
    "--max-broken", type=click.IntRange(0), help="Fail if NEW breaks more messages than this."
)
@click.option(
    "--max-changed", type=PERCENT, help="Fail if a larger percentage of messages changes."
)
@endpoints_option
@json_option
def diff(
    old: Path,
    new: Path,
    conversations: Sequence[Path],
    max_broken: int | None,
    max_changed: float | None,
    endpoints: Path,
    as_json: bool,
) -> None:
    """Show the messages that two models understand differently.

    OLD and NEW are models, or folders to take the latest of. CONVERSATIONS are files or folders of
    test stories, NLU examples or logs, by default tests/.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.components.conversation_files import read_tests

    dialogues, model_labelled = read_tests(conversations or [Path("tests")])
    from tqdm import tqdm

    from rasa_slu_plugins.tools.model_diff import ModelDiff, Reading
    from rasa_slu_plugins.tools.replay import Replayer

    replayers = Replayer.load(old), Replayer.load(new)
    names = [replayer.processor.model_filename for replayer in replayers]
    history = not warn_of_remote_nlu(endpoints, "The models are compared in the same way.")
    before, after = (
        [
            Reading.of(p)
            for d in tqdm(dialogues, name, disable=None)
            for p in each.parses(d, history)
        ]
        for name, each in zip(names, replayers, strict=True)
    )
    result = ModelDiff.of(dialogues, before, after, model_labelled)
    broken = result.count("broken")
    if as_json:
        print_json(
            {
                "old": names[0],
                "new": names[1],
                "messages": result.messages,
                "labelled": result.labelled,
                "changes": [change._asdict() for change in result.changes],
            }
        )
    else:
        _print(result, *names)

    if max_broken is not None and not result.labelled:
        raise DataError(
            "--max-broken needs messages with checked labels. For logs, use --max-changed."
        )
    if max_broken is not None and broken > max_broken:
        fail_for(f"{broken} message(s) broke, and --max-broken allows {max_broken}.")
    if max_changed is not None and result.percent_changed > max_changed:
        fail_for(
            f"{result.percent_changed:.2f}% changed, and --max-changed allows {max_changed:g}%."
        )


def _print(result: "ModelDiff", old: str, new: str) -> None:
    for verdict, colour in _COLOURS.items():
        for change in (change for change in result.changes if change.verdict == verdict):
            click.secho(printable(f"{verdict.capitalize()} in {change.conversation}"), fg=colour)
            rows = {"bot": change.bot, "user": change.text, "expected": change.expected}
            for title, content in (rows | {"old": change.old, "new": change.new}).items():
                if content:
                    click.echo(f"  {title:9} {printable(content)}")
    click.secho(
        f"From {old} to {new}, {len(result.changes)} of {result.messages} messages changed "
        f"({result.percent_changed:.1f}%).",
        bold=True,
    )
    if result.labelled:
        fixed, broken = result.count("fixed"), result.count("broken")
        click.secho(
            f"Of {result.labelled} with labels, {fixed} were fixed and {broken} broke.", bold=True
        )
