"""Tag the wheel for CPython 3.10, the only Python that both Rasa and this package run on.

uv ignores the upper bound of `requires-python`, but it refuses a wheel with another tag.
"""

from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class PythonTag(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data["tag"] = "cp310-none-any"
