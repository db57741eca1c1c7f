"""The training loop. By default its schedule runs by the clock, so it ends on time anywhere."""

import signal
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from threading import Event

import torch
from torch.utils.tensorboard import SummaryWriter

from sqlsketch.engine.devices import OutOfMemory, memory_advice
from sqlsketch.model import Model
from sqlsketch.train.corpus import Corpus
from sqlsketch.train.learner import Learner, part_threads
from sqlsketch.train.lesson import plain_batches
from sqlsketch.train.loss import share_right
from sqlsketch.train.recipe import Recipe
from sqlsketch.train.state import Progress, resume, save_state
from sqlsketch.train.stream import Stream
from sqlsketch.train.team import Team
from sqlsketch.weights import save_model

_ADVICE = (
    "Nothing saved is lost. Run the command again with more --parts, which gives the same "
    "gradient in less memory, or with more --frozen-layers."
)


def train(
    model: Model,
    corpus: Corpus,
    recipe: Recipe,
    folder: Path,
    team: Team,
    report: Callable[[Progress], None] = lambda progress: None,
) -> Progress:
    """Keeps the best weights in `folder/best`. Stops at Ctrl-C, and resumes from `folder`."""
    parts = team.own_parts(recipe.parts, recipe.batch_size)
    stream = Stream(corpus, model.config, recipe, parts)
    with memory_advice(_ADVICE):
        learner = Learner(model, recipe, team)
    progress = resume(learner, folder)
    step = first = progress.examples // recipe.batch_size
    torch.manual_seed(hash((recipe.seed, team.rank, step)))
    pairs = corpus.held_out_like(stream.shares) if team.leads else []
    held_out = plain_batches(pairs, model.config, size=-(-recipe.batch_size // parts.stop))

    def check() -> None:
        progress.held_out = share_right(model.eval(), held_out)
        for name, share in progress.held_out.items():
            board.add_scalar(f"held out/{name}", share, step)
        if (score := sum(progress.held_out.values()) / len(progress.held_out)) >= progress.best:
            save_model(model, folder / "best")
            progress.best = score
        save_state(learner, progress, folder)

    with ExitStack() as stack:
        interrupted = stack.enter_context(_interruption())
        batches = stream.steps(step)
        if team.leads:
            board = stack.enter_context(SummaryWriter(folder / "tensorboard", purge_step=step + 1))
        threads = stack.enter_context(part_threads(len(parts), team.device))
        done, stopping = recipe.done(progress.seconds, progress.examples), 0.0
        try:
            while done < 1 and not stopping:
                began, rate = time.monotonic(), recipe.rate_at(done)
                with memory_advice(_ADVICE):
                    loss = learner.backward(next(batches), threads)
                    learner.update(rate)
                # All go by the leader's clock, and stop together.
                news = [(time.monotonic() - began) * team.leads, interrupted.is_set()]
                seconds, stopping = team.total([torch.tensor(news, device=team.device)])[0].tolist()

                step += 1
                progress.loss += (loss - progress.loss) * (0.02 if progress.examples else 1)
                progress.examples += recipe.batch_size
                progress.seconds += seconds
                done = recipe.done(progress.seconds, progress.examples)
                if team.leads:
                    speed = recipe.batch_size / seconds
                    for name, value in {"loss": loss, "rate": rate, "per second": speed}.items():
                        board.add_scalar(f"training/{name}", value, step)
                    checked, progress.checks = progress.checks, int(done * recipe.checks)
                    if progress.checks > checked:
                        with memory_advice(_ADVICE):
                            check()
                    report(progress)
        except OutOfMemory:
            if team.leads and step > first:
                save_state(learner, progress, folder)
            raise
        if team.leads:
            save_state(learner, progress, folder)
    return progress


@contextmanager
def _interruption() -> Iterator[Event]:
    """Turns Ctrl-C into a request to stop, so that the step under way is finished and saved."""
    interrupted = Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
