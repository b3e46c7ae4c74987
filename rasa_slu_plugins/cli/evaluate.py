"""`rasa-slu evaluate`."""

from collections.abc import Sequence
from pathlib import Path

import click

from rasa_slu_plugins.cli.common import (
    conversations_argument,
    json_option,
    model_option,
    out_option,
    prepare_for_rasa,
    print_json,
    print_table,
)
from rasa_slu_plugins.evaluation.frames import figure

REPORT = "nlu_report.html"


@click.command()
@conversations_argument
@model_option
@out_option
@json_option
def evaluate(conversations: Sequence[Path], model: Path, out: Path, as_json: bool) -> None:
    """Score a model, and write a report of its errors.

    CONVERSATIONS are files or folders of test-story YAML or JSON Lines, by default tests/.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.components.conversation_files import read_conversations

    # Before the slow imports, so that a fault shows at once.
    dialogues = read_conversations(conversations or [Path("tests")])
    from tqdm import tqdm

    from rasa_slu_plugins.evaluation.report import Evaluation
    from rasa_slu_plugins.evaluation.scores import TITLES
    from rasa_slu_plugins.tools.replay import Replayer

    replayer = Replayer.load(model)
    out.mkdir(parents=True, exist_ok=True)
    evaluation = Evaluation(
        replayer.processor.model_filename,
        dialogues,
        replayer.replay(tqdm(dialogues, "With history", disable=None)),
        replayer.replay(tqdm(dialogues, "Without history", disable=None), history=False),
    )
    (out / REPORT).write_text(evaluation.html(), encoding="utf-8")
    summary = evaluation.summary()
    if as_json:
        print_json(summary | {"report": out / REPORT})
        return
    both = summary["with_history"], summary["without_history"]
    print_table(
        [f"{both[0]['turns']} messages", "With history", "Without history"],
        [[title, *(figure(scores[key]) for scores in both)] for key, title in TITLES.items()],
    )
    click.echo(f"The errors, each in its conversation, are in {out / REPORT}.")
