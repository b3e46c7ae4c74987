"""The options and the output that commands share."""

import json
import logging
import os
import sys
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import click

FAILED = 1  # The command ran, and found a failure.
UNUSABLE = 2  # Its arguments or files cannot be used. Click exits so for a wrong flag too.

PATH = click.Path(path_type=Path)
EXISTING_PATH = click.Path(exists=True, path_type=Path)

model_option = click.option(
    "-m", "--model", type=PATH, default="models", help="A model, or a folder to take the latest of."
)
out_option = click.option("--out", type=PATH, default="results", help="A folder for the results.")
endpoints_option = click.option("--endpoints", type=PATH, default="endpoints.yml")
json_option = click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
conversations_argument = click.argument("conversations", type=PATH, nargs=-1)


class _PlainLog(logging.Handler):
    """Left to itself, Rasa logs to standard output, and with tracebacks."""

    def emit(self, record: logging.LogRecord) -> None:
        cause = f" {record.exc_info[1]}" if record.exc_info else ""
        click.echo(f"{record.levelname.capitalize()}: {record.getMessage()}{cause}", err=True)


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
        table.add_row(*row)
    Console(markup=False, emoji=False).print(table)
