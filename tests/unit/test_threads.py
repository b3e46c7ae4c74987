"""The cores that a message takes."""

import os
import subprocess
import sys

import pytest

SCRIPT = """
import numpy
from rasa_slu_plugins.runtime.threads import encoder_threads, numpy_on_one_thread
with numpy_on_one_thread():
    inside = encoder_threads()
print(inside, encoder_threads())
"""


@pytest.mark.parametrize("allowed", [1, 8])
def test_the_encoder_takes_two_unless_the_environment_allows_one(allowed):
    environment = os.environ | {"OMP_NUM_THREADS": str(allowed)}
    output = subprocess.check_output([sys.executable, "-c", SCRIPT], env=environment, text=True)
    assert output.split() == ["1", str(min(2, allowed, len(os.sched_getaffinity(0))))]
