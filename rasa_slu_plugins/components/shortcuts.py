"""Two detours that Rasa takes for each message, which together cost about a millisecond."""

from functools import cache
from types import SimpleNamespace
from typing import Any

import dask
import dask.core
from rasa.engine.constants import PLACEHOLDER_TRACKER
from rasa.engine.runner import dask as runner
from rasa.shared.core.domain import Domain


@cache
def install() -> None:
    """Neither changes a result."""
    runner.dask = SimpleNamespace(get=_run_graph)
    empty = Domain.empty().as_dict()  # Rasa builds it anew for each comparison.
    Domain.is_empty = lambda domain: domain.as_dict() == empty


def _run_graph(graph: dict[str, Any], targets: list[str]) -> Any:
    """dask's scheduler plans how to free memory early, which pays only in a training."""
    run = dask.core.get if PLACEHOLDER_TRACKER in graph else dask.get
    return run(graph, targets)
