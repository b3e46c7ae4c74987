"""`rasa-slu backbones`."""

import json
from typing import Any

import click

from rasa_slu_plugins.cli.common import (
    json_option,
    print_json,
)
from rasa_slu_plugins.plugins import Plugin, Registry


@click.command()
@json_option
def backbones(as_json: bool) -> None:
    """List backbones and embedders, with their options."""
    registries = [Registry.discover("backbone"), Registry.discover("embedder")]
    listing = {f"{r.kind}s": [_described(plugin) for plugin in r.plugins] for r in registries}
    failures = {package: why for r in registries for package, why in r.failures.items()}
    if as_json:
        print_json(listing | {"failures": failures})
        return
    for kind, plugins in listing.items():
        click.secho(f"{kind.capitalize()}\n", bold=True, underline=True)
        for plugin in plugins:
            _print(plugin)
    for package, why in failures.items():
        click.secho(f"The plugin package {package} failed to load: {why}", fg="red", err=True)


def _described(plugin: Plugin) -> dict[str, Any]:
    return {
        "name": plugin.name,
        "package": plugin.package,
        "version": plugin.version,
        "options": {
            name: {
                "required": field.required,
                "default": field.get_default(),
                "description": field.field_info.description or "",
            }
            for name, field in plugin.cls.Options.__fields__.items()
        },
    }


def _print(plugin: dict[str, Any]) -> None:
    name = click.style(plugin["name"], bold=True)
    click.echo(f"{name} ({plugin['package']} {plugin['version']})")
    for key, option in plugin["options"].items():
        default = "(required)" if option["required"] else json.dumps(option["default"], default=str)
        click.echo(f"  {f'{key}: {default}':26}  {option['description']}".rstrip())
    click.echo()
