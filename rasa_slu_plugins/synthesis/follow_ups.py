"""Messages that continue the last topic, such as "and on Sunday?"."""

from collections.abc import Iterator
from random import Random

from rasa_slu_plugins.data.labels import FOLLOW_UP
from rasa_slu_plugins.data.turns import Label, UntaggedTurn, UserTurn
from rasa_slu_plugins.synthesis.base import Augmenter
from rasa_slu_plugins.synthesis.templates import filled

WITH_VALUES = 50


class FollowUps(Augmenter):
    def examples(self, rng: Random) -> Iterator[UserTurn]:
        language, values = self.bot.language, self.bot.values
        if not (self.bot.corpus.flows and language.follow_ups):
            return
        for subject in language.follow_up_subjects:
            yield UntaggedTurn(rng.choice(language.follow_ups).format(subject), FOLLOW_UP)
        for type_ in rng.choices(sorted(values.seen), k=WITH_VALUES) if values.seen else ():
            value = values.pick(type_, rng), Label(type_)
            parts = filled(rng.choice(language.follow_ups), {"": [value]})
            yield UserTurn.from_parts(parts, FOLLOW_UP)
