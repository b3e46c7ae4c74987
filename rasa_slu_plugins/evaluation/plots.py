"""Plots, as SVG whose text stays text."""

import io
import warnings
from collections.abc import Mapping, Sequence

import matplotlib
import numpy as np
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from rasa_slu_plugins.evaluation.scores import Outcome

_BLUE, _PALE_BLUE, _RED = "#3b73b9", "#b5d0f0", "#c8452d"


def confidence_plot(outcomes: Sequence[Outcome], threshold: float) -> str:
    """A panel each for right and wrong intents, so that the few do not vanish beside the many."""
    figure = Figure((6, 3), constrained_layout=True)
    panels = figure.subplots(2, sharex=True)
    for axes, is_right in zip(panels, (True, False), strict=True):
        confidences = [o.confidence for o in outcomes if o.guess_is_right == is_right]
        axes.hist(confidences, np.arange(21) / 20, rwidth=0.9, color=_BLUE if is_right else _RED)
        axes.axvline(threshold, color="black", linestyle="--", linewidth=1)
        axes.set(ylabel="Right" if is_right else "Wrong", ylim=(0, max(1, axes.get_ylim()[1])))
        axes.yaxis.set_major_locator(MaxNLocator(3, integer=True))
    panels[-1].set(xlabel="Confidence of the intent", xlim=(0, 1))
    return _svg(figure)


def comparison_plot(names: Sequence[str], panels: Mapping[str, Sequence[Sequence[float]]]) -> str:
    """Each panel has, for each name, the values of its runs: a bar for their mean, a dot each."""
    figure = Figure((11, 1 + 0.45 * len(names)), constrained_layout=True)
    all_axes = figure.subplots(1, len(panels), sharey=True)
    for axes, (title, runs) in zip(all_axes, panels.items(), strict=True):
        for row, values in enumerate(runs):
            axes.barh(row, np.mean(values), 0.6, color=_PALE_BLUE)
            axes.annotate(
                f"{np.mean(values):.1f}", (max(values), row), (5, -3), textcoords="offset points"
            )
            axes.plot(values, [row] * len(values), "k.", markersize=4)
        axes.margins(x=0.3)  # Room for the figures.
        axes.set(title=title, xticks=[])
    all_axes[0].set_yticks(range(len(names)), names, parse_math=False)
    all_axes[0].invert_yaxis()
    return _svg(figure)


def _svg(figure: Figure) -> str:
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    file = io.StringIO()
    with matplotlib.rc_context({"svg.fonttype": "none"}), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph")  # The viewer's fonts draw the text.
        figure.savefig(file, format="svg")
    # In quotes, as matplotlib writes it, a browser does not know the font family.
    return "<svg" + file.getvalue().partition("<svg")[2].replace("'sans-serif'", "sans-serif")
