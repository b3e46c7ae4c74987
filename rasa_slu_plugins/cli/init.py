"""`rasa-slu init`."""

import difflib
import os
import shutil
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

import click
import yaml

from rasa_slu_plugins.cli.check import summary
from rasa_slu_plugins.cli.common import (
    PATH,
    json_option,
    prepare_for_rasa,
    print_json,
    print_notice,
    printable,
    warn_of_remote_nlu,
)
from rasa_slu_plugins.errors import ConfigError, DataError, SluError
from rasa_slu_plugins.tools.example_bot import write_example_bot
from rasa_slu_plugins.tools.files import write_whole
from rasa_slu_plugins.tools.pipelines import (
    FALLBACK,
    FALLBACK_THRESHOLD,
    OURS,
    Component,
    has,
    is_a,
    pipeline_of,
    switched,
)

if TYPE_CHECKING:
    from rasa_slu_plugins.tools.check.checks import Findings

_COLOURS = {"+": "green", "-": "red"}


@click.command()
@click.option("--init-dir", "folder", type=PATH, default=".", help="The bot's folder.")
@click.option("-c", "--config", type=PATH, default="config.yml", help="The config in that folder.")
@click.option("--dry-run", is_flag=True, help="Only show the change.")
@json_option
def init(folder: Path, config: Path, dry_run: bool, as_json: bool) -> None:
    """Switch a bot from DIET, or write the example bot.

    The change is shown and the old config is kept. The example goes only into an empty folder.
    """
    prepare_for_rasa()
    change: list[str] = []
    notes: list[str] = []
    if (folder / config).exists():
        change, notes, written = _switch(folder / config, dry_run)
        warn_of_remote_nlu(folder / "endpoints.yml")
        outcome = f"{config} uses RPFSLUClassifier already."
        if written:
            outcome = f"Switched {config} from DIET. The old one is kept as {written[0].name}."
    elif any(folder.glob("[!.]*")):
        raise ConfigError(
            f"{folder / config}: there is no such file. Name your bot's config with --config, "
            "or an empty folder for the example bot with --init-dir."
        )
    else:
        written = [] if dry_run else write_example_bot(folder)
        outcome = f"Wrote the example bot to {folder.resolve()}."

    if as_json:
        findings = None if dry_run else _findings(folder, config)
        counts = None if findings is None else {c.name: len(each) for c, each in findings.items()}
        print_json({"change": change, "notes": notes, "written": written, "findings": counts})
        return
    for line in change:
        click.secho(printable(line), fg=_COLOURS.get(line[0]))
    for note in notes:
        click.echo(note)
    click.echo("Nothing was written." if dry_run else outcome)
    if not dry_run:
        if (findings := _findings(folder, config)) is not None:
            click.echo(summary(findings))
        first = "`rasa-slu check` for the details, " if findings else ""
        click.echo(f"Next: {first}`rasa train`, then `rasa shell`.")


def _findings(folder: Path, config: Path) -> "Findings | None":
    """None if the bot cannot be checked, which is no failure of `init`."""
    from rasa_slu_plugins.tools.check.bot import Bot
    from rasa_slu_plugins.tools.check.checks import findings_in

    before = Path.cwd()
    os.chdir(folder)  # A config's paths start at the bot's folder.
    try:
        if not (Path("domain.yml").exists() and Path("data").exists()):
            raise DataError("It has no domain.yml or no data/. Name them to `rasa-slu check`.")
        return findings_in(
            Bot.read(config, Path("domain.yml"), Path("data"), Path("endpoints.yml"))
        )
    except SluError as error:
        print_notice("Warning", f"the bot was not checked. {error}")
        return None
    finally:
        os.chdir(before)


def _switch(config: Path, dry_run: bool) -> tuple[list[str], list[str], list[Path]]:
    """The lines of a diff, notes on it, and the backup and the config if they were written."""
    from ruamel.yaml import YAMLError

    from rasa_slu_plugins.tools.config_editor import without_diet
    from rasa_slu_plugins.tools.config_yaml import load

    try:
        old = config.read_text(encoding="utf-8-sig")
        pipeline = pipeline_of(load(old))
        if has(pipeline, OURS):
            return [], [], []
        new = without_diet(old, _has_end_to_end_stories(config.parent / "data"))
    except (ConfigError, UnicodeError, YAMLError) as error:
        raise ConfigError(f"{config}: {error}") from None
    name, notes = config.name, _threshold_notes(pipeline)
    change = list(difflib.unified_diff(old.splitlines(), new.splitlines(), name, name, lineterm=""))
    if dry_run:
        return change, notes, []
    backups = (config.with_stem(f"{config.stem}.diet{n or ''}") for n in count())
    backup, original = next(path for path in backups if not path.exists()), config.read_bytes()
    newline = "\r\n" if b"\r\n" in original else "\n"
    write_whole({backup: original, config: new.replace("\n", newline).encode()})
    shutil.copymode(config, backup)
    return change, notes, [backup, config]


def _threshold_notes(pipeline: list[Component]) -> list[str]:
    return [
        f"{FALLBACK}'s threshold goes from {old.get('threshold', 'its default')} to "
        f"{FALLBACK_THRESHOLD}, because RPFSLUClassifier's confidences are on another scale than "
        "DIET's. `rasa-slu evaluate` suggests a threshold from your own test conversations."
        for old, new in zip(pipeline, switched(pipeline), strict=True)
        if is_a(old, FALLBACK) and new != old
    ]


def _has_end_to_end_stories(data: Path) -> bool:
    """Policies read the text of such stories through the pipeline's featurizers."""
    for path in [*data.rglob("*.yml"), *data.rglob("*.yaml")]:
        try:
            stories = yaml.load(path.read_bytes(), yaml.CBaseLoader)["stories"]
            steps = [step for story in stories for step in story.get("steps", [])]
        except (yaml.YAMLError, LookupError, TypeError, AttributeError):
            continue  # It has no stories, or a fault that `rasa train` will name.
        if any("bot" in step or ("user" in step and "intent" not in step) for step in steps):
            return True
    return False
