"""What plugin authors are shown is public, and what is public exists."""

import ast
import re
from importlib import import_module

from tests.manual import PAGES, ROOT, blocks

PUBLIC = re.findall(r"`(rasa_slu_plugins[\w.]*)`", PAGES["plugins.md"].split("## Public")[1])


def test_each_public_module_has_the_names_that_it_lists():
    assert "rasa_slu_plugins.backbones.base" in PUBLIC
    for module in map(import_module, PUBLIC):
        assert [name for name in module.__all__ if not hasattr(module, name)] == []


def test_the_docs_and_the_example_plugin_import_only_public_names():
    example = [file.read_text() for file in (ROOT / "example_plugin").rglob("*.py")]
    imported = {
        f"{node.module}.{alias.name}"
        for source in [*blocks("python"), *example]
        for node in ast.walk(ast.parse(source))
        if isinstance(node, ast.ImportFrom) and node.module.split(".")[0] == "rasa_slu_plugins"
        for alias in node.names
    }
    public = {f"{module}.{name}" for module in PUBLIC for name in import_module(module).__all__}
    assert "rasa_slu_plugins.hookimpl" in imported
    assert imported <= {*public, *PUBLIC}
