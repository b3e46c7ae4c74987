"""Writing, training and talking to real Rasa bots."""

import asyncio
import contextlib
import os
import signal
import subprocess
import sys
from pathlib import Path

import pexpect
import yaml
from rasa.core.agent import Agent
from rasa.model_training import train as train_with_rasa

from benchmarks.webhook import free_port
from rasa_slu_plugins.tools.example_bot import write_example_bot
from tests.helpers import FEW_AUGMENTERS

OURS = "rasa_slu_plugins.RPFSLUClassifier"
TOKENIZER = {"name": "WhitespaceTokenizer"}


def ours(**options):
    """Quick to train, unless the options ask for the defaults."""
    return {"name": OURS, "embedder": "ngram", "augmenters": FEW_AUGMENTERS, **options}


def by_default(**options):
    return {"name": OURS, **options}


def write_bot(folder, intents, pipeline, extra_nlu=(), language="en", **files):
    """`intents` maps a name to its examples; `files` are further YAML files, by their stem."""
    blocks = [{"intent": name, "examples": examples} for name, examples in intents.items()]
    nlu = [
        b | {"examples": "".join(f"- {e}\n" for e in b["examples"])} for b in [*blocks, *extra_nlu]
    ]
    policies = [{"name": "RulePolicy"}] if "rules" in files else []
    config = {"recipe": "default.v1", "assistant_id": "test", "language": language}
    (folder / "data").mkdir(exist_ok=True)
    contents = {
        "config": config | {"pipeline": pipeline, "policies": policies},
        "domain": {"version": "3.1"} | files.pop("domain", {}),
        "data/nlu": {"version": "3.1", "nlu": nlu},
        **{f"data/{key}": {"version": "3.1", key: value} for key, value in files.items()},
    }
    for stem, content in contents.items():
        (folder / f"{stem}.yml").write_text(
            yaml.safe_dump(content, allow_unicode=True, sort_keys=False)
        )
    return folder


def with_rules(folder, intents, pipeline, reply="Hello.", answered="greet", more_intents=()):
    """A bot with a domain and one rule, which is the least that makes Rasa train Core."""
    domain = {"intents": [*intents, *more_intents], "responses": {"utter_hi": [{"text": reply}]}}
    rules = [{"rule": "reply", "steps": [{"intent": answered}, {"action": "utter_hi"}]}]
    return write_bot(folder, intents, pipeline, domain=domain, rules=rules)


def example_bot(folder, *pipeline):
    """A copy of the example bot, with another pipeline if one is given."""
    write_example_bot(folder)
    config = yaml.safe_load((folder / "config.yml").read_text())
    config["pipeline"] = list(pipeline) or config["pipeline"]
    (folder / "config.yml").write_text(yaml.safe_dump(config))
    return folder


@contextlib.contextmanager
def inside(folder):
    before = Path.cwd()
    os.chdir(folder)
    try:
        yield
    finally:
        os.chdir(before)


def train(folder, **arguments):
    """What `rasa train` runs, without the seconds that a new process takes to start."""
    with inside(folder):
        return Agent.load(train_with_rasa("domain.yml", "config.yml", ["data"], **arguments).model)


def parse(agent, text):
    return asyncio.run(agent.parse_message(text))


def entities(agent, text, *keys):
    found = parse(agent, text)["entities"]
    return [tuple(entity.get(key) for key in keys or ("entity", "value")) for entity in found]


def command(name):
    return str(Path(sys.executable).with_name(name))


def run(folder, name, *arguments, succeeds=True):
    result = subprocess.run([command(name), *arguments], cwd=folder, capture_output=True, text=True)
    assert (result.returncode == 0) == succeeds, result.stdout + result.stderr
    return result


def chat(folder, *exchanges):
    """Say each text in `rasa shell`, and expect the reply beside it."""
    arguments = ["shell", "--port", str(free_port())]
    with pexpect.spawn(command("rasa"), arguments, cwd=folder, encoding="utf-8") as shell:
        shell.expect_exact("Bot loaded", timeout=180)
        for text, reply in exchanges:
            shell.expect_exact("\x1b[?2004h")  # The prompt is ready to read.
            shell.sendline(text)
            shell.expect_exact(reply)
        # Closing allows it a tenth of a second to die, which a busy machine exceeds.
        shell.kill(signal.SIGKILL)
        shell.wait()
