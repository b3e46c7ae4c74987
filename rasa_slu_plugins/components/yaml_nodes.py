"""Reading YAML's nodes, which know their line and keep `yes` and `04` as they were typed."""

from collections.abc import Collection
from contextlib import suppress
from typing import Any

import yaml
from yaml import MappingNode, Node, ScalarNode, SequenceNode

from rasa_slu_plugins.errors import DataError, choices

_NULL, _BOOL, _INT, _FLOAT, _MERGE = (
    f"tag:yaml.org,2002:{name}" for name in ("null", "bool", "int", "float", "merge")
)


class NodeReader:
    """Each method takes the kind of node that it names, and refuses another with its line."""

    def __init__(self, source: str) -> None:
        self.source = source

    def documents(self, text: str) -> list[Node]:
        try:
            return [node for node in yaml.compose_all(text, yaml.CSafeLoader) if node.tag != _NULL]
        except yaml.MarkedYAMLError as error:
            line = error.problem_mark.line + 1 if error.problem_mark else 1
            # Quoted, a tab or a no-break space can be seen.
            quoted = repr("".join(text.splitlines()[line - 1 : line])[:80])
            raise DataError(
                f"{self.source}, line {line}: not valid YAML ({error.problem}): {quoted}"
            ) from None
        except yaml.reader.ReaderError as error:
            line = text.encode()[: error.position].count(b"\n") + 1
            raise DataError(
                f"{self.source}, line {line}: not valid YAML ({error.reason})."
            ) from None

    def mapping(self, node: Node, valid: Collection[str] = ()) -> dict[str, Node]:
        if not isinstance(node, MappingNode):
            keys = f", with one of {', '.join(valid)}" if valid else ""
            raise DataError(f"{self.place(node)}: expected `key: value`{keys}.")
        merged: dict[str, Node] = {}
        values: dict[str, Node] = {}
        for key_node, value in node.value:
            key = self.text(key_node)
            if key_node.tag == _MERGE:
                for other in value.value if isinstance(value, SequenceNode) else [value]:
                    merged = self.mapping(other, valid) | merged
            elif valid and key not in valid:
                raise DataError(
                    f"{self.place(key_node)}: unknown key '{key}'. {choices(key, valid)}"
                )
            elif key in values:
                raise DataError(
                    f"{self.place(key_node)}: '{key}' is given twice. Is a '-' missing?"
                )
            else:
                values[key] = value
        return merged | values

    def items(self, node: Node | None) -> list[Node]:
        if node is None or node.tag == _NULL:
            return []
        if not isinstance(node, SequenceNode):
            raise DataError(f"{self.place(node)}: expected a list, with '-' before each item.")
        return list(node.value)

    def text(self, node: Node | None) -> str:
        if node is not None and not isinstance(node, ScalarNode):
            raise DataError(f"{self.place(node)}: expected text. Put it in quotes, or after `|`.")
        return "" if node is None else str(node.value).strip()

    def name(self, node: Node | None) -> str | None:
        """A user may type "null", but as a label it means none."""
        return None if node is None or node.tag == _NULL else self.text(node) or None

    def value(self, node: Node) -> Any:
        """Any node, with the types of YAML 1.2, which Rasa reads: `true` is a bool, `yes` text."""
        if isinstance(node, MappingNode):
            return {key: self.value(value) for key, value in self.mapping(node).items()}
        if isinstance(node, SequenceNode):
            return [self.value(item) for item in node.value]
        if node.tag == _BOOL:
            return {"true": True, "false": False}.get(node.value.lower(), node.value)
        if node.tag in (_INT, _FLOAT):
            with suppress(ValueError):  # Only YAML 1.1 takes 12:30 for a number.
                return int(node.value) if node.tag == _INT else float(node.value)
        return None if node.tag == _NULL else node.value

    def place(self, node: Node, lines_below: int = 0) -> str:
        return f"{self.source}, line {node.start_mark.line + 1 + lines_below}"
