"""Run a part of the benchmark, or write the tables of docs/benchmarks.md."""

import argparse
import os
import warnings
from pathlib import Path

from benchmarks import training

os.environ.update(training.QUIET)  # Before anything imports Rasa.


def main() -> None:
    from benchmarks import accuracy, bots, jobs, scaling, speed, tables

    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("part", choices=["accuracy", "speed", "scaling", "bots", "tables"])
    parser.add_argument("data", type=Path, help="the folder that holds corpora/ and bots/")
    parser.add_argument("work", type=Path, help="where results are kept; a run resumes from it")
    parser.add_argument("--only", nargs="+", help="these corpora or bots")
    parser.add_argument("--systems", nargs="+", default=speed.SYSTEMS, choices=jobs.SYSTEMS)
    parser.add_argument("--seeds", type=int, default=3, help="for ours; DIET is trained once")
    parser.add_argument("--encoder-python", help="a Python that has rasa[transformers]")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    data, work = args.data.resolve(), args.work.resolve() / args.part

    if args.part == "accuracy":
        corpora = args.only or accuracy.CORPORA
        accuracy.run(data, work, corpora, args.systems, args.seeds, args.encoder_python)
    elif args.part == "speed":
        speed.run(data, work, args.only or speed.CORPORA, args.systems)
    elif args.part == "scaling":
        scaling.run(data, work)
    elif args.part == "bots":
        bots.run(data, work, args.only or list(bots.BOTS))
    else:
        for part in (accuracy, speed, scaling, bots):
            results = args.work / part.__name__.rpartition(".")[2]
            if results.exists():
                tables.write(jobs.ROOT / "docs" / "benchmarks.md", part.report(results))


if __name__ == "__main__":
    main()
