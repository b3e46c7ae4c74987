"""One new process that loads a model and answers: its start, latency and memory."""

import asyncio
import json
import re
import sys
import time
from pathlib import Path

from rasa.core.agent import Agent

LONG_CONVERSATION = 500


def measure(model: Path, tests: Path, launched: float) -> dict[str, float]:
    agent = Agent.load(model)
    asyncio.run(agent.parse_message("hello"))
    first_answer = time.time() - launched

    import numpy as np

    from rasa_slu_plugins.components.conversation_files import read_conversations
    from rasa_slu_plugins.data.turns import Dialogue
    from rasa_slu_plugins.tools.replay import Replayer, quieten_rasa

    quieten_rasa()
    replayer, test = Replayer(agent), read_conversations([tests])
    outcomes = replayer.replay(test)
    milliseconds = [1000 * outcome.seconds for outcome in outcomes]
    first_times = {outcome.truth.text: 1000 * outcome.seconds for outcome in reversed(outcomes)}
    # One exchange over and over, so that only the length of the conversation changes.
    repeated = Dialogue("long", test[0].turns[:2] * LONG_CONVERSATION)
    late = [outcome.seconds for outcome in replayer.replay([repeated])[-20:]]
    short = Dialogue("short", test[0].turns[:2] * 5)
    early = [replayer.replay([short])[-1].seconds for _ in range(20)]
    return {
        "first_answer": first_answer,
        "p50": float(np.percentile(milliseconds, 50)),
        "p50_new": float(np.median([*first_times.values()])),
        "p99": float(np.percentile(milliseconds, 99)),
        "turn_5": 1000 * float(np.median(early)),
        "turn_500": 1000 * float(np.median(late)),
        "peak_mb": _peak_kb() / 1024,
    }


def _peak_kb() -> int:
    """`getrusage` would count the peak of the process that started this one."""
    return int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())[0])


if __name__ == "__main__":
    print(json.dumps(measure(Path(sys.argv[1]), Path(sys.argv[2]), float(sys.argv[3]))))
