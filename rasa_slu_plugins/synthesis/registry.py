"""Which augmenters a config turns on."""

from rasa_slu_plugins import plugins
from rasa_slu_plugins.options import Options
from rasa_slu_plugins.validation import StrictModel

_OWN_PACKAGE = "rasa-slu-plugins"


def choose_augmenters(options: Options) -> list[tuple[plugins.Plugin, StrictModel]]:
    """The built-in ones unless they are switched off, then those that the config names.

    Installing a package therefore changes no model by itself.
    """
    built_in = {p.name: p for p in plugins.Registry.discover("augmenter", _OWN_PACKAGE).plugins}
    chosen = []
    for name, setting in (dict.fromkeys(built_in, True) | options.augmenters).items():
        plugin = built_in.get(name) or plugins.find("augmenter", name)
        if setting is not False:
            chosen.append((plugin, plugin.options(setting if isinstance(setting, dict) else {})))
    return chosen
