"""Every check, the gravest first."""

from rasa_slu_plugins.tools.check.amounts import FEW_EXAMPLES
from rasa_slu_plugins.tools.check.annotations import UNMARKED_VALUES
from rasa_slu_plugins.tools.check.bot import Bot
from rasa_slu_plugins.tools.check.context import CONTEXT
from rasa_slu_plugins.tools.check.duplicates import DUPLICATES
from rasa_slu_plugins.tools.check.finding import Check, Finding
from rasa_slu_plugins.tools.check.language import LANGUAGE
from rasa_slu_plugins.tools.check.questions import QUESTIONS
from rasa_slu_plugins.tools.check.regexes import REGEXES

CHECKS = (CONTEXT, LANGUAGE, QUESTIONS, REGEXES, DUPLICATES, UNMARKED_VALUES, FEW_EXAMPLES)

Findings = dict[Check, list[Finding]]


def findings_in(bot: Bot) -> Findings:
    return {check: found for check in CHECKS if (found := list(check.find(bot)))}
