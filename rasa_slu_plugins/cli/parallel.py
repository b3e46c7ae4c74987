"""A comparison's trainings, in this process, in others or on a Dask cluster."""

import io
import sys
import threading
from collections.abc import Iterator
from contextlib import ExitStack, redirect_stderr, redirect_stdout
from typing import Any

from rasa_slu_plugins.cli.common import prepare_for_rasa, print_notice
from rasa_slu_plugins.errors import ConfigError

Run = dict[str, Any]  # A seed with its scores and times, or with an error.

_ONE_AT_A_TIME = threading.Lock()  # Random seeds are global, and a Dask worker has threads.


def run_all(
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
                with tqdm.external_write_mode(sys.stderr):
                    print_notice("Error", f"{name}, seed {run['seed']}: {run['error']}")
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
