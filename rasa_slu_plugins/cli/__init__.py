"""The `rasa-slu` command. Each command imports what it needs when it runs, so help is quick."""

import typer

from rasa_slu_plugins.cli.evaluate import evaluate

app = typer.Typer(add_completion=False, no_args_is_help=True, pretty_exceptions_enable=False)
app.command()(evaluate)


@app.callback()
def main() -> None:
    """Tools for Rasa bots that understand each message in the light of the conversation."""
