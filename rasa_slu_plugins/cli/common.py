"""The options and the output that commands share."""

import json
import logging
import os
import re
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NoReturn

import click

from rasa_slu_plugins.tools.endpoints import has_remote_nlu

FAILED = 1  # The command ran, and found a failure.
UNUSABLE = 2  # Its arguments or files cannot be used. Click exits so for a wrong flag too.

PATH = click.Path(path_type=Path)
EXISTING_PATH = click.Path(exists=True, path_type=Path)
PERCENT = click.FloatRange(0, 100)

model_option = click.option(
    "-m", "--model", type=PATH, default="models", help="A model, or a folder to take the latest of."
)
out_option = click.option("--out", type=PATH, default="results", help="A folder for the results.")
examples_option = click.option(
    "--data", type=PATH, default="data", help="The NLU data, to show a message's nearest examples."
)
endpoints_option = click.option("--endpoints", type=PATH, default="endpoints.yml")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
conversations_argument = click.argument("conversations", type=PATH, nargs=-1)


# Control characters, line breaks, overrides of the writing direction, and halves of an emoji.
_UNPRINTABLE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def printable(text: str) -> str:
    """One line that a terminal shows and does not obey. All text of users is printed through it."""
    return _UNPRINTABLE.sub(lambda match: match[0].encode("unicode_escape").decode(), text)


def print_notice(kind: str, message: str) -> None:
    """A warning or an error, which may have several lines and may quote a user."""
    click.echo("\n".join(map(printable, f"{kind}: {message}".split("\n"))), err=True)


def fail_for(reason: str) -> NoReturn:
    """End a command whose result is beyond a limit that the user has set."""
    print_notice("Failed", reason)
    sys.exit(FAILED)


def warn_of_remote_nlu(endpoints: Path, consequence: str = "") -> bool:
    """Returns whether it warned."""
    if is_remote := has_remote_nlu(endpoints):
        print_notice(
            "Warning",
            f"{endpoints} names an `nlu` server. Rasa sends such a server no history, so the live "
            f"bot reads every message without context. {consequence}".strip()
            + " To use context, remove the `nlu` entry and run the whole model in one server.",
        )
    return is_remote


def warn_of_model_labels(conversations: int) -> None:
    if conversations:
        print_notice(
            "Warning",
            f"{conversations} conversation(s) are marked as model-labelled. Labels that nobody has "
            "corrected are a model's own predictions, so results on them look better than they "
            "are. Check each story, and then delete its `metadata` line.",
        )


class _PlainLog(logging.Handler):
    """Left to itself, Rasa logs to standard output, and with tracebacks."""

    def emit(self, record: logging.LogRecord) -> None:
        cause = f" {record.exc_info[1]}" if record.exc_info else ""
        # Rasa colours some of its records.
        print_notice(record.levelname.capitalize(), click.unstyle(record.getMessage()) + cause)


def prepare_for_rasa() -> None:
    """Call it before Rasa is imported."""
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    logging.basicConfig(handlers=[_PlainLog(logging.WARNING)])
    # Loading Rasa prints a screenful of deprecations, and resets filters that would stop them.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").disabled = True
    sys.path.insert(1, str(Path.cwd()))  # As `rasa` does, for classes in the bot's folder.


def print_json(result: Any) -> None:
    click.echo(json.dumps(result, indent=2, default=str))


def print_table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    """A table of figures, with the names of its rows in the first column."""
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    figures = (Column(title, justify="right") for title in header[1:])
    table = Table(Column(header[0], overflow="fold"), *figures, box=box.SIMPLE_HEAD)
    for row in rows:
        table.add_row(*map(printable, row))
    Console(markup=False, emoji=False).print(table)
