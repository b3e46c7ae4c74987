"""Gradient descent over the curriculum."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from tqdm import tqdm

from rasa_slu_plugins.synthesis.curriculum import Lesson
from rasa_slu_plugins.training.calibration import fit_temperature
from rasa_slu_plugins.training.course import Course
from rasa_slu_plugins.training.examples import show_examples
from rasa_slu_plugins.training.loss import summed_loss
from rasa_slu_plugins.training.optimiser import Optimiser

MIN_EPOCHS = 6
MAX_EPOCHS = 100
# Some examples join only for the last epochs. Until then they are unseen text to calibrate on.
HELD_OUT_UNTIL = 0.7
HELD_OUT_SHARE = 0.1
MAX_HELD_OUT = 600


def learn(course: Course) -> float:
    """Train the network, and return the temperature for its confidences."""
    network, curriculum, batcher = course.network, course.curriculum, course.batcher
    options, rng = course.options, course.rng
    lessons = curriculum.epoch()
    epochs = course.epochs(len(lessons), MIN_EPOCHS, MAX_EPOCHS)
    held_out_epochs = int(HELD_OUT_UNTIL * epochs)
    held_out = _hold_out(curriculum.plain(), rng) if held_out_epochs else []
    withheld = {lesson.turn for lesson in held_out}
    optimiser = Optimiser(network, options.learning_rate)
    temperature = 1.0

    show_examples(course, withheld)
    network.train()
    progress_bar = tqdm(range(epochs), desc="Epochs")
    for epoch in progress_bar:
        lessons = curriculum.epoch() if epoch else lessons
        if epoch < held_out_epochs:
            lessons = [lesson for lesson in lessons if lesson.source not in withheld]
        elif epoch == held_out_epochs:
            temperature = fit_temperature(network, batcher.batches(held_out, options.batch_size))
        done, total_loss = 0, 0.0
        for batch in batcher.batches(lessons, options.batch_size, rng):
            done += len(batch.lessons)
            progress = (epoch + (done - len(batch.lessons) / 2) / len(lessons)) / epochs
            outputs = network(batch.inputs)
            loss = summed_loss(network, course.labels, batch, outputs)
            optimiser.step(loss / options.batch_size, progress)
            batcher.bank.remember(batch.lessons, outputs)
            total_loss += loss.item()
        progress_bar.set_postfix(loss=f"{total_loss / max(1, done):.3f}", refresh=False)
    show_examples(course)
    network.eval()
    return temperature


def _hold_out(lessons: Sequence[Lesson], rng: Random) -> list[Lesson]:
    """Only texts that occur once, in intents that have examples to spare."""
    texts = Counter(lesson.turn.text for lesson in lessons)
    intents: Counter[str | None] = Counter(
        x.turn.intent for x in lessons if x.turn.intent is not None
    )
    drawn = rng.sample(lessons, min(MAX_HELD_OUT, int(HELD_OUT_SHARE * len(lessons))))
    return [x for x in drawn if texts[x.turn.text] == 1 and intents[x.turn.intent] >= 5]
