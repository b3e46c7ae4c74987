"""`rasa-slu compare`."""

import sys
from collections.abc import Sequence
from pathlib import Path
from statistics import mean, stdev

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    FAILED,
    PATH,
    conversations_argument,
    endpoints_option,
    json_option,
    out_option,
    prepare_for_rasa,
    print_json,
    print_notice,
    print_table,
    warn_of_model_labels,
    warn_of_remote_nlu,
)
from rasa_slu_plugins.cli.parallel import Run, run_all
from rasa_slu_plugins.data.turns import Dialogue
from rasa_slu_plugins.errors import DataError
from rasa_slu_plugins.evaluation.frames import figure
from rasa_slu_plugins.tools.files import write_whole

PLOT = "comparison.svg"
_COLUMNS = {
    "intent_accuracy": "Intent accuracy",
    "slot_f1": "Slot F1",
    "frame_accuracy": "Frame accuracy",
    "training_seconds": "Training (s)",
    "latency_ms": "Latency (ms)",
}


@click.command()
@conversations_argument
@click.option(
    "-c",
    "--config",
    "configs",
    type=PATH,
    multiple=True,
    default=["config.yml"],
    help="A config to train. Repeatable.",
)
@click.option("-b", "--backbone", "backbones", multiple=True, help="Try this one too. Repeatable.")
@click.option("--diet/--no-diet", default=True, help="Add Rasa's DIET, if no config has it.")
@click.option("-d", "--domain", type=PATH, default="domain.yml")
@click.option("--data", type=EXISTING_PATH, default="data", help="NLU data and stories.")
@click.option(
    "--training-fraction", type=click.FloatRange(0.1, 1), default=0.8, help="The rest is tested."
)
@click.option("-r", "--runs", type=click.IntRange(1), default=3, help="Seeds for each config.")
@click.option("-j", "--jobs", type=click.IntRange(1), help="Trainings at once: half the cores.")
@click.option("--dask", metavar="ADDRESS", help="A Dask scheduler that takes the trainings.")
@endpoints_option
@out_option
@json_option
def compare(
    conversations: Sequence[Path],
    configs: Sequence[Path],
    backbones: Sequence[str],
    diet: bool,
    domain: Path,
    data: Path,
    training_fraction: float,
    runs: int,
    jobs: int | None,
    dask: str | None,
    endpoints: Path,
    out: Path,
    as_json: bool,
) -> None:
    """Compare configs, backbones and DIET on your data.

    They are tested on CONVERSATIONS, by default tests/test_*.yml, and on a share of the data.
    """
    prepare_for_rasa()
    tests, model_labelled = _tests(conversations)
    from rasa_slu_plugins.tools.comparison import Comparison, candidates

    named = candidates(configs, backbones, diet)
    comparison = Comparison.of(named, domain, data, tests, 1 - training_fraction, model_labelled)
    out.mkdir(parents=True, exist_ok=True)
    click.echo(
        f"Testing {', '.join(named)} on {comparison.test_messages} messages. "
        f"{comparison.withheld_examples} NLU examples with their texts are kept out of training.",
        err=True,
    )
    warn_of_model_labels(comparison.model_labelled)
    warn_of_remote_nlu(endpoints, "These scores are with history, and so better than its own.")
    finished = list(run_all(comparison.trials, runs, jobs, dask))
    failures = {name: run["error"] for name, run in finished if "error" in run}
    results = {n: [run for name, run in finished if name == n] for n in named if n not in failures}
    if results:
        _plot(results, out / PLOT)
    if as_json:
        print_json({"runs": results, "failures": failures, "plot": out / PLOT if results else None})
    elif results:
        rows = ([n, *(_cell(_values(own, key)) for key in _COLUMNS)] for n, own in results.items())
        print_table([f"{runs} run(s)", *_COLUMNS.values()], rows)
        click.echo(f"The plot is {out / PLOT}.")
    if failures:
        sys.exit(FAILED)


def _tests(conversations: Sequence[Path]) -> tuple[list[Dialogue], list[Dialogue]]:
    """The conversations to test on, and those of them that are model-labelled."""
    from rasa_slu_plugins.components.conversation_files import read_tests

    if conversations:
        return read_tests(conversations)
    try:
        return read_tests(sorted(Path("tests").rglob("test_*.y*ml")))
    except DataError as error:  # They only add to the held-out data, so it can do without them.
        print_notice("Warning", f"the test stories are left out. {error}")
        return [], []


def _values(runs: list[Run], key: str) -> list[float]:
    return [run[key] for run in runs if run[key] is not None]


def _cell(values: list[float]) -> str:
    spread = f" ±{stdev(values):.1f}" if len(values) > 1 else ""
    return figure(mean(values) if values else None) + spread


def _plot(results: dict[str, list[Run]], path: Path) -> None:
    from rasa_slu_plugins.evaluation.plots import comparison_plot

    panels = {t: [_values(runs, key) for runs in results.values()] for key, t in _COLUMNS.items()}
    scored = {title: values for title, values in panels.items() if all(values)}
    write_whole({path: comparison_plot(list(results), scored).encode()})
