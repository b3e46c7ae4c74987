"""The `rasa-slu` command. Each command imports what it needs when it runs, so help is quick."""

import sys
from typing import Any

import click

from rasa_slu_plugins.cli.backbones import backbones
from rasa_slu_plugins.cli.check import check
from rasa_slu_plugins.cli.common import UNUSABLE, print_notice
from rasa_slu_plugins.cli.compare import compare
from rasa_slu_plugins.cli.diff import diff
from rasa_slu_plugins.cli.evaluate import evaluate
from rasa_slu_plugins.cli.explain import explain
from rasa_slu_plugins.cli.export import export_conversations
from rasa_slu_plugins.cli.init import init
from rasa_slu_plugins.cli.pretrain import pretrain
from rasa_slu_plugins.cli.review import review
from rasa_slu_plugins.cli.story_tests import run_stories
from rasa_slu_plugins.errors import SluError


class _Commands(click.Group):
    def invoke(self, context: click.Context) -> Any:
        """A fault that the user can fix ends any command with a message, not a traceback."""
        try:
            return super().invoke(context)
        except BrokenPipeError:
            raise  # A reader such as `head` has closed the pipe. Click then ends quietly.
        except (SluError, OSError) as error:
            print_notice("Error", str(error))
            sys.exit(UNUSABLE)


app = _Commands(
    "rasa-slu",
    [
        init,
        check,
        backbones,
        run_stories,
        evaluate,
        diff,
        compare,
        explain,
        review,
        export_conversations,
        pretrain,
    ],
    help="Tools for Rasa bots that understand each message in the light of the conversation.",
    context_settings={"show_default": True, "help_option_names": ["-h", "--help"]},
)
