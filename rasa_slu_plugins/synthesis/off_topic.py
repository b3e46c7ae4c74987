"""Text that belongs to none of the bot's intents."""

from collections.abc import Iterator
from random import Random

from rasa_slu_plugins.data.labels import NARRATIVE, NONE_OF_THESE
from rasa_slu_plugins.data.turns import UntaggedTurn, UserTurn
from rasa_slu_plugins.synthesis.acts import OUT_OF_SCOPE_ACT
from rasa_slu_plugins.synthesis.base import Augmenter

ON_TOPIC = 0.55  # A request that is this similar to an example may be one for this bot.
WORD_SALAD = 0.14
GIBBERISH = 40
_KEYBOARD_ROWS = ("qwertyuiop", "asdfghjkl", "zxcvbnm")


class OffTopic(Augmenter):
    """Requests meant for other bots, random keys, word salad and, for free text, narratives."""

    def examples(self, rng: Random) -> Iterator[UserTurn]:
        bot = self.bot
        intent = bot.replies.get(OUT_OF_SCOPE_ACT, NONE_OF_THESE)
        for text in bot.nearest.unclaimed(bot.language.off_topic, ON_TOPIC, [intent]):
            yield UntaggedTurn(text, intent)
        for _ in range(GIBBERISH):
            words = (_random_keys(rng) for _ in range(rng.choice((1, 1, 2, 3))))
            yield UserTurn(" ".join(words), NONE_OF_THESE)
        forms = bot.corpus.flows.forms.values() if bot.corpus.flows else ()
        if any(slot.free_text for form in forms for slot in form):
            yield from (UntaggedTurn(text, NARRATIVE) for text in bot.language.statements)

    def vary(self, turn: UserTurn, rng: Random) -> UserTurn:
        """Strange words, mixed with an example's own so that no single word proves an intent."""
        if rng.random() >= WORD_SALAD or turn.intent not in self.bot.examples:
            return turn
        strange, joiner = self.bot.words.unseen, self.bot.words.joiner
        words = turn.text.split()[:12] if joiner else list(turn.text[:20])
        if len(words) > 2 and rng.random() < 0.4:
            # The example's frame stays, and its longest words, which carry the meaning, go.
            letters = remaining = sum(map(len, words))
            for index in sorted(range(len(words)), key=lambda i: (-len(words[i]), rng.random())):
                if 2 * remaining > letters:
                    remaining -= len(words[index])
                    words[index] = strange(rng)
        else:
            weights = [len(word) ** 2 for word in words]
            own = rng.choices(words, weights, k=rng.choice((0, 1, 1, 1, 2)))
            # Never one word alone, which is more often a name.
            words = own + [strange(rng) for _ in range(rng.randint(2, 3 + len(own)))]
            rng.shuffle(words)
        # Among random words there may well be a city.
        return UntaggedTurn(joiner.join(words), NONE_OF_THESE)


def _random_keys(rng: Random) -> str:
    keys = "".join(rng.sample(_KEYBOARD_ROWS, rng.choice((1, 1, 2))))
    return "".join(rng.choices(keys, k=rng.randint(4, 9)))
