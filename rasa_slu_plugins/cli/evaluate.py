"""`rasa-slu evaluate`."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

import click

from rasa_slu_plugins.cli.common import (
    PERCENT,
    conversations_argument,
    endpoints_option,
    examples_option,
    fail_for,
    json_option,
    model_option,
    out_option,
    prepare_for_rasa,
    print_json,
    print_table,
    warn_of_model_labels,
    warn_of_remote_nlu,
)
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.evaluation.frames import figure
from rasa_slu_plugins.tools.files import is_private, write_whole

REPORT = "nlu_report.html"


@click.command()
@conversations_argument
@model_option
@click.option("--fail-under", type=PERCENT, help="Fail if the frame accuracy is lower than this.")
@examples_option
@endpoints_option
@out_option
@json_option
def evaluate(
    conversations: Sequence[Path],
    model: Path,
    fail_under: float | None,
    data: Path,
    endpoints: Path,
    out: Path,
    as_json: bool,
) -> None:
    """Score a model, and write a report of its errors.

    CONVERSATIONS are files or folders of test stories or NLU examples, by default tests/.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.components.conversation_files import conversation_files, read_tests

    conversations = conversations or [Path("tests")]
    # Before the slow imports, so that a fault shows at once.
    dialogues, model_labelled = read_tests(conversations)
    from rasa_slu_plugins.evaluation.scores import has_labels

    if not any(has_labels(turn) for each in dialogues for turn, _ in each.messages(1)):
        raise DataError(
            f"{', '.join(map(str, conversations))}: no message has an intent or an entity, so "
            "there is nothing to score. `rasa-slu diff` works without labels."
        )
    from tqdm import tqdm

    from rasa_slu_plugins.evaluation.report import Evaluation
    from rasa_slu_plugins.tools.nearest_examples import ExampleSearch
    from rasa_slu_plugins.tools.replay import Replayer

    replayer = Replayer.load(model)
    out.mkdir(parents=True, exist_ok=True)
    search = ExampleSearch(replayer, data)
    with_history = replayer.replay(tqdm(dialogues, "With history", disable=None))
    wrong = {outcome.truth.text for outcome in with_history if not outcome.frame_is_right}
    evaluation = Evaluation(
        replayer.processor.model_filename,
        dialogues,
        with_history,
        replayer.replay(tqdm(dialogues, "Without history", disable=None), history=False),
        model_labelled=len(model_labelled),
        remote_nlu=warn_of_remote_nlu(endpoints, 'Its scores are those "without history".'),
        nearest={text: search.nearest(text) for text in wrong},
    )
    warn_of_model_labels(len(model_labelled))
    # The report quotes the conversations, so it is as private as they are.
    private = search.is_private() or any(map(is_private, conversation_files(conversations)))
    write_whole({out / REPORT: evaluation.html().encode(errors="replace")}, private)
    summary = evaluation.summary()
    if as_json:
        print_json(summary | {"report": out / REPORT})
    else:
        _print_scores(summary)
        click.echo(f"The errors, each in its conversation, are in {out / REPORT}.")
    live = summary["without_history" if evaluation.remote_nlu else "with_history"]["frame_accuracy"]
    if fail_under is not None and live < fail_under:
        fail_for(f"The frame accuracy is {live:.2f}, and --fail-under asks for {fail_under:g}.")


def _print_scores(summary: dict[str, Any]) -> None:
    from rasa_slu_plugins.evaluation.scores import TITLES

    both = summary["with_history"], summary["without_history"]
    print_table(
        [f"{both[0]['turns']} messages", "With history", "Without history"],
        [[title, *(figure(scores[key]) for scores in both)] for key, title in TITLES.items()],
    )
