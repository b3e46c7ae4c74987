"""A config as ruamel.yaml reads it, which is also Rasa's reader: its values and their positions."""

import io
import sys
from copy import copy
from typing import Any, NamedTuple

from ruamel.yaml import YAML
from ruamel.yaml.composer import Composer
from ruamel.yaml.events import AliasEvent
from ruamel.yaml.nodes import ScalarNode
from ruamel.yaml.resolver import VersionedResolver


class Alias(NamedTuple):
    use: Any  # A copy of the node, with the position of `*name`.
    definition: Any  # The node that has `&name`.

    def written_out(self) -> str:
        if isinstance(self.use, ScalarNode) and self.use.style is None:
            return str(self.use.value) or "null"
        value = _yaml().constructor.construct_document(self.definition)
        return dump([value], flow=True).strip()[1:-1]


class _Composer(Composer):
    """Gives an alias its own position, where ruamel.yaml gives it that of its anchor."""

    aliases: list[Alias]

    def compose_node(self, parent: Any, index: Any) -> Any:
        event = self.parser.peek_event()
        node = super().compose_node(parent, index)
        if not isinstance(event, AliasEvent):
            return node
        use = copy(node)
        use.start_mark, use.end_mark = event.start_mark, event.end_mark
        self.aliases.append(Alias(use, node))
        return use


class _Resolver(VersionedResolver):
    """Keeps `${NAME}` as it stands. Importing Rasa makes ruamel.yaml expand it everywhere."""

    def resolve(self, *arguments: Any) -> Any:
        tag = super().resolve(*arguments)
        return self.DEFAULT_SCALAR_TAG if tag == "!env_var" else tag


def load(text: str) -> Any:
    return _yaml().load(text)


def compose(text: str) -> tuple[Any, list[Alias]]:
    """The root node, and all aliases in the order of the text."""
    yaml = _yaml()
    yaml.Composer = _Composer
    aliases = yaml.composer.aliases = []
    return yaml.compose(text), aliases


def dump(content: Any, flow: bool = False) -> str:
    yaml, text = _yaml(), io.StringIO()
    yaml.default_flow_style, yaml.width = flow, sys.maxsize
    yaml.sort_base_mapping_type_on_output = False
    yaml.representer.ignore_aliases = lambda _: True
    yaml.dump(content, text)
    return text.getvalue()


def _yaml() -> Any:
    yaml: Any = YAML(typ="safe", pure=True)
    yaml.Resolver = _Resolver
    return yaml
