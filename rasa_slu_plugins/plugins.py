"""The one registry of backbones, embedders and augmenters."""

import inspect
import pkgutil
import sys
from dataclasses import dataclass, field
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec
from pathlib import Path
from typing import Any, Literal

import pluggy
from packaging.utils import canonicalize_name

from rasa_slu_plugins import hookspecs
from rasa_slu_plugins.errors import PluginError, choices
from rasa_slu_plugins.validation import StrictModel, parse

__all__ = ["find"]

Kind = Literal["backbone", "embedder", "augmenter"]

LOCAL = "the bot's folder"
_BASES = {
    "backbone": "rasa_slu_plugins.backbones.base.Backbone",
    "embedder": "rasa_slu_plugins.embedders.base.Embedder",
    "augmenter": "rasa_slu_plugins.synthesis.base.Augmenter",
}


@dataclass(frozen=True)
class Plugin:
    kind: Kind
    name: str
    cls: Any
    package: str
    version: str = ""

    def __post_init__(self) -> None:
        base = _BASES[self.kind]
        if not (isinstance(self.cls, type) and issubclass(self.cls, pkgutil.resolve_name(base))):
            raise PluginError(f"The {self.kind} '{self.name}' must be a subclass of {base}.")

    def options(self, values: dict[str, Any]) -> StrictModel:
        options: StrictModel = parse(
            self.cls.Options, values, f"{self.kind}_options of '{self.name}'"
        )
        return options

    def source_files(self) -> list[Path]:
        """The source of each package or lone module that the class or a base of it is from."""
        files = []
        for name in dict.fromkeys(cls.__module__.partition(".")[0] for cls in self.cls.__mro__):
            if name not in (*sys.stdlib_module_names, "torch", __package__):
                module = sys.modules[name]
                folders = getattr(module, "__path__", ())
                files += [file for folder in folders for file in sorted(Path(folder).rglob("*.py"))]
                files += [] if folders else [Path(inspect.getfile(module))]
        return files


@dataclass
class Registry:
    """The installed plugins of one kind, and why any package failed to load."""

    kind: Kind
    plugins: list[Plugin] = field(default_factory=list)
    failures: dict[str, str] = field(default_factory=dict)

    @classmethod
    def discover(cls, kind: Kind, package: str | None = None) -> "Registry":
        registry = cls(kind)
        for entry_point in entry_points(group=hookspecs.ENTRY_POINT_GROUP):
            assert entry_point.dist is not None
            owner = entry_point.dist.name
            # Build tools differ in how they spell a package's name.
            if package is None or canonicalize_name(package) == canonicalize_name(owner):
                try:
                    registry.plugins += _load(entry_point, kind, owner, entry_point.dist.version)
                except Exception as error:  # It must stop only the bots that use this package.
                    registry.failures[owner] = f"{type(error).__name__}: {error}"
        return registry

    def __getitem__(self, name: str) -> Plugin:
        matches = [plugin for plugin in self.plugins if plugin.name == name]
        if len(matches) > 1:
            owners = " and ".join(sorted(plugin.package for plugin in matches))
            raise PluginError(
                f"The {self.kind} '{name}' is registered by {owners}. Uninstall one of them, "
                "or name the class by its dotted path."
            )
        if not matches:
            valid = choices(name, {plugin.name for plugin in self.plugins})
            broken = "".join(
                f"\nThe plugin package {package} failed to load: {reason}"
                for package, reason in self.failures.items()
            )
            raise PluginError(f"Unknown {self.kind} '{name}'. {valid}{broken}")
        return matches[0]


def find(kind: Kind, name: str, package: str | None = None) -> Plugin:
    """A plugin by its registered name or dotted path. With `package`, no other is imported."""
    if kind == "backbone" and not find_spec("torch"):
        raise PluginError(
            f"The backbone '{name}' needs torch, which is not installed. A server's wheel of "
            "rasa-slu-plugins only runs trained models. To train, install the full package."
        )
    if "." not in name:
        return Registry.discover(kind, package)[name]
    try:
        cls = pkgutil.resolve_name(name)
    except Exception as error:
        raise PluginError(
            f"The {kind} '{name}' cannot be imported ({type(error).__name__}: {error}). "
            "A dotted path has the form module.Class, with the module in the bot's folder."
        ) from error
    return Plugin(kind, name, cls, LOCAL)


def _load(entry_point: EntryPoint, kind: Kind, package: str, version: str) -> list[Plugin]:
    # A manager for each package keeps one's failure from the others, and tells who owns a name.
    manager = pluggy.PluginManager(hookspecs.ENTRY_POINT_GROUP)
    manager.add_hookspecs(hookspecs)
    manager.register(entry_point.load())
    manager.check_pending()
    plugins = []
    getattr(manager.hook, f"register_{kind}s")(
        register=lambda name, cls: plugins.append(Plugin(kind, name, cls, package, version))
    )
    return plugins
