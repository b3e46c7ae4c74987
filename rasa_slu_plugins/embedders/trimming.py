"""Cutting a multilingual vocabulary down to the scripts that a bot uses."""

import json
from bisect import bisect_left
from collections.abc import Iterable
from functools import cache

from fontTools.unicodedata import script

# Latin, and the digits, punctuation and accents that all scripts share.
_ALWAYS = {"Latn", "Zyyy", "Zinh"}
_JAPANESE = {"Hani", "Hira", "Kana"}


def trim(tokenizer_json: str, texts: Iterable[str]) -> tuple[str, list[int] | slice]:
    """A smaller tokenizer, and the rows of the encoder's table that its ids stand for.

    Text in Latin or in a script of `texts` is split as before. A word in any other script becomes
    one unknown subword. Spelling it out would let a name outweigh the rest of its message.
    """
    tokenizer = json.loads(tokenizer_json)
    model, added = tokenizer["model"], {t["id"]: t for t in tokenizer["added_tokens"]}
    if model["type"] != "Unigram" or model["unk_id"] is None:  # Unigram is the multilingual kind.
        return tokenizer_json, slice(None)
    scripts = _ALWAYS | set(map(script, set("".join(texts))))
    if "Hira" in scripts:
        scripts |= _JAPANESE
    is_used = cache(lambda character: script(character) in scripts)
    # The tokenizer refers to some tokens by id, so no subword before them may go.
    template = json.dumps(tokenizer["post_processor"], ensure_ascii=False)
    last_fixed = max([model["unk_id"], *(i for i in added if added[i]["content"] in template)])
    kept = [
        row
        for row, (subword, _) in enumerate(model["vocab"])
        if row <= last_fixed or all(map(is_used, subword))
    ]
    rows = sorted({*kept, *added})
    model["vocab"] = [model["vocab"][row] for row in rows if row < len(model["vocab"])]
    for row, token in added.items():
        token["id"] = bisect_left(rows, row)
    return json.dumps(tokenizer, ensure_ascii=False), rows
