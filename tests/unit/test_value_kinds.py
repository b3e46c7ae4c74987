"""Which kind of value is inferred from an entity's name and examples."""

from typing import get_args

import pytest
import regex

from rasa_slu_plugins.values.inference import infer_kind
from rasa_slu_plugins.values.kinds import Kind
from tests.manual import PAGES


@pytest.mark.parametrize(
    ("entity", "values", "kind"),
    [
        ("people", "2|four|6|a couple", "number"),
        ("people", "4 people|two|me and my wife|3 adults and 1 child", "number"),
        ("guests", "just me|a couple|6 of us|my family|two adults", "number"),
        ("party_size", "party of 8|4 people", "number"),
        ("guests", "Anna|Peter Smith|Maria", "name"),
        ("size", "12 inch|small|large", "text"),
        ("address", "12 High Street|4 Park Road", "text"),
        ("year", "1999|2004|2018", "number"),
        ("price", "20|35.50|100", "amount"),
        ("transfer", "$20|50 euros|300", "amount"),
        ("check_in", "tomorrow|on Friday|the 3rd of May|whenever", "date"),
        ("time", "7|8pm|19:30|9", "time"),
        ("time", "tomorrow at 5pm|monday|noon", "datetime"),
        ("stay", "2 nights|a week|for ten days", "duration"),
        ("choice", "first|2nd|last", "ordinal"),
        ("name", "Ngozi|Peter Smith", "name"),
        ("customerName", "Xolani|Tuva", "name"),
        ("guest_first_name", "Xolani|Tuva", "first_name"),
        ("surname", "Smith|Okafor", "last_name"),
        ("restaurant_name", "Mario|Luigi|Anna", "text"),
        ("movie_name", "Annie|Rocky|Jaws", "text"),
        ("origin", "Paris|Berlin|Little Snoring", "place"),
        ("city_name", "Little Snoring|Wick", "place"),
        ("from_location", "Little Snoring|Nether Wallop|Wick", "place"),
        ("toLocation", "koramangala|whitefield|hsr layout|sector 21", "place"),
        ("area", "Shoreditch|Old Town|Peckham|Shoreditch|Peckham|Old Town", "place"),
        ("city", "Yreka, CA|Paw Paw, MI|Truth or Consequences, NM", "place"),
        ("destination", "Zermatt|Ubud|Hoi An", "place"),
        ("departure_station", "Didcot Parkway|King's Cross", "place"),
        ("area", "north|south|centre|north|south|centre", "closed"),
        ("seating_area", "patio|by the window|mezzanine", "text"),
        ("to_account", "Everyday Saver|Platinum", "text"),
        ("to", "French|Swahili|Dutch", "text"),
        ("transfer_to", "Anna|Peter Smith|Maria", "name"),
        ("destination_country", "Peru|Ghana|Nepal", "text"),
        ("origin", "organic|imported", "text"),
        ("location", "kitchen|bedroom|garage", "text"),
        ("contact", "a@example.com|b.c@example.org", "email"),
        ("phone_number", "5550147222|5550188999", "phone"),
        ("callback", "+44 20 7946 0958|0161 496 0000", "phone"),
        ("order_number", "48213|99102", "code"),
        ("parcel", "PX-20931|PX-77120", "code"),
        ("postcode", "SW1A 1AA|M1 4BT", "code"),
        ("product", "iPhone 12|Pixel 7|PS5", "text"),
        ("weight", "500g|250g|100kg", "text"),
        ("colour", "brown|white|green", "text"),
        ("size", "small|large|small|medium|large|small", "closed"),
        ("anything", "", "text"),
    ],
)
def test_realistic_entities_get_their_kinds(entity, values, kind):
    assert infer_kind(entity, values.split("|"), [], [], "en") == kind


@pytest.mark.parametrize(
    ("code", "entity", "values", "kind"),
    [
        ("de-AT", "Rechnungsbetrag", "20|35", "amount"),
        ("de", "restaurantname", "Anna|Peter|Maria", "text"),
        ("de", "Stadtteil", "Eimsbüttel|Ottensen|St. Pauli", "place"),
        ("de", "ort", "Küche|Wohnzimmer|Flur|Hobbyraum", "text"),
        ("de", "personen", "4 Personen|zwei Erwachsene|meine Frau und ich", "number"),
        ("es", "lugar_de_entrega", "Lavapiés|Chamberí|Tres Cantos", "place"),
        ("es", "from_account", "Nómina|Joven", "text"),
        ("fr", "quartier", "Belleville|Croix-Rousse", "place"),
        ("zh", "人数", "4个人|两位|我和老婆", "number"),
        ("zh", "位置", "厨房|卧室|客厅", "text"),
        ("tr", "location", "Kadıköy|Moda|Cihangir", "place"),
        ("tr", "x", "yarın|bugün|gelecek cuma", "date"),
        ("hi", "area", "करोल बाग|साकेत|रोहिणी", "place"),
        ("th", "people", "4 คน|สองคน", "number"),
        ("es", "x", "a las 9|a las 14:30|sobre las ocho", "time"),
        ("es", "nombre", "Lucía|Pedro Gómez", "name"),
        ("es", "numero_pedido", "48213|99102", "code"),
        ("fr", "nombre_de_personnes", "2|quatre|une", "number"),
        ("fr", "prénom", "Maëlle|Youssef", "first_name"),
        ("fr", "x", "le 3 mai|demain|lundi prochain", "date"),
        ("pt-BR", "cidade", "Osasco|Sorocaba", "place"),
        ("pt", "valor", "20|R$ 35|cem", "amount"),
        ("it", "cognome", "Esposito|Bianchi", "last_name"),
        ("it", "x", "per tre notti|una settimana|2 ore", "duration"),
        ("zh", "收件人姓名", "王小明|李娜", "name"),
        ("zh", "x", "北京|上海|杭州", "place"),
        ("zh", "餐厅名称", "全聚德|海底捞|金鼎轩", "text"),
        ("zh", "x", "明天下午三点|周五晚上7点|后天", "datetime"),
        ("da", "x", "fredag|3. maj|om to dage", "date"),
        ("hi", "x", "2 घंटे|10 मिनट|3 दिन", "duration"),
    ],
)
def test_entities_in_other_languages_get_their_kinds(code, entity, values, kind):
    assert infer_kind(entity, values.split("|"), [], [], code) == kind


def test_the_docs_give_a_true_example_of_every_kind():
    rows = regex.findall(r"^\| `(\w+)` \| `(\w+)`: (.*) \|$", PAGES["values.md"], regex.M)
    assert tuple(kind for kind, _, _ in rows) == get_args(Kind)
    for kind, entity, values in rows:
        assert infer_kind(entity, values.split(", "), [], [], "en") == kind


def test_a_lookup_counts_as_examples():
    assert infer_kind("x", [], [], ["Paris", "Rome", "Oslo"] * 300_000, "en") == "place"
    assert infer_kind("x", ["tea"], [], ["tea", "coffee"], "en") == "closed"
