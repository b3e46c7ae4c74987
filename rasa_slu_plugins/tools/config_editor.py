"""Replacing DIET in a config's text.

Only the lines of the components that change are written anew. ruamel.yaml's round trip of the
whole file would indent other lists anew, lose comments inside brackets, and move or delete a
comment with the component above it.
"""

import io
import re
from itertools import pairwise
from textwrap import indent
from typing import Any

from ruamel.yaml import YAMLError
from ruamel.yaml.nodes import SequenceNode

from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.tools.config_yaml import compose, dump, load
from rasa_slu_plugins.tools.pipelines import (
    DIET,
    OURS,
    Component,
    has,
    is_a,
    order_without_diet,
    pipeline_of,
    switched,
)

_COMMENT = re.compile(r"(?:^|(?<=[\s,[]))#.*")
_COMMENTS_ABOVE = re.compile(r"(?:^ *#.*\n)*\Z", re.MULTILINE)


def without_diet(text: str, policies_read_text: bool = False) -> str:
    config = load(text)
    old = pipeline_of(config)
    if not has(old, DIET):
        raise ConfigError(f"there is no {DIET} to replace. Add `- name: {OURS}` to the pipeline.")
    new, order = switched(old), order_without_diet(old, policies_read_text)
    try:
        edited = _edited(
            _with_listed_pipeline(text.removesuffix("\n") + "\n", old), old, new, order
        )
        if load(edited) == config | {"pipeline": [new[i] for i in order]}:
            return edited
    except YAMLError:
        pass
    raise ConfigError(f"its layout cannot be edited safely. Replace {DIET} with {OURS} in it.")


def _edited(text: str, old: list[Component], new: list[Component], order: list[int]) -> str:
    gone = [i for i in range(len(old)) if i not in order]
    moved = [i for position, i in enumerate(order) if i < max(order[: position + 1])]
    changed = [i for i in order if new[i] != old[i]]
    text = _without_aliases_of(text, [*gone, *moved, *changed])
    head, entries, tail = _split(text)
    nodes, result = _pipeline_node(text).value, {}
    for i, (above, lines) in enumerate(entries):
        if i in gone or is_a(old[i], DIET):
            above = _without_own_comment(above)
        if i in changed:
            lines = _rewritten(lines, new[i], _option_comments(text, nodes[i]), is_a(old[i], DIET))
        result[i] = above if i in gone else above + lines
    remnants = [i for i in gone if result[i].strip()]  # Comments that were not their own.
    return head + "".join(result[i] for i in [*order[:1], *remnants, *order[1:]]) + tail


def _without_own_comment(above: str) -> str:
    """The comment right above a component is about it, unless it is a component put aside."""
    return _COMMENTS_ABOVE.sub(lambda own: own[0] if "name:" in own[0] else "", above)


def _rewritten(lines: str, component: Component, comments: dict[str, str], was_diet: bool) -> str:
    """The comment beside an option stays with it. Others go above, unless they were DIET's."""
    if was_diet:
        comments.pop("name", None)
    options = "".join(
        dump({key: value}).replace("\n", f"  {comments[key]}\n" if key in comments else "\n", 1)
        for key, value in component.items()
    )
    others = [] if was_diet else [c for c in _COMMENT.findall(lines) if c not in options]
    entry = "".join(f"{comment}\n" for comment in others) + "-" + indent(options, "  ")[1:]
    return indent(entry, " " * _margin(lines))


def _option_comments(text: str, component: Any) -> dict[str, str]:
    if component.flow_style:
        return {}
    rests = (
        (key.value, text[key.end_mark.index :].partition("\n")[0]) for key, _ in component.value
    )
    return {key: comment[0] for key, rest in rests if (comment := _COMMENT.search(rest))}


def _without_aliases_of(text: str, positions: list[int]) -> str:
    """The text with values in place of the aliases in these components, or to anchors in them."""
    nodes = [_pipeline_node(text).value[i] for i in positions]
    spans = [range(node.start_mark.index, node.end_mark.index) for node in nodes]
    for alias in reversed(compose(text)[1]):
        if any(node.start_mark.index in span for node in alias for span in spans):
            start, end = alias.use.start_mark.index, alias.use.end_mark.index
            text = text[:start] + alias.written_out() + text[end:]
    return text


def _with_listed_pipeline(text: str, pipeline: list[Component]) -> str:
    """The text with its pipeline as a list of `-` entries, if it was implied or in brackets."""
    root, node = compose(text)[0], _pipeline_node(text)
    if root.flow_style:
        comments = "".join(f"{comment}\n" for comment in _COMMENT.findall(text))
        return comments + dump(load(text) | {"pipeline": pipeline})
    margin = " " * root.start_mark.column
    listed = dump(pipeline)
    if node is None:
        end = root.end_mark.index  # Before any closing `...`.
        return text[:end] + indent(f"\npipeline:\n{indent(listed, '  ')}", margin) + text[end:]
    start, end = node.start_mark.index, node.end_mark.index
    if start == end:  # ruamel.yaml places an empty value at whatever follows it.
        key = next(key for key, value in root.value if key.value == "pipeline")
        start = end = text.index(":", key.end_mark.index) + 1
    elif isinstance(node, SequenceNode) and not text.startswith("*", start):
        if not node.flow_style:
            return text
        listed = _as_entries(text, node)
    comment, _, rest = text[end:].partition("\n")
    return f"{text[:start].rstrip(' ')}{comment}\n{indent(listed, margin + '  ')}{rest}"


def _as_entries(text: str, sequence: Any) -> str:
    """A list in brackets as `-` entries, with each comment beside or above the same item."""
    entries, position = "", sequence.start_mark.index
    for item in [*sequence.value, None]:
        start = item.start_mark.index if item else sequence.end_mark.index
        beside, _, below = text[position:start].partition("\n")
        entries += "".join(f"  {c}" if entries else c for c in _COMMENT.findall(beside))
        entries += "\n" * bool(entries) + "".join(f"{c}\n" for c in _COMMENT.findall(below))
        if item:
            position = item.end_mark.index
            entries += "- " + text[start:position].replace("\n", "\n  ")
    return entries


def _split(text: str) -> tuple[str, list[tuple[str, str]], str]:
    """The text before the components, each one's comments above and its lines, and the rest."""
    node, lines = _pipeline_node(text), io.StringIO(text).readlines()
    dashes = [
        next(n for n in range(item.start_mark.line, -1, -1) if lines[n].lstrip().startswith("-"))
        for item in node.value
    ]
    margin, cuts = _margin(lines[dashes[0]]), [0]

    def is_between(line: str) -> bool:
        """A comment that is indented like an option belongs to the component before it."""
        return not line.strip() or (line.lstrip().startswith("#") and _margin(line) <= margin)

    for start in [*dashes, node.end_mark.line]:
        above = next(n for n in range(start, 0, -1) if not is_between(lines[n - 1]))
        cuts += [above, start]
    head, *pieces, tail = ("".join(lines[a:b]) for a, b in pairwise([*cuts[:-1], len(lines)]))
    return head, list(zip(pieces[::2], pieces[1::2], strict=True)), tail


def _margin(line: str) -> int:
    return len(line) - len(line.lstrip(" "))


def _pipeline_node(text: str) -> Any:
    return next((node for key, node in compose(text)[0].value if key.value == "pipeline"), None)
