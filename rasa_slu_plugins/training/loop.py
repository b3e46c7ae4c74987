"""Gradient descent over the sampler."""

from collections import Counter
from collections.abc import Sequence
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
    network, sampler, batcher = run.network, run.sampler, run.batcher
    options, rng = run.options, run.rng
    samples = sampler.epoch()
    epochs = run.epochs(len(samples), MIN_EPOCHS, MAX_EPOCHS)
    held_out_epochs = int(HELD_OUT_UNTIL * epochs)
    held_out = _hold_out(sampler.plain(), options.random_seed) if held_out_epochs else []
    withheld = {sample.turn for sample in held_out}
    optimiser = Optimiser(network, options.learning_rate)
    temperature = 1.0

    network.train()
    progress_bar = tqdm(range(epochs), desc="Epochs")
    for epoch in progress_bar:
        samples = sampler.epoch() if epoch else samples
        if epoch < held_out_epochs:
            samples = [sample for sample in samples if sample.source not in withheld]
        elif epoch == held_out_epochs:
            batches = batcher.batches(held_out, options.batch_size)
            head = fit_example_head(run, withheld) if held_out else None
            temperature = calibrate(network, head, run.labels, batches)
        done, total_loss = 0, 0.0
        for batch in batcher.batches(samples, options.batch_size, rng):
            done += len(batch.samples)
            progress = (epoch + (done - len(batch.samples) / 2) / len(samples)) / epochs
            outputs = network(batch.inputs)
            loss = summed_loss(network, run.labels, batch, outputs)
            optimiser.step(loss / options.batch_size, progress)
            batcher.bank.remember(batch.samples, outputs)
            total_loss += loss.item()
        progress_bar.set_postfix(loss=f"{total_loss / max(1, done):.3f}", refresh=False)
    network.eval()
    return temperature


def _hold_out(samples: Sequence[TrainingExample], seed: int) -> list[TrainingExample]:
    """Only texts that occur once, in intents that have examples to spare."""
    texts = Counter(sample.turn.text for sample in samples)
    intents: Counter[str | None] = Counter(
        x.turn.intent for x in samples if x.turn.intent is not None
    )
    share = min(HELD_OUT_SHARE, MAX_HELD_OUT / len(samples))
    drawn = (x for x in samples if Random(ascii((seed, x.turn.text))).random() < share)
    return [x for x in drawn if texts[x.turn.text] == 1 and intents[x.turn.intent] >= 5]
