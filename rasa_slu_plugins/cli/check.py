"""`rasa-slu check`."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from rasa_slu_plugins.cli.common import (
    EXISTING_PATH,
    PATH,
    endpoints_option,
    fail_for,
    json_option,
    prepare_for_rasa,
    print_json,
    printable,
)
from rasa_slu_plugins.evaluation.frames import marked_up

if TYPE_CHECKING:
    from rasa_slu_plugins.tools.check.checks import Findings
    from rasa_slu_plugins.tools.check.finding import Finding

_FINDINGS_SHOWN, _EXAMPLES_SHOWN = 8, 4


@click.command()
@click.option("-c", "--config", type=EXISTING_PATH, default="config.yml")
@click.option("-d", "--domain", type=PATH, default="domain.yml")
@click.option("--data", type=EXISTING_PATH, default="data", help="NLU data and stories.")
@click.option("--all", "show_all", is_flag=True, help="Do not shorten long lists.")
@click.option("--max-findings", type=click.IntRange(0), help="Fail if there are more than this.")
@endpoints_option
@json_option
def check(
    config: Path,
    domain: Path,
    data: Path,
    show_all: bool,
    max_findings: int | None,
    endpoints: Path,
    as_json: bool,
) -> None:
    """Find what will hurt the model, without training it.

    It also shows each entity's kind of value, and the intents of everyday replies.
    """
    prepare_for_rasa()
    from rasa_slu_plugins.tools.check.bot import Bot
    from rasa_slu_plugins.tools.check.checks import findings_in

    bot = Bot.read(config, domain, data, endpoints)
    findings = findings_in(bot)
    kinds, replies = bot.data.values.kinds, bot.everyday_replies()
    if as_json:
        print_json({"findings": list(_records(findings)), "kinds": kinds, "replies": replies})
    else:
        _print_inferred("Kinds of value", "kinds", kinds)
        _print_inferred("Everyday replies", "replies", replies)
        _print_findings(findings, show_all)
        click.echo(summary(findings))
    count = sum(map(len, findings.values()))
    if max_findings is not None and count > max_findings:
        fail_for(f"There are {count} finding(s), and --max-findings allows {max_findings}.")


def summary(findings: "Findings") -> str:
    lines = [f"{len(found):5}  {check.title}" for check, found in findings.items()]
    heading = "`rasa-slu check` finds:" if lines else "`rasa-slu check` finds nothing to mend."
    return "\n".join([click.style(heading, bold=True), *lines])


def _print_inferred(title: str, option: str, inferred: Mapping[str, str]) -> None:
    if inferred:
        click.echo(click.style(title, bold=True) + f" (the option `{option}` overrules them)")
        for name, value in inferred.items():
            click.echo(printable(f"  {name}: {value}"))
        click.echo()


def _print_findings(findings: "Findings", show_all: bool) -> None:
    for check, found in findings.items():
        click.secho(check.title, bold=True, fg="yellow")
        click.echo(click.wrap_text(check.advice, 100, "  ", "  "))
        shown = found if show_all else found[:_FINDINGS_SHOWN]
        for line in (line for finding in shown for line in _lines(finding, show_all)):
            click.echo(printable(line))
        if len(shown) < len(found):
            click.echo(f"  - And {len(found) - len(shown)} more, which --all shows.")
        click.echo()


def _lines(finding: "Finding", show_all: bool) -> Iterator[str]:
    yield f"  - {finding.problem}"
    shown = finding.examples if show_all else finding.examples[:_EXAMPLES_SHOWN]
    yield from (f"      {each.place} ({each.intent}): {marked_up(each.turn)}" for each in shown)
    if len(shown) < len(finding.examples):
        yield f"      and {len(finding.examples) - len(shown)} more"


def _records(findings: "Findings") -> Iterator[dict[str, Any]]:
    for check, found in findings.items():
        for problem, examples in found:
            yield {
                "check": check.name,
                "problem": problem,
                "advice": check.advice,
                "examples": [example.shown() for example in examples],
            }
