"""`rasa-slu explain`."""

import json
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

import click

from rasa_slu_plugins.cli.common import (
    conversations_argument,
    endpoints_option,
    examples_option,
    json_option,
    model_option,
    prepare_for_rasa,
    printable,
    warn_of_remote_nlu,
)
from rasa_slu_plugins.evaluation.frames import one_line

_BAR = 10
_STAGES = {
    "round_one": "round one",
    "round_two": "round two",
    "with_examples_and_values": "examples, values",
    "final": "final",
    "without_history": "without history",
}


@click.command()
@conversations_argument
@model_option
@examples_option
@endpoints_option
@json_option
def explain(
    conversations: Sequence[Path], model: Path, data: Path, endpoints: Path, as_json: bool
) -> None:
    """Show why each message was understood as it was.

    CONVERSATIONS are files or folders of annotated ones. Without them, you type the messages.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.components.conversation_files import read_tests

    dialogues = read_tests(conversations).dialogues
    from rasa_slu_plugins.tools.explanation import Explainer

    explainer = Explainer.load(model, endpoints, data)
    warn_of_remote_nlu(endpoints, 'Its result is the one shown as "without history".')
    annotated = (each for dialogue in dialogues for each in explainer.annotated(dialogue))
    for explanation in annotated if dialogues else explainer.typed(_typed()):
        if as_json:
            click.echo(json.dumps(explanation))
        else:
            heading, *rest = map(printable, _lines(explanation))
            click.echo("\n".join([click.style(heading, bold=True), *rest]))


def _typed() -> Iterator[str]:
    click.echo("Type a message. /restart forgets the history, and /stop ends.", err=True)
    while True:
        if sys.stdin.isatty():
            click.secho("> ", nl=False, bold=True, err=True)
        line = sys.stdin.readline()
        if not line or line.strip() == "/stop":
            return
        if line.strip():
            yield line.strip()


def _lines(explanation: dict[str, Any]) -> Iterator[str]:
    yield f"User: {explanation['text']}"
    for reading in explanation["components"]:
        for exchange in reading["memory"]:
            weight, said = exchange["weight"], f"{exchange['user']} → {exchange['bot']}"
            bar = "" if weight is None else f"{weight:.2f} {'█' * round(_BAR * weight)}"
            yield _row(bar, said)
        if expectations := _expectations(reading["expectations"]):
            yield _row("the bot expects", expectations)
        for key, title in _STAGES.items():
            yield _row(title, one_line(reading[key]))
    if explanation["fell_back"]:
        yield _row("passed on as", "nlu_fallback")
    if "expected" in explanation:
        yield _row("expected", one_line(explanation["expected"]))
    for number, example in enumerate(explanation["nearest"]):
        line = "{similarity:.2f} {intent}: {text} ({place})".format(**example)
        yield _row("" if number else "nearest examples", line)
    for reply in explanation.get("replies", []):
        yield from (f"Bot: {line}" for line in reply.split("\n"))
    yield ""


def _expectations(expected: dict[str, Any]) -> str:
    intents = ", ".join(f"{name} {share:.2f}" for name, share in expected["intents"].items())
    asked = [*expected["entities"], *(["any text"] if expected["free_text"] else [])]
    return f"{intents}; asks for {', '.join(asked)}" if asked else intents


def _row(title: str, content: str) -> str:
    return f"  {title:16} {content}"
