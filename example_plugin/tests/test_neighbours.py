from rasa_slu_example_plugin import Neighbours

from rasa_slu_plugins.conformance import check_backbone
from rasa_slu_plugins.plugins import find


def test_is_registered_and_conforms():
    assert find("backbone", "neighbours").cls is Neighbours
    check_backbone(Neighbours, {"reach": 3})
