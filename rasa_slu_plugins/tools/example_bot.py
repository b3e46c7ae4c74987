"""The example bot, which a wheel holds inside the package and a checkout beside it."""

from pathlib import Path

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
    for file in example_files():
        (folder / file).parent.mkdir(parents=True, exist_ok=True)
        (folder / file).write_bytes((EXAMPLE_BOT / file).read_bytes())
    return [folder / file for file in example_files()]
