import re
import string
from random import Random

import pytest

from rasa_slu_plugins.tools.masking import Masker

MASKER = Masker(b"a key")


def shape(text):
    return re.sub(r"[^\W\d_]", lambda m: "A" if m[0].isupper() else "a", re.sub(r"\d", "0", text))


@pytest.mark.parametrize(
    "marked",
    [
        "card 41<11 1111 1111 1111>, thanks",
        "+49 (<0)171 234-567>",
        "06.<12.34.56.78>",
        "06-<12-34-56-78>",
        "55<5\u00a0123\u20114567>",
        "12 <1985 4471 09>",
        "on 15.03.2024 01<71 2345678> 16.03.2024",
        "FR14 <2004 1010 0505 0001 3M02 606>",
        "sort code 1<2-10-20>",
        "SP6<70124>?",
        "٠٥<٠١٢٣٤٥٦٧>",
        "to <Ann.O'Lee+x@Mail.co>.uk.",
        "<jürgen@gmail>",
        "<анна@почта>.рф",
        "邮箱<ann88@qq>.com电话13<800138000>",
    ],
)
def test_a_personal_value_becomes_another_of_its_shape(marked):
    text = re.sub("[<>]", "", marked)
    masked, position = MASKER.text(text), 0
    assert shape(masked) == shape(text)
    for number, part in enumerate(re.split("[<>]", marked)):
        new = masked[position : position + len(part)]
        position += len(part)
        if number % 2:
            assert not any(run in new for run in re.findall(r"\w{4,}", part))
            assert new[-4:] != part[-4:]
        else:
            assert new == part


@pytest.mark.parametrize(
    "text",
    [
        "3 nights for 2 at 10115 Berlin, $1,250.50",
        "15.03.2024-18.03.2024, 15. 3. 2024 or 3/15/24",
        "2024-03-15T10:30 and 2024-03-15 10:30",
        "room 12 15.03.2024",
        "March 15 2024",
        "10.30-11.30 or 10:30-11:30 @ home",
    ],
)
def test_dates_times_and_short_numbers_stay(text):
    assert MASKER.text(text) == text


def test_no_grouping_hides_a_long_number():
    rng = Random(0)
    for _ in range(2000):
        digits, separator = "".join(rng.choices(string.digits, k=16)), rng.choice(" -./")
        groups = re.findall(f".{{1,{rng.randint(2, 8)}}}", digits)
        masked = re.sub(r"\D", "", MASKER.text(separator.join(groups)))
        assert masked[-8:] != digits[-8:]


def test_a_value_is_replaced_alike_within_an_export_and_otherwise_in_the_next():
    number = "4111 1111 1111 1111"
    assert MASKER.text(number).replace(" ", "") == MASKER.text(number.replace(" ", ""))
    assert MASKER.text("Ann@x.org").lower() == MASKER.text("ann@x.org")
    assert Masker().text(number) != Masker().text(number)


def test_a_sender_id_is_replaced_in_a_text_unless_it_is_a_word():
    assert (
        MASKER.text("Hi ann_lee!", "ann_lee") == f"Hi {MASKER.sender('ann_lee')}!" != "Hi ann_lee!"
    )
    assert (
        MASKER.text("by default 2", "default") == MASKER.text("by default 2", "2") == "by default 2"
    )
