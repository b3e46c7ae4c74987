"""`rasa-slu review`."""

import threading
import webbrowser
from collections.abc import Sequence
from pathlib import Path

import click

from rasa_slu_plugins.cli.common import (
    PATH,
    conversations_argument,
    endpoints_option,
    model_option,
    prepare_for_rasa,
    printable,
)

_RECORD = Path(".rasa-slu", "decided.txt")


@click.command()
@conversations_argument
@model_option
@endpoints_option
@click.option("--data", type=PATH, default="data", help="The bot's examples.")
@click.option("--out", type=PATH, default="conversations", help="A folder for the decisions.")
@click.option(
    "--max-messages", type=click.IntRange(1, 10_000), default=2000, help="How many the model reads."
)
@click.option(
    "--mask/--no-mask", default=True, help="Replace e-mail addresses, long numbers and sender ids."
)
@click.option("--port", type=click.IntRange(0, 65535), default=0, show_default="any free one")
@click.option("--open/--no-open", "opens", default=True, help="Open the page in a browser.")
def review(
    conversations: Sequence[Path],
    model: Path,
    endpoints: Path,
    data: Path,
    out: Path,
    max_messages: int,
    mask: bool,
    port: int,
    opens: bool,
) -> None:
    """Label real messages on a local page, the most useful first.

    They are read from the tracker store, or from CONVERSATIONS, which are files or folders.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.tools.masking import Masker
    from rasa_slu_plugins.tools.review.decisions import DecisionFiles
    from rasa_slu_plugins.tools.review.model import Model
    from rasa_slu_plugins.tools.review.server import Server
    from rasa_slu_plugins.tools.review.session import Review
    from rasa_slu_plugins.tools.review.sources import read_checked, read_examples, read_logs

    server = Server(port)
    with server.socket:
        session = Review(
            read_logs(conversations, endpoints),
            Model.load(model),
            read_examples(data),
            read_checked(out),
            DecisionFiles(out, _RECORD),
            Masker() if mask else None,
            max_messages,
        )
        if not session.pending:
            click.echo("There are no new messages to review.")
            return
        click.echo(f"Review at {server.url}\nEach decision is saved at once. Stop with Ctrl+C.")
        if opens:  # Some browsers return only when they are closed.
            threading.Thread(target=webbrowser.open, args=[server.url], daemon=True).start()
        server.run(session)

    progress = session.progress()
    click.echo(f"\nSaved {progress.saved} message(s) in {out}, {progress.corrected} corrected.")
    if unknown := session.outside_domain():
        click.echo(printable(f"Add these to the domain: {', '.join(unknown)}."))
    if progress.saved:
        click.echo(
            f"Next: give RPFSLUClassifier the option `conversations: {out}/`, and run `rasa train`."
        )
