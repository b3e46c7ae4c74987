"""Messages from a language's templates."""

from collections.abc import Mapping, Sequence
from string import Formatter

from rasa_slu_plugins.data.turns import Label

Part = tuple[str, Label | None]


def filled(template: str, fields: Mapping[str, Sequence[Part]]) -> list[Part]:
    """The template's parts. The field `{}` has the name ""."""
    parts: list[Part] = []
    for literal, name, _, _ in Formatter().parse(template):
        parts += [(literal, None), *(fields[name] if name is not None else ())]
    return parts
