"""Adjusts the wheel: its Python tag, and its dependencies if it is for a server."""

import os
import re
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

TRAINING_ONLY = re.compile(r"(gensim|onnx|torch|transformers)(?![\w.-])")


class WheelHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        # uv ignores the upper bound of `requires-python`, but it refuses a wheel with another tag.
        build_data["tag"] = "cp310-none-any"
        # An extra can only add dependencies, and a plain installation must be able to train.
        if os.environ.get("RASA_SLU_SERVER") == "1":
            dependencies = self.metadata.core.dependencies
            dependencies[:] = [each for each in dependencies if not TRAINING_ONLY.match(each)]
