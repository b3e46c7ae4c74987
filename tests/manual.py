"""The README and the docs, and the examples in them."""

import re
import shlex
from pathlib import Path

ROOT = Path(__file__).parents[1]
PATHS = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
PAGES = {path.name: path.read_text() for path in PATHS}


def blocks(language, start="", page=None):
    text = PAGES[page] if page else "".join(PAGES.values())
    found = re.findall(rf"```{language}\n({start}.*?)```", text, re.S)
    assert found
    return found


def commands(page):
    """The arguments of each `rasa-slu` command on a page."""
    lines = (
        shlex.split(line, comments=True) for line in "".join(blocks("sh", page=page)).split("\n")
    )
    return [words[1:] for words in lines if words[:1] == ["rasa-slu"]]
