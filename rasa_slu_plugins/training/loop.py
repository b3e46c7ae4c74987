"""Gradient descent over the sampler."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import islice
from random import Random

from tqdm import tqdm

from rasa_slu_plugins.synthesis.sampler import TrainingExample
from rasa_slu_plugins.training.calibration import calibrate
from rasa_slu_plugins.training.examples import fit_example_head
from rasa_slu_plugins.training.loss import summed_loss
from rasa_slu_plugins.training.optimiser import Optimiser
from rasa_slu_plugins.training.run import TrainingRun

MIN_EPOCHS = 6
MAX_EPOCHS = 100
# Some examples join only for the last epochs. Until then they are unseen text to calibrate on.
HELD_OUT_UNTIL = 0.7
HELD_OUT_SHARE = 0.1
MAX_HELD_OUT = 600


def learn(run: TrainingRun) -> float:
    """Train the network, and return the temperature for its confidences."""
    network, sampler, options = run.network, run.sampler, run.options
    first = sampler.epoch()
    count = run.epochs(len(first), MIN_EPOCHS, MAX_EPOCHS)
    epochs = (sampler.epoch() if number else first for number in range(count))
    held_out_epochs = int(HELD_OUT_UNTIL * count)
    held_out = _hold_out(sampler.plain(), options.random_seed) if held_out_epochs else []
    withheld = {sample.turn for sample in held_out}

    network.train()
    with tqdm(total=count, desc="Epochs") as progress_bar:
        descend = _Descent(run, count, progress_bar)
        descend(
            [sample for sample in samples if sample.source not in withheld]
            for samples in islice(epochs, held_out_epochs)
        )
        head = fit_example_head(run, withheld) if held_out else None
        temperature = calibrate(run, head, held_out)
        descend(epochs)
        progress_bar.update(count - progress_bar.n)
    network.eval()
    return temperature


class _Descent:
    def __init__(self, run: TrainingRun, epochs: int, progress_bar: tqdm) -> None:
        self._run, self._epochs, self._progress_bar = run, epochs, progress_bar
        self._optimiser = Optimiser(run.network, run.options.learning_rate)
        self._epochs_done = 0.0

    def __call__(self, epochs: Iterable[Sequence[TrainingExample]]) -> None:
        run, size, bar = self._run, self._run.options.batch_size, self._progress_bar
        for batch, share in run.batcher.epochs(epochs, size, run.rng):
            outputs = run.network(batch.inputs)
            loss = summed_loss(run.network, run.labels, batch, outputs)
            self._optimiser.step(loss / size, (self._epochs_done + share / 2) / self._epochs)
            run.batcher.bank.remember(batch.samples, outputs)
            self._epochs_done += share
            bar.set_postfix(loss=f"{loss.item() / len(batch.samples):.3f}", refresh=False)
            bar.update(int(self._epochs_done) - bar.n)


def _hold_out(samples: Sequence[TrainingExample], seed: int) -> list[TrainingExample]:
    """Only texts that occur once, in intents that have examples to spare."""
    texts = Counter(sample.turn.text for sample in samples)
    intents: Counter[str | None] = Counter(
        x.turn.intent for x in samples if x.turn.intent is not None
    )
    share = min(HELD_OUT_SHARE, MAX_HELD_OUT / len(samples))
    drawn = (x for x in samples if Random(ascii((seed, x.turn.text))).random() < share)
    return [x for x in drawn if texts[x.turn.text] == 1 and intents[x.turn.intent] >= 5]
