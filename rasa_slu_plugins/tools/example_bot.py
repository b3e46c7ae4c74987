"""The example bot, which a wheel holds inside the package and a checkout beside it."""

from pathlib import Path

from rasa_slu_plugins.tools.files import write_whole

_PACKAGE = Path(__file__).parents[1]

EXAMPLE_BOT = next(
    folder
    for folder in (_PACKAGE / "example_bot", _PACKAGE.parent / "example_bot")
    if folder.is_dir()
)


def example_files() -> list[Path]:
    """Its own files, relative to its folder, without what a training in place has left there."""
    patterns = ("*.yml", "data/*.yml", "tests/*.yml")
    return sorted(file.relative_to(EXAMPLE_BOT) for p in patterns for file in EXAMPLE_BOT.glob(p))


def write_example_bot(folder: Path) -> list[Path]:
    # config.yml comes last, because `init` takes a folder that has one for a whole bot.
    files = sorted(example_files(), key=lambda file: file.name == "config.yml")
    write_whole({folder / file: (EXAMPLE_BOT / file).read_bytes() for file in files})
    return [folder / file for file in example_files()]
