"""Two replicas of the example bot on one Redis, against a serial replay on a lone server.

Exits with 1 on an error, a lost message, a parse that differs, or memory that grows.
"""

import argparse
import json
import shutil
import subprocess
import sys
import tempfile
from itertools import product, zip_longest
from pathlib import Path

from tqdm import tqdm

from benchmarks import replicas, training
from benchmarks.corpora import Record
from benchmarks.webhook import Server
from rasa_slu_plugins.tools.example_bot import write_example_bot

_AT_A_TIME = 200
_MOST_GROWTH = 1.05  # Of a replica's memory, after the first tenth of the messages.


def soak(folder: Path, conversations: int, turns: int) -> Record:
    scripts = replicas.scripts(conversations, turns)
    items = list(scripts.items())
    groups = [dict(items[n : n + _AT_A_TIME]) for n in range(0, conversations, _AT_A_TIME)]
    samples = []
    with replicas.redis(folder) as redis:
        stores = replicas.endpoints(folder, tracker_store=redis, lock_store=redis)
        with Server(folder, *stores) as first, Server(folder, *stores) as second:
            for group, turn in tqdm(list(product(groups, range(turns)))):
                replicas.interleave([first, second], group, [turn])
                samples.append([_resident_megabytes(first), _resident_megabytes(second)])
            parses = replicas.parses(first, scripts)
    with Server(folder) as lone:
        expected = replicas.serial_replay(lone, scripts)
    warm = samples[len(samples) // 10 :]
    return {
        "messages": conversations * turns,
        "lost": conversations * turns - len(parses),
        "differing": sum(got != parse for got, parse in zip_longest(parses, expected)),
        "errors": [error for server in (first, second, lone) for error in replicas.errors(server)],
        "megabytes": [
            {"tenth": sizes[0], "half": sizes[-len(samples) // 2], "most": max(sizes)}
            for sizes in zip(*warm, strict=True)
        ],
    }


def _resident_megabytes(server: Server) -> int:
    return int(subprocess.check_output(["ps", "-o", "rss=", "-p", str(server.process.pid)])) // 1024


def main() -> None:
    parser = argparse.ArgumentParser("python -m benchmarks.soak", description=__doc__)
    parser.add_argument("--conversations", type=int, default=1000, help=f"{_AT_A_TIME} at a time")
    parser.add_argument("--turns", type=int, default=20, help="messages in each conversation")
    args = parser.parse_args()
    folder = Path(tempfile.mkdtemp(prefix="soak-")) / "bot"
    write_example_bot(folder)
    training.train(folder, with_stories=True)
    result = soak(folder, args.conversations, args.turns)
    print(json.dumps(result))
    grew = any(sizes["most"] > _MOST_GROWTH * sizes["tenth"] for sizes in result["megabytes"])
    if grew or result["lost"] or result["differing"] or result["errors"]:
        sys.exit(f"The soak test failed. The logs are in {folder}.")
    shutil.rmtree(folder.parent)


if __name__ == "__main__":
    main()
