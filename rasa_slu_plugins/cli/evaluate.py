"""`rasa-slu evaluate`."""

import json
import logging
import os
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Any

import typer

from rasa_slu_plugins.errors import SluError

_ROWS = {
    "intent_accuracy": "Intent accuracy",
    "intent_f1": "Intent F1 (macro)",
    "slot_f1": "Slot F1",
    "frame_accuracy": "Frame accuracy",
    "calibration_error": "Calibration error",
}


def evaluate(
    conversations: Annotated[
        list[Path] | None,
        typer.Argument(
            help="Test-story YAML or JSON Lines: files or folders.", show_default="tests"
        ),
    ] = None,
    model: Annotated[
        Path, typer.Option("--model", "-m", help="A model, or a folder to take the latest from.")
    ] = Path("models"),
    as_json: Annotated[bool, typer.Option("--json", help="Print the scores as JSON.")] = False,
) -> None:
    """Replay annotated conversations through a trained model, with and without history."""
    try:
        scores = _scores(conversations or [Path("tests")], model)
    except SluError as error:
        typer.echo(f"Error: {error}", err=True)
        raise typer.Exit(1) from None
    if as_json:
        typer.echo(json.dumps(scores, indent=2))
    else:
        _print_table(scores)


def _scores(paths: list[Path], model: Path) -> dict[str, dict[str, Any]]:
    from tqdm import tqdm

    from rasa_slu_plugins.components.conversation_files import read_conversations

    dialogues = read_conversations(paths)  # Before the slow imports, so a fault shows at once.
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    # Loading Rasa prints a screenful of deprecations, and resets filters that would stop them.
    logging.captureWarnings(True)
    logging.getLogger("py.warnings").disabled = True
    from rasa_slu_plugins.components.replay import Replayer
    from rasa_slu_plugins.evaluation.scores import score

    replayer = Replayer.load(model)
    return {
        name: asdict(score(replayer.replay(tqdm(dialogues, name, disable=None), history)))
        for name, history in (("with_history", True), ("without_history", False))
    }


def _print_table(scores: dict[str, dict[str, Any]]) -> None:
    from rich import box, print
    from rich.table import Column, Table

    columns = (Column(name.replace("_", " ").capitalize(), justify="right") for name in scores)
    table = Table(f"{scores['with_history']['turns']} messages", *columns, box=box.SIMPLE_HEAD)
    for key, title in _ROWS.items():
        table.add_row(title, *("-" if s[key] is None else f"{s[key]:.1f}" for s in scores.values()))
    print(table)
