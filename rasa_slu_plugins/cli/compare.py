"""`rasa-slu compare`."""

import io
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from pathlib import Path
from statistics import mean, stdev
from typing import Any

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    FAILED,
    PATH,
    conversations_argument,
    json_option,
    out_option,
    prepare_for_rasa,
    print_json,
    print_table,
)
from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.evaluation.frames import figure

Run = dict[str, Any]

PLOT = "comparison.svg"
_COLUMNS = {
    "intent_accuracy": "Intent accuracy",
    "slot_f1": "Slot F1",
    "frame_accuracy": "Frame accuracy",
    "training_seconds": "Training (s)",
    "latency_ms": "Latency (ms)",
}
_ONE_AT_A_TIME = threading.Lock()  # Seeds are the whole process's, and a Dask worker has threads.


@click.command()
@conversations_argument
@click.option(
    "-c",
    "--config",
    "configs",
    type=PATH,
    multiple=True,
    default=["config.yml"],
    help="Repeatable.",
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
    out: Path,
    as_json: bool,
) -> None:
    """Compare configs, backbones and DIET on your data.

    They are tested on CONVERSATIONS, by default tests/test_*.yml, and on a share of the data.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.components.conversation_files import read_conversations

    tests = read_conversations(conversations or sorted(Path("tests").rglob("test_*.y*ml")))
    from rasa_slu_plugins.components.comparison import Comparison, candidates

    named = candidates(configs, backbones, diet)
    comparison = Comparison.of(named, domain, data, tests, 1 - training_fraction)
    out.mkdir(parents=True, exist_ok=True)
    click.echo(
        f"Testing {', '.join(named)} on {comparison.test_messages} messages. "
        f"{comparison.withheld_examples} NLU examples with their texts are kept out of training.",
        err=True,
    )
    finished = list(_run_all(comparison.trials, runs, jobs, dask))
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


def _run_all(
    trials: dict[str, Any], runs: int, jobs: int | None, dask: str | None
) -> Iterator[tuple[str, Run]]:
    import joblib
    from tqdm import tqdm

    # Every config's first seed comes first, so that a faulty one is named early.
    tasks = [(name, trial, seed) for seed in range(1, runs + 1) for name, trial in trials.items()]
    with ExitStack() as stack:
        if dask:
            stack.enter_context(_dask_client(dask))
            stack.enter_context(joblib.parallel_config("dask"))
        default = -1 if dask else max(1, min(len(tasks), joblib.cpu_count() // 2))
        parallel = joblib.Parallel(jobs or default, batch_size=1, return_as="generator")
        progress = stack.enter_context(tqdm(None, "Trainings", len(tasks), disable=None))
        for name, run in parallel(joblib.delayed(_run)(*task) for task in tasks):
            if "error" in run:
                progress.write(f"Error: {name}, seed {run['seed']}: {run['error']}", sys.stderr)
            progress.update()
            yield name, run


def _dask_client(address: str) -> Any:
    try:
        from distributed import Client
    except ImportError:
        raise ConfigError("--dask needs the package `distributed`: the extra `dask`.") from None
    return Client(address)


def _run(name: str, trial: Any, seed: int) -> tuple[str, Run]:
    prepare_for_rasa()
    unseen = io.StringIO()  # For the trainings' own progress bars.
    try:
        with _ONE_AT_A_TIME, redirect_stdout(unseen), redirect_stderr(unseen):
            return name, {"seed": seed} | trial.run(seed)
    except Exception as error:  # One config's fault must not cost the others' results.
        return name, {"seed": seed, "error": str(error.__cause__ or error)}


def _values(runs: list[Run], key: str) -> list[float]:
    return [run[key] for run in runs if run[key] is not None]


def _cell(values: list[float]) -> str:
    spread = f" ±{stdev(values):.1f}" if len(values) > 1 else ""
    return figure(mean(values) if values else None) + spread


def _plot(results: dict[str, list[Run]], path: Path) -> None:
    from rasa_slu_plugins.evaluation.plots import comparison_plot

    panels = {t: [_values(runs, key) for runs in results.values()] for key, t in _COLUMNS.items()}
    scored = {title: values for title, values in panels.items() if all(values)}
    path.write_text(comparison_plot(list(results), scored), encoding="utf-8")
