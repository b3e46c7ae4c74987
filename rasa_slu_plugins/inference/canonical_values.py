"""The known value that a misspelt one stands for."""

from collections.abc import Callable, Mapping, Sequence

from rasa_slu_plugins.data.text import normal_form
from rasa_slu_plugins.features.lookup import Lookup


class CanonicalValues:
    def __init__(
        self,
        known: Mapping[str, Sequence[str]],
        lookups: Mapping[str, Lookup],
        is_word: Callable[[str], bool],
    ) -> None:
        self._is_word = is_word
        self._lookups = {
            type_: [Lookup.of(values), *([lookups[type_]] if type_ in lookups else [])]
            for type_, values in known.items()
        }

    def __call__(self, type_: str, text: str) -> str | None:
        """None if the text is right as it stands, or two values are as close to it."""
        key, lookups = normal_form(text), self._lookups.get(type_, [])
        # "Bolton" is another town, and no slip for "Boston".
        if (
            not lookups
            or any(key in each for each in lookups)
            or all(map(self._is_word, key.split()))
        ):
            return None
        near = sorted(found for each in lookups for found in each.near(key))
        nearest = {normal_form(value): value for typos, value in near if typos == near[0][0]}
        return next(iter(nearest.values())) if len(nearest) == 1 else None
