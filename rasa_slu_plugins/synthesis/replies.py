"""What every user says: yes, no, thanks, "one moment"."""

from collections.abc import Iterator, Sequence
from random import Random

import regex

from rasa_slu_plugins.data.labels import NON_ANSWER
from rasa_slu_plugins.data.turns import UntaggedTurn, UserTurn
from rasa_slu_plugins.synthesis.acts import NON_ANSWER_ACT, everyday_replies
from rasa_slu_plugins.synthesis.base import Augmenter
from rasa_slu_plugins.synthesis.names import name_words

OWN_EXAMPLE_WINS = 0.75  # At this similarity to an example of another intent.
WITH_REMARK = 50
WITH_REQUEST = 20
NEGATED_COMMANDS = 40
_OPPOSITES = {"affirm": "deny", "good_mood": "bad_mood"}


class EverydayReplies(Augmenter):
    """Adds each act's replies to the bot's own intent for it."""

    def examples(self, rng: Random) -> Iterator[UserTurn]:
        bot, language = self.bot, self.bot.language
        intents = {**bot.replies, NON_ANSWER_ACT: NON_ANSWER}
        texts = {act: [*texts] for act, texts in everyday_replies(language).items()}
        for act, opposite in _OPPOSITES.items():
            if act in intents:
                # Without an intent for refusals, they must still not be taken for consent.
                intents.setdefault(opposite, NON_ANSWER)
                own = [turn.text for turn in bot.examples[intents[act]] if not turn.entities]
                texts[opposite] += self._negated([*own[:100], *texts[act]])
        for act, intent in intents.items():
            # Encoders hardly tell yes from no, so no everyday intent can claim another's reply.
            new = bot.nearest.unclaimed(texts.get(act, []), OWN_EXAMPLE_WINS, [*intents.values()])
            yield from (UserTurn(text, intent) for text in new)
        for act, words in {"affirm": language.yes_words, "deny": language.no_words}.items():
            if act in intents and words:
                yield from self._with_more(words, intents[act], rng)
        if "deny" in intents:
            yield from (UntaggedTurn(text, intents["deny"]) for text in self._refusals(rng))

    def _negated(self, texts: Sequence[str]) -> Iterator[str]:
        """Each text with its first phrase that has an opposite turned round."""
        opposites = dict(self.bot.language.negations)
        phrases = regex.compile(
            r"(?i)(?<!\p{Latin})\L<all>(?![\p{Latin}'])", all=[*opposites] or ["\0"]
        )
        negative = regex.compile(r"(?i)n't\b|\L<all>", all=[*self.bot.language.no_words, "\0"])
        for text in texts:
            if (found := phrases.search(text)) and not negative.search(text):
                # What stands before it, such as "yes,", would contradict it.
                yield opposites.get(found[0].lower(), "") + text[found.end() :]

    def _with_more(self, words: Sequence[str], intent: str, rng: Random) -> Iterator[UserTurn]:
        bot, language = self.bot, self.bot.language
        separators = [", ", ", ", ". ", " "] if bot.words.joiner else ["，", ""]

        def opening() -> str:
            return rng.choice(words) + rng.choice(separators)

        for remark in rng.choices([*language.remarks, *language.statements], k=WITH_REMARK):
            yield UntaggedTurn(opening() + remark, intent)
        others = [name for name in bot.examples if name not in bot.replies.values()]
        for name in rng.choices(others, k=WITH_REQUEST) if others and bot.corpus.flows else ():
            # "yes, where is it?" is either. What the bot expects will decide.
            parts = [(opening(), None), *rng.choice(bot.examples[name]).parts()]
            yield from (UserTurn.from_parts(parts, label) for label in (intent, name))

    def _refusals(self, rng: Random) -> list[str]:
        """ "Don't" before what users say to consent, and before the bot's tasks."""
        bot, language = self.bot, self.bot.language
        own = bot.examples.get(bot.replies.get("affirm", ""), ())
        yes = regex.compile(r"(?i)^(?:\L<all>\b\W*)+", all=[*language.yes_words, "\0"])
        commands = [yes.sub("", turn.text) for turn in own if not turn.entities]
        tasks = [name_words(form) for form in bot.corpus.flows.forms] if bot.corpus.flows else []
        commands += [task.removesuffix(" form") for task in tasks]
        commands += [task.partition(" ")[0] for task in tasks]
        commands = [command for command in commands if command]
        if not (commands and language.negated_commands):
            return []
        templates = rng.choices(language.negated_commands, k=NEGATED_COMMANDS)
        return [template.format(rng.choice(commands)) for template in templates]
