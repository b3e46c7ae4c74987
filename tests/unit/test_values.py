"""Each language's recognisers and generators of values, and that they agree."""

import subprocess
import sys
from functools import cache
from random import Random

import pytest
import regex

from rasa_slu_plugins.languages import FOLDER, load
from rasa_slu_plugins.values.generators import ValueGenerator
from rasa_slu_plugins.values.inference import infer_kind
from rasa_slu_plugins.values.recognisers import recognisers

WITH_A_FILE = sorted(path.stem for path in FOLDER.glob("??.yml"))
CODES = [*WITH_A_FILE, "da", "nl", "ar", "th", "hi", "id", "tr", "ja", "ko", "ru", "xx"]
EXAMPLES = {"number": ["2", "15", "400"], "amount": ["$20", "12.50 €", "$1,500"]}


@cache
def compiled(code):
    return {kind: regex.compile(pattern) for kind, pattern in recognisers(code).items()}


def generate(code, kind, examples=(), count=60):
    generator, rng = ValueGenerator(code), Random(0)
    return [generator.generate(kind, examples, rng) for _ in range(count)]


@pytest.mark.parametrize("code", CODES)
def test_generated_values_are_recognised_whole_and_inferred_back(code):
    for kind, pattern in compiled(code).items():
        values = generate(code, kind, EXAMPLES.get(kind, []))
        if kind == "ordinal":  # An option's bare number is found as a number.
            values = [value for value in values if not value.isdigit()]
            if code in ("th", "hi", "xx"):  # num2words has none.
                assert values == []
                continue
        assert [value for value in values if pattern.findall(value) != [value]] == []
        assert infer_kind("x", values[:12], [], [], code) == kind
    assert infer_kind("x", generate(code, "datetime", count=20), [], [], code) == "datetime"


@pytest.mark.parametrize("code", WITH_A_FILE)
def test_a_value_is_found_in_the_answers_that_wrap_it(code):
    answers = load(code).answers
    for kind, pattern in compiled(code).items():
        templates = answers["any"] + answers[kind]
        values = generate(code, kind, EXAMPLES.get(kind, []), len(templates))
        for template, value in zip(templates, values, strict=True):
            if kind == "ordinal" and value.isdigit():
                continue
            text = template.format(value)
            assert any(value in mention for mention in pattern.findall(text)), text


@pytest.mark.parametrize("code", WITH_A_FILE)
def test_filler_is_not_recognised(code):
    language = load(code)
    templates = [template for templates in language.answers.values() for template in templates]
    filler = [*language.openers, *language.closers, *language.yes_words, *language.no_words]
    filler += [template.format("…") for template in templates]
    patterns = compiled(code).values()
    assert [text for text in filler if any(pattern.search(text) for pattern in patterns)] == []


@pytest.mark.parametrize("code", CODES)
def test_every_repeat_is_bounded_so_matching_takes_linear_time(code):
    for kind, pattern in recognisers(code).items():
        syntax = regex.sub(r"\\.|\[[^]]+\]|\(\*[A-Z]+\)", "", pattern)
        assert not regex.search(r"[*+]|,\}", syntax), kind


@pytest.mark.parametrize("code", CODES)
def test_names_and_places_are_inferred_back(code):
    for kind in ("name", "first_name", "last_name", "place"):
        assert infer_kind(kind, generate(code, kind, count=10), [], [], code) == kind


@pytest.mark.parametrize(
    ("code", "kind", "text", "mentions"),
    [
        ("en", "date", "from the 14th of June to next Monday", ["14th of June", "next Monday"]),
        ("en", "date", "it was 2031/02/17, or Sep 3, 2024.", ["2031/02/17", "Sep 3, 2024"]),
        ("en", "time", "half past five or 9.30pm, not 22", ["half past five", "9.30pm"]),
        (
            "en",
            "number",
            "two hundred and six and twenty one",
            ["two hundred and six", "twenty one"],
        ),
        ("en", "number", "between two and three on 2031-02-17", ["two", "three"]),
        ("en", "amount", "$1,200.50 or forty quid", ["$1,200.50", "forty quid"]),
        ("en", "duration", "stay 3 nights, park 1.5 hours", ["3 nights", "1.5 hours"]),
        ("en", "phone", "on 2031-02-17 ring (212) 555-0147", ["(212) 555-0147"]),
        ("en", "email", "it's a.b+c@mail.example.org.", ["a.b+c@mail.example.org"]),
        ("de", "time", "um 16 Uhr oder halb acht", ["16 Uhr", "halb acht"]),
        ("de", "date", "guten morgen, geht morgen oder der 3. Mai", ["morgen", "3. Mai"]),
        ("de", "number", "dreihundertzweiundvierzig stück", ["dreihundertzweiundvierzig"]),
        ("en", "time", "we are 4, at 7 or at 7.30", ["7", "7.30"]),
        ("en", "time", "good evening 2 beds, five to six people", []),
        ("en", "date", "on the 3rd, not the 11th of next month", ["the 3rd", "11th of next month"]),
        ("es", "date", "mañana por la mañana o el 3 de mayo", ["mañana", "3 de mayo"]),
        ("es", "time", "a las 9 o a las cinco y media, somos 2", ["9", "cinco y media"]),
        ("es", "number", "doscientos treinta y uno para una fiesta", ["doscientos treinta y uno"]),
        ("es", "ordinal", "un segundo, la tercera", ["tercera"]),
        ("fr", "time", "vers 19h30 ou a midi, pas l'apres midi", ["19h30", "midi"]),
        (
            "fr",
            "amount",
            "1 200,50 € ou quatre vingt dix euros",
            ["1 200,50 €", "quatre vingt dix euros"],
        ),
        ("fr", "number", "un billet pour vingt et un", ["vingt et un"]),
        ("pt", "date", "sexta feira ou dia 12 de marco", ["sexta feira", "dia 12 de marco"]),
        ("pt", "amount", "R$ 1.500,00 ou 2 mil reais", ["R$ 1.500,00", "2 mil reais"]),
        ("pt", "number", "duas pessoas e um bolo, dezesseis velas", ["duas", "dezesseis"]),
        ("it", "time", "alle 8 o alle sette e mezza di sera", ["8", "sette e mezza di sera"]),
        ("it", "duration", "mezz'ora o tre notti", ["mezz'ora", "tre notti"]),
        ("zh", "date", "下周三或者5月3号都行", ["下周三", "5月3号"]),
        ("zh", "time", "早一点，下午两点半吧", ["下午两点半"]),
        ("zh", "number", "查一下，我们两个人一共三百五十", ["两", "三百五十"]),
        ("zh", "amount", "转3万元，再转两百块", ["3万元", "两百块"]),
        ("zh", "duration", "2024年住过三个晚上", ["三个晚上"]),
        ("da", "time", "kl. 14.30 eller 7 om aftenen", ["14.30", "7 om aftenen"]),
        ("da", "amount", "200 kr eller halvtreds kroner", ["200 kr", "halvtreds kroner"]),
        ("nl", "date", "op 3 maart of vrijdag", ["3 maart", "vrijdag"]),
        ("nl", "duration", "10 per uur, twee weken lang", ["twee weken"]),
        ("ar", "date", "يوم ١٥ مارس أو الاحد", ["١٥ مارس", "الاحد"]),
        ("th", "amount", "ราคาห้าร้อยบาทครับ", ["ห้าร้อยบาท"]),
        ("hi", "date", "15 फरवरी को", ["15 फरवरी"]),
        ("hi", "amount", "₹1,50,000 या 2 लाख रुपए", ["₹1,50,000", "2 लाख रुपए"]),
        ("id", "amount", "Rp 50.000 atau 75 ribu rupiah", ["Rp 50.000", "75 ribu rupiah"]),
        ("tr", "number", "yirmi bir kişi, İKİ oda", ["yirmi bir", "İKİ"]),
        ("tr", "date", "3 mayis ya da SALI", ["3 mayis", "SALI"]),
        ("ja", "time", "１５時にお願いします", ["１５時"]),
        ("ja", "amount", "3万円です", ["3万円"]),
        ("ja", "date", "予約は5月3日です", ["5月3日"]),
    ],
)
def test_mentions_are_found_in_running_text(code, kind, text, mentions):
    assert compiled(code)[kind].findall(text) == mentions


DATES = {
    "en": """next Friday|this Monday|next fri|Tuesday next week|the 3rd|3rd of March|March 3rd
        |Sept 3|third of march|day after tomorrow|11th of this month|Monday the 3rd|in 3 days
        |Monday, March 3rd, 2025|Friday the 7th of June|03-Mar-2025""",
    "de": """nächsten Freitag|diesen Montag|Dienstag nächster Woche|nächste Woche Dienstag|am 3.
        |3. März|dritten März|übermorgen|11. dieses Monats|Montag, den 3. März 2025|3.3.""",
    "es": """próximo viernes|este lunes|martes que viene|martes de la próxima semana|el 3|día 3
        |3 de marzo|tres de marzo|pasado mañana|11 de este mes|lunes, 3 de marzo de 2025""",
    "fr": """vendredi prochain|ce lundi|mardi de la semaine prochaine|le 3|3 mars|1er mars
        |trois mars|apres demain|11 de ce mois-ci|lundi 3 mars 2025""",
    "pt": """próxima sexta-feira|nesta segunda|terça da semana que vem|dia 3|3 de março
        |três de março|depois de amanhã|dia 11 deste mês|segunda, 3 de março de 2025""",
    "it": """venerdì prossimo|questo lunedi|questa domenica|martedì della prossima settimana|il 3
        |3 marzo|tre marzo|dopodomani|11 di questo mese|lunedì 3 marzo 2025""",
    "zh": "下周五|这个星期一|下礼拜天|3号|3月3日|三月三号|后天|这个月11号|本月十一号|2025年3月3号",
    "tr": "yarın|bugün|gelecek cuma|bu pazartesi|3 Mart|3 mart 2025|3 gün sonra",
    "ar": "غدا|اليوم|الخميس القادم|3 مارس|٣ مارس ٢٠٢٥",
    "th": "พรุ่งนี้|วันศุกร์หน้า|วันจันทร์นี้|3 มีนาคม",
    "hi": "आज|परसों|इस सोमवार|3 मार्च|३ मार्च २०२५",
}
TIMES = {
    "en": """half past 6 in the evening|quarter to 5|ten to five|20 past 6|6 pm|6PM|six p.m.
        |morning 10:30|evening 6|10:30 in the morning|6 o'clock in the evening|six thirty pm
        |12 noon""",
    "de": """halb 7 abends|viertel vor 5|10 nach 6|18 Uhr|18.30 Uhr|morgens 10:30|abends um 7
        |6 Uhr am Abend|10:30 Uhr morgens""",
    "es": """6 y media de la tarde|5 menos cuarto|cuarto para las 5|6 y 20|6 pm|18:30h
        |10:30 de la mañana|seis por la tarde""",
    "fr": """six heures et demie du soir|6h et demie|5h moins le quart|18h|18 h 30|10h30 du matin
        |10:30 le matin|midi et quart""",
    "pt": """6 e meia da tarde|quinze para as 5|18h|18h30|6 pm|10:30 da manhã|10h30 de manhã
        |meio-dia""",
    "it": """6 e mezza di sera|5 meno un quarto|un quarto alle 5|18.30|6 pm|10:30 di mattina
        |sei del pomeriggio|mezzogiorno e mezza""",
    "zh": "晚上六点半|差一刻五点|五点差一刻|下午6点|早上10:30|上午 10:30|18点30分",
    "tr": "akşam 6|sabah 10:30",
    "ar": "6 مساء|10:30 ص",
    "th": "18:30 น.",
    "hi": "शाम 6|सुबह 10:30",
}
IN_ANY_LANGUAGE = {
    "date": "2025-03-03|2025/03/03|3/3|25/12/2025|12/25/25|25.12.2025",
    "time": "18:30",
}


@pytest.mark.parametrize("code", DATES)
@pytest.mark.parametrize(("kind", "phrases"), [("date", DATES), ("time", TIMES)])
def test_a_date_or_time_as_people_type_it_is_one_whole_match(code, kind, phrases):
    values = regex.split(r"\s*\|", f"{phrases[code]}|{IN_ANY_LANGUAGE[kind]}")
    found = {value: compiled(code)[kind].findall(f"ok {value} ok") for value in values}
    assert {value: each for value, each in found.items() if each != [value]} == {}


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("en", "someone may have sat in the sun, and I am often alone"),
        ("de", "guten morgen, ich habe so eine frage zu einem konto"),
        ("fr", "bonjour, j'ai une question sur un colis que quelqu'un a pris"),
        ("it", "secondo me tu sei un bot, prima di tutto"),
        ("zh", "请帮我查一下，我们一直没收到，有一点着急"),
        ("da", "jeg vil gerne tale med nogen om min pakke"),
        ("ar", "أريد أن أتحدث مع موظف من فضلك"),
        ("th", "ขอคุยกับพนักงานหน่อยครับ"),
        ("hi", "मुझे अपने पार्सल के बारे में पूछना है"),
        ("id", "saya mau tanya tentang paket saya"),
    ],
)
def test_ordinary_sentences_match_nothing(code, text):
    assert [kind for kind, pattern in compiled(code).items() if pattern.search(text)] == []


def test_values_respect_the_examples():
    numbers = generate("en", "number", ["2", "six"])
    assert {number.isdigit() for number in numbers} == {True, False}
    assert all(1 <= int(number) <= 11 for number in numbers if number.isdigit())
    assert all(compiled("en")["number"].fullmatch(v) for v in generate("en", "amount", ["20"]))
    codes = generate("en", "code", ["PX-209-a", "PX-771-k"])
    assert all(regex.fullmatch(r"PX-\d{3}-[a-z]", code) for code in codes)
    assert len(set(codes)) > 50
    assert generate("en", "closed", ["tea"], 1) == generate("en", "text", ["tea"], 1) == [None]


def test_a_count_keeps_the_words_around_its_numbers():
    counts = generate("en", "number", ["4 people", "me and my wife", "3 adults and 1 child"])
    shapes = {regex.sub(r"^\w+", "N", count) for count in counts}
    assert shapes == {"N", "N people", "N adults and 1 child"}
    assert len(set(counts)) > 15
    assert not {"1 people", "one people"} & set(counts)


def test_the_word_lists_libraries_are_imported_only_when_used():
    script = """
import sys
from rasa_slu_plugins.values import generators, inference, recognisers
sys.exit(" ".join({"dateparser", "faker", "num2words"} & sys.modules.keys()) or 0)
"""
    subprocess.run([sys.executable, "-c", script], check=True)


def test_the_seed_decides_the_values():
    assert generate("en", "datetime") == generate("en", "datetime")
