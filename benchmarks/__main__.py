"""Run a part of the benchmark, or write its tables into the docs."""

import argparse
import os
import warnings
from pathlib import Path

from benchmarks import training

os.environ.update(training.QUIET)  # Before anything imports Rasa.


def main() -> None:
    from benchmarks import (
        accuracy,
        backbones,
        bots,
        commands,
        encoders,
        few_shot,
        fewjoint,
        jobs,
        logs,
        messy,
        ordinary,
        pretrained,
        review,
        scaling,
        small_data,
        speed,
        tables,
    )

    parts = {"accuracy": accuracy, "speed": speed, "scaling": scaling, "bots": bots}
    parts |= {"backbones": backbones, "few-shot": few_shot, "fewjoint": fewjoint}
    parts |= {"pretrained": pretrained, "review": review, "ordinary": ordinary, "messy": messy}
    parts |= {"small-data": small_data, "logs": logs, "commands": commands, "encoders": encoders}
    parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
    parser.add_argument("part", choices=[*parts, "tables"])
    parser.add_argument("data", type=Path, help="the folder that holds the data")
    parser.add_argument("work", type=Path, help="where results are kept; a run resumes from it")
    parser.add_argument("--only", nargs="+", help="these corpora, bots or sections")
    parser.add_argument("--systems", nargs="+", default=speed.SYSTEMS, choices=jobs.SYSTEMS)
    parser.add_argument("--seeds", type=int, default=3, help="for ours; DIET is trained once")
    parser.add_argument("--encoder-python", help="a Python that has rasa[transformers]")
    args = parser.parse_args()
    warnings.simplefilter("ignore")
    data, work = args.data.resolve(), args.work.resolve() / args.part

    if args.part == "accuracy":
        corpora = args.only or accuracy.CORPORA
        accuracy.run(data, work, corpora, args.systems, args.seeds, args.encoder_python)
    elif args.part == "ordinary":
        ordinary.run(data, work, args.only or ordinary.SECTIONS, args.seeds)
    elif args.part == "messy":
        messy.run(data, work, args.only or list(messy.BOTS), args.seeds)
    elif args.part == "small-data":
        small_data.run(data, work, args.only or small_data.CORPORA, args.seeds)
    elif args.part == "speed":
        speed.run(data, work, args.only or list(speed.BOTS), args.systems)
    elif args.part in ("scaling", "pretrained", "commands", "encoders"):
        parts[args.part].run(data, work)
    elif args.part == "bots":
        bots.run(data, work, args.only or list(bots.BOTS))
    elif args.part == "backbones":
        backbones.run(data, work, args.only or list(backbones.SECTIONS))
    elif args.part == "few-shot":
        few_shot.run(data, work, args.only or list(few_shot.SECTIONS))
    elif args.part in ("review", "logs"):
        parts[args.part].run(data, work, args.only or parts[args.part].BOTS, args.seeds)
    elif args.part == "fewjoint":
        fewjoint.run(data, work, args.seeds)
    else:
        for name, part in parts.items():
            if (args.work / name).exists():
                filled = part.report(args.work / name)
                for page in (jobs.ROOT / "docs").glob("*.md"):
                    tables.write(page, filled)


if __name__ == "__main__":
    main()
