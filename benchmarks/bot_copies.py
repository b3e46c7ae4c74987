"""A copy of a whole bot, trained with a chosen pipeline."""

import os
import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml
from rasa.model_training import train

from benchmarks.corpora import Record
from benchmarks.systems import diet_pipeline
from rasa_slu_plugins.tools.pipelines import OURS
from rasa_slu_plugins.tools.replay import quieten_rasa

DIET = None  # In place of our component's options.


def read_yaml(path: Path) -> Record:
    content: Record = yaml.safe_load(path.read_bytes())
    return content


def write_yaml(content: Record, path: Path) -> None:
    path.write_text(yaml.safe_dump(content, allow_unicode=True, sort_keys=False), "utf-8")


@contextmanager
def trained_copy(
    bot: Path, options: Record | None, seed: int, edit: Callable[[Path], None] | None = None
) -> Iterator[Path]:
    """The archive. It comes from the function that `rasa train` calls, to save its start."""
    quieten_rasa()
    os.environ["RASA_MAX_CACHE_SIZE"] = "0"
    with TemporaryDirectory() as scratch:
        folder = shutil.copytree(bot, Path(scratch, "bot"), copy_function=shutil.copyfile)
        config = read_yaml(folder / "config.yml")
        index = [component["name"] for component in config["pipeline"]].index(OURS)
        config["pipeline"][index : index + 1] = (
            diet_pipeline(seed, split_entities_by_comma=False)
            if options is None
            else [{"name": OURS, "random_seed": seed, **options}]
        )
        write_yaml(config, folder / "config.yml")
        if edit:
            edit(folder)
        paths = (str(folder / name) for name in ("domain.yml", "config.yml"))
        result = train(*paths, [str(folder / "data")], output=scratch)
        yield Path(str(result.model))
