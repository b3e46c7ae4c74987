"""What a bot's endpoints.yml means for its context."""

from pathlib import Path

import yaml


def has_remote_nlu(endpoints: Path) -> bool:
    """Whether Rasa sends each message to an NLU server, which is then given no history.

    Not read by Rasa, which refuses the file if any environment variable in it is not set.
    """
    try:
        return bool(yaml.load(endpoints.read_bytes(), yaml.CBaseLoader)["nlu"]["url"])
    except (OSError, yaml.YAMLError, LookupError, TypeError):
        return False
