"""Rules for "tomorrow" and "next Friday". Babel leaves that part of CLDR out; dateparser has it."""

import re

from rasa_slu_plugins.values.grammar import Rules

NEAR = re.compile(r"[012] (?:day|week) ago|in [12] (?:day|week)")


def relative_day_rules(code: str) -> Rules:
    from dateparser.data import language_order
    from dateparser.languages.loader import default_loader

    words = default_loader.get_locale(code if code in language_order else "en").info
    days = [
        text
        for meaning, texts in words["relative-type"].items()
        if NEAR.fullmatch(meaning)
        for text in texts
    ]
    # A weekday can stand where "week" does in "next week".
    weekdays = [
        text.replace(week, "{weekday}") for text in days for week in words["week"] if week in text
    ]
    return {"relative_day": days, "other_relative_day": weekdays}
