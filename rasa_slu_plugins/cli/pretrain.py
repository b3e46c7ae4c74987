"""`rasa-slu pretrain`."""

from collections.abc import Sequence
from pathlib import Path

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    PATH,
    json_option,
    prepare_for_rasa,
    print_json,
)


@click.command()
@click.argument("domains", type=EXISTING_PATH, nargs=-1, required=True)
@click.option("-c", "--config", type=EXISTING_PATH, default="config.yml")
@click.option("--out", type=PATH, default="pretrained", help="A new folder for the model.")
@json_option
def pretrain(domains: Sequence[Path], config: Path, out: Path, as_json: bool) -> None:
    """Train a few-shot model on other domains, so that `rasa train` takes seconds.

    Each of DOMAINS is a file or folder, of Rasa's NLU data or of annotated conversations.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.tools.pretraining import read_domain, read_options
    from rasa_slu_plugins.training import pretraining

    options, language = read_options(config)
    pretraining.pretrain([read_domain(path, language) for path in domains], options, language, out)
    if as_json:
        print_json({"pretrained": out})
    else:
        click.echo(f"To use the model, give RPFSLUClassifier the option `pretrained: {out}`.")
