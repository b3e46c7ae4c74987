"""Markdown tables, and their places in the docs."""

import re
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path


def table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    lines = [header, ["---"] * len(header), *([cell(value) for value in row] for row in rows)]
    return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def cell(value: object) -> str:
    return "-" if value is None else f"{value:.1f}" if isinstance(value, float) else str(value)


def slashed(values: Iterable[object]) -> str:
    return " / ".join(map(cell, values))


def write(page: Path, tables: Mapping[str, str]) -> None:
    """Put each table between `<!-- name -->` and `<!-- end -->`."""

    def filled(match: re.Match[str]) -> str:
        name = match[1]
        return f"<!-- {name} -->\n{tables[name]}\n<!-- end -->" if name in tables else match[0]

    text = page.read_text(encoding="utf-8")
    page.write_text(re.sub(r"<!-- (\w+) -->.*?<!-- end -->", filled, text, flags=re.S), "utf-8")
