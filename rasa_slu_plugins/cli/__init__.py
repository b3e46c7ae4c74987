"""The `rasa-slu` command. Each command imports what it needs when it runs, so help is quick."""

from typing import Any

import typer
from typer.core import TyperGroup

from rasa_slu_plugins.cli.common import UNUSABLE
from rasa_slu_plugins.cli.evaluate import evaluate
from rasa_slu_plugins.cli.init import init
from rasa_slu_plugins.errors import SluError


class _Commands(TyperGroup):
    def invoke(self, context: Any) -> Any:
        """What a user can mend ends any command with a message, and no traceback."""
        try:
            return super().invoke(context)
        except (SluError, OSError) as error:
            typer.echo(f"Error: {error}", err=True)
            raise typer.Exit(UNUSABLE) from None


app = typer.Typer(
    cls=_Commands,
    help="Tools for Rasa bots that understand each message in the light of the conversation.",
    add_completion=False,
    no_args_is_help=True,
    pretty_exceptions_enable=False,
)
app.command()(init)
app.command()(evaluate)
