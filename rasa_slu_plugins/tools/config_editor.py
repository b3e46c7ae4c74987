"""Replacing DIET in a config's text. It is edited by lines, so its comments and layout stay."""

import re
from itertools import pairwise
from textwrap import indent
from typing import Any

import yaml

from rasa_slu_plugins.errors import ConfigError
from rasa_slu_plugins.tools.pipelines import (
    DIET,
    OURS,
    Component,
    has,
    is_a,
    order_without_diet,
    pipeline_of,
    renamed,
)

_COMMENT = re.compile(r"(?:^|\s)(#.*)")


def without_diet(text: str, policies_read_text: bool = False) -> str:
    config = yaml.safe_load(text)
    pipeline = pipeline_of(config)
    if not has(pipeline, DIET):
        raise ConfigError(f"there is no {DIET} to replace. Add `- name: {OURS}` to the pipeline.")
    order = order_without_diet(pipeline, policies_read_text)
    new = {i: renamed(c, OURS) if is_a(c, DIET) else c for i, c in enumerate(pipeline)}

    head, blocks, tail = _split(_with_listed_pipeline(text.removesuffix("\n") + "\n", pipeline))
    margin = blocks[0][: -len(blocks[0].lstrip())]
    for i, block in enumerate(blocks):
        if i not in order or new[i] != pipeline[i]:
            comments = "".join(f"{comment}\n" for comment in _COMMENT.findall(block))
            blocks[i] = indent(comments + (_dumped([new[i]]) if i in order else ""), margin)
    gone = [i for i in new if i not in order]  # Their comments are left, after the tokenizer.
    edited = head + "".join(blocks[i] for i in [*order[:1], *gone, *order[1:]]) + tail

    if _parsed_or_none(edited) != config | {"pipeline": [new[i] for i in order]}:
        raise ConfigError(f"its layout cannot be edited safely. Replace {DIET} with {OURS} in it.")
    return edited


def _with_listed_pipeline(text: str, pipeline: list[Component]) -> str:
    """The text with its pipeline written out as a block, if it was implied or in brackets."""
    listed = "\n" + indent(_dumped(pipeline), "  ")
    if _root(text).flow_style:
        return _dumped(yaml.safe_load(text) | {"pipeline": pipeline})
    node = _pipeline_node(text)
    if node is None:
        return f"{text}\npipeline:{listed}"
    if isinstance(node, yaml.SequenceNode) and not node.flow_style:
        return text
    comment, _, rest = text[node.end_mark.index :].partition("\n")
    return text[: node.start_mark.index].rstrip(" ") + comment + listed + rest


def _split(text: str) -> tuple[str, list[str], str]:
    """What precedes the components, each with the comments above it, and what follows."""
    node, lines = _pipeline_node(text), text.splitlines(keepends=True)
    cuts = [*(item.start_mark.line for item in node.value), node.end_mark.line]
    for i in range(1, len(cuts)):
        while lines[cuts[i] - 1].strip()[:1] in ("", "#"):
            cuts[i] -= 1
    head, *blocks, tail = ("".join(lines[a:b]) for a, b in pairwise([0, *cuts, len(lines)]))
    return head, blocks, tail


def _root(text: str) -> Any:
    return yaml.compose(text)


def _pipeline_node(text: str) -> Any:
    return {key.value: node for key, node in _root(text).value}.get("pipeline")


def _dumped(content: Any) -> str:
    return yaml.safe_dump(content, allow_unicode=True, sort_keys=False)


def _parsed_or_none(text: str) -> Any:
    try:
        return yaml.safe_load(text)
    except yaml.YAMLError:  # A line that is gone may have held an anchor.
        return None
