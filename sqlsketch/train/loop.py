"""The training loop. By default its schedule runs by the clock, so it ends on time anywhere."""

import signal
import time
from collections import deque
from collections.abc import Callable, Generator, Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from statistics import fmean
from threading import Event

import torch
from torch.utils.tensorboard import SummaryWriter

from sqlsketch.engine.devices import memory_advice
from sqlsketch.model import Model
from sqlsketch.train.corpus import Corpus
from sqlsketch.train.learner import Learner, part_map
from sqlsketch.train.lesson import plain_batches
from sqlsketch.train.loss import share_right
from sqlsketch.train.recipe import Recipe
from sqlsketch.train.state import Progress, resume, save_state
from sqlsketch.train.stream import Stream
from sqlsketch.train.team import Team
from sqlsketch.weights import save_model


def train(
    model: Model,
    corpus: Corpus,
    recipe: Recipe,
    folder: Path,
    team: Team,
    report: Callable[[Progress], None] = lambda progress: None,
    origin: str = "given weights",
) -> Progress:
    """Keeps the best weights in `folder/best`. Stops at Ctrl-C, and resumes from `folder`.

    `origin` says what the run starts from, so that it cannot take over another's folder.
    """
    parts = team.own_parts(recipe.parts, recipe.batch_size)
    stream = Stream(corpus, model.config, recipe, parts)
    smaller = "a smaller --batch-size" if team.device.type == "cpu" else f"--parts {2 * parts.stop}"
    with memory_advice(f"Nothing saved is lost. Run the command again with {smaller}."):
        learner = Learner(model, recipe, team)
        progress = resume(learner, folder, origin)
        torch.manual_seed(hash((recipe.seed, team.rank, progress.steps)))
        steps = _steps(learner, stream, progress)
        if not team.leads:
            deque(steps, maxlen=0)
            return progress

        size, first = -(-recipe.batch_size // parts.stop), progress.steps
        held_out = plain_batches(corpus.held_out_like(stream.shares), model.config, size)
        board = SummaryWriter(folder / "tensorboard", purge_step=first + 1)

        def check_if_due() -> None:
            """With nothing held out, the latest weights count as the best."""
            due = int(min(recipe.done(progress.seconds, progress.steps), 1) * recipe.checks)
            is_due = due > progress.checks
            if is_due:
                progress.held_out = share_right(model.eval(), held_out) if held_out else {}
                for name, share in progress.held_out.items():
                    board.add_scalar(f"held out/{name}", share, progress.steps)
                if (score := fmean(progress.held_out.values() or [0])) >= progress.best:
                    save_model(model, folder / "best")
                    progress.best = score
            progress.checks = due
            if is_due:
                save_state(learner, progress, folder)

        try:
            with board, closing(steps):
                check_if_due()
                for figures in steps:
                    for name, value in figures.items():
                        board.add_scalar(f"training/{name}", value, progress.steps)
                    check_if_due()
                    report(progress)
        finally:  # whatever stopped it, the weights are those of the last whole step
            if progress.steps > first:
                save_state(learner, progress, folder)
    return progress


def _steps(
    learner: Learner, stream: Stream, progress: Progress
) -> Generator[dict[str, float], None, None]:
    """Trains until the end or Ctrl-C, and yields each step's figures."""
    recipe, team, stopping = learner.recipe, learner.team, 0.0
    with _interruption() as interrupted, part_map(len(stream.parts), team.device) as each:
        batches = stream.steps(progress.steps)
        while (done := recipe.done(progress.seconds, progress.steps)) < 1 and not stopping:
            began, rate = time.perf_counter(), recipe.rate_at(done)
            loss = learner.backward(next(batches), each)
            learner.update(rate)
            # All go by the leader's clock, and stop together.
            news = [(time.perf_counter() - began) * team.leads, interrupted.is_set()]
            seconds, stopping = team.total([torch.tensor(news, device=team.device)])[0].tolist()

            progress.loss += (loss - progress.loss) * (0.02 if progress.steps else 1)
            progress.steps += 1
            progress.examples += recipe.batch_size
            progress.seconds += seconds
            yield {"loss": loss, "rate": rate, "per second": recipe.batch_size / seconds}


@contextmanager
def _interruption() -> Iterator[Event]:
    """Turns Ctrl-C into a request to stop, so that the step under way is finished and saved."""
    interrupted = Event()
    before = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        yield interrupted
    finally:
        signal.signal(signal.SIGINT, before)
