import signal
import socket
import subprocess
import sys
from dataclasses import replace
from itertools import islice
from random import Random

import pytest
import torch

import sqlsketch
from sqlsketch import SQLSketchError, paths
from sqlsketch.checkpoint import Checkpoint
from sqlsketch.corpora.bundled import samples
from sqlsketch.decode.parsers import labels_of
from sqlsketch.train import learner
from sqlsketch.train.calibrate import calibrate
from sqlsketch.train.lesson import Batch
from sqlsketch.train.loop import train
from sqlsketch.train.start import from_checkpoint, from_pretrained
from sqlsketch.train.stream import Stream
from sqlsketch.train.team import Team
from sqlsketch.weights import load_model

GPUS = [
    pytest.param(name, marks=pytest.mark.skipif(not backend.is_available(), reason=f"no {name}"))
    for name, backend in {"cuda": torch.cuda, "mps": torch.backends.mps}.items()
]


@pytest.fixture
def run(tiny, corpus):
    def trained(folder, stop_at=None, device="cpu", **changes):
        def report(progress):
            if progress.examples == stop_at:
                signal.raise_signal(signal.SIGINT)

        model, recipe = from_pretrained(tiny[0]), replace(tiny[1], **changes)
        return model, train(model, corpus, recipe, folder, Team(device), report)

    return trained


def test_training_learns_logs_and_is_calibrated(run, tiny, logged, tmp_path, hotels):
    model, progress = run(tmp_path, steps=40, batch_size=8, rate=3, frozen_layers=1)
    losses = list(logged(tmp_path).values())
    assert len(losses) == 40
    assert sum(losses[-10:]) < 0.8 * sum(losses[:10])
    assert logged(tmp_path, "held out/irnet") == {40: progress.held_out["irnet"]}
    frozen = from_pretrained(tiny[0]).encoder.layers[0].up.weight
    assert torch.equal(model.encoder.layers[0].up.weight, frozen)

    fitted = calibrate(tmp_path / "best", samples()[:40], "cpu")
    parser = sqlsketch.load("irnet", checkpoint=tmp_path / "best")
    assert parser.calibration == fitted["irnet"]
    assert parser.calibration.temperatures
    assert hotels.run(parser.parse("list the hotels", hotels).sql).columns


def test_a_run_by_the_clock_ends_on_time(run, tmp_path):
    _, progress = run(tmp_path, steps=None, minutes=1e-9)
    assert progress.examples == 4
    assert (tmp_path / "best/config.json").exists()


def test_ctrl_c_and_a_resume_change_nothing(run, logged, tmp_path):
    whole, _ = run(tmp_path / "whole", steps=28, workers=1)
    assert run(tmp_path / "cut", stop_at=100, steps=28)[1].examples == 104
    resumed, progress = run(tmp_path / "cut", steps=28)
    assert progress.examples == 112
    assert logged(tmp_path / "cut") == pytest.approx(logged(tmp_path / "whole"), rel=1e-3)
    assert torch.allclose(resumed.encoder.tags, whole.encoder.tags, atol=1e-4)


def test_two_processes_train_and_resume_as_one_does(run, files, logged, tmp_path):
    for steps in (3, 6):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            port = probe.getsockname()[1]
        launch = (
            f"accelerate.commands.launch --multi_gpu --num_processes 2 --main_process_port {port}"
        )
        options = f"--steps {steps} --device cpu --no-calibration --out two"
        inputs = ["--config", files / "tiny.toml", "--prepared", files / "corpus.pickle"]
        command = f"-m {launch} -m sqlsketch train {options}".split()
        subprocess.run([sys.executable, *command, *inputs], cwd=tmp_path, check=True)
        model, _ = run(tmp_path / "one", steps=steps)
    assert list(logged(tmp_path / "two")) == [1, 2, 3, 4, 5, 6]
    assert logged(tmp_path / "two") == pytest.approx(logged(tmp_path / "one"), rel=1e-3)
    theirs = torch.load(tmp_path / "two/state.pt")["model"]["encoder.tags"]
    assert torch.allclose(theirs, model.encoder.tags, atol=1e-4)


def test_accumulated_parts_have_the_gradient_of_the_whole(tiny, corpus):
    config, recipe = tiny[0], replace(tiny[1], batch_size=8)
    lessons = list(islice(Stream(corpus, config, recipe, range(1)).lessons(Random(0)), 8))
    pupil, found = learner.Learner(from_pretrained(config), recipe, Team("cpu")), []
    for parts in ([lessons], [lessons[:1], lessons[1:4], lessons[4:]]):
        with learner.part_map(1, torch.device("cpu")) as each:
            loss = pupil.backward([Batch.pack(part, config) for part in parts], each)
        found.append((loss, pupil.model.encoder.tags.grad.clone()))
    assert found[0][0] == pytest.approx(found[1][0], rel=1e-4)
    assert torch.allclose(found[0][1], found[1][1], atol=1e-3)


@pytest.mark.parametrize("precision", ["bf16", "fp16"])
def test_mixed_precision_has_the_loss_of_full_precision(run, logged, tmp_path, precision):
    for name in ("fp32", precision):
        model, _ = run(tmp_path / name, steps=2, batch_size=2, precision=name)
        assert all(tensor.isfinite().all() for tensor in model.parameters())
    assert logged(tmp_path / precision) == pytest.approx(logged(tmp_path / "fp32"), rel=0.03)


def test_running_out_of_memory_gives_advice_and_loses_nothing(run, logged, tmp_path, monkeypatch):
    calls, mark = iter(range(99)), learner.mark

    def greedy(*arguments):
        torch.empty(2**60 * (next(calls) >= 8), dtype=torch.uint8)  # at the fifth step
        return mark(*arguments)

    with (
        monkeypatch.context() as patch,
        pytest.raises(SQLSketchError, match="smaller --batch-size"),
    ):
        patch.setattr(learner, "mark", greedy)
        run(tmp_path, checks=2)
    assert sqlsketch.load(checkpoint=tmp_path / "best").name == "sketch"
    assert torch.load(tmp_path / "state.pt")["progress"]["examples"] == 16
    run(tmp_path, checks=2, batch_size=2)
    assert list(logged(tmp_path)) == [1, 2, 3, 4, 5, 6]


@pytest.mark.parametrize("gpu", GPUS)
def test_a_run_moves_between_a_gpu_and_the_cpu(run, tmp_path, hotels, gpu):
    for device, stop_at in ((gpu, 8), ("cpu", 16), (gpu, None)):
        _, progress = run(tmp_path, stop_at, device, precision="auto")
    assert progress.examples == 24
    on_gpu, on_cpu = (
        sqlsketch.load(checkpoint=tmp_path / "best", device=device).parse("list hotels", hotels)
        for device in (gpu, "cpu")
    )
    assert on_gpu.confidence == pytest.approx(on_cpu.confidence, abs=0.01)


def test_another_models_run_is_left_alone(run, tiny, corpus, tmp_path):
    run(tmp_path, steps=1)
    saved = (tmp_path / "state.pt").read_bytes()
    other = from_pretrained(replace(tiny[0], decoder_width=64))
    with pytest.raises(SQLSketchError, match="another model"):
        train(other, corpus, tiny[1], tmp_path, Team("cpu"))
    with pytest.raises(SQLSketchError, match="began from given weights"):
        train(from_pretrained(tiny[0]), corpus, tiny[1], tmp_path, Team("cpu"), origin="others")
    assert (tmp_path / "state.pt").read_bytes() == saved
    (tmp_path / "state.pt").unlink()
    with pytest.raises(SQLSketchError, match="already holds a checkpoint"):
        run(tmp_path)


def test_a_stopped_run_that_is_cut_short_saves_its_weights(run, tmp_path):
    _, stopped = run(tmp_path, stop_at=4)
    assert not (tmp_path / "best").exists()
    assert run(tmp_path, steps=stopped.steps)[1].steps == stopped.steps
    assert sqlsketch.load(checkpoint=tmp_path / "best").name == "sketch"


def test_a_run_starts_from_the_shipped_weights_and_can_add_a_decoder():
    checkpoint = Checkpoint.load(paths.CHECKPOINT)
    config = replace(checkpoint.config, labels=labels_of("sketch", "irnet", "seq2seq"))
    started = from_checkpoint(paths.CHECKPOINT, config).state_dict()
    shipped = load_model(checkpoint).state_dict()
    assert all(torch.equal(shipped[name], started[name]) for name in shipped)
    assert "decoders.seq2seq.labels" in started


def test_training_needs_no_streamlit():
    code = "import sys, sqlsketch.train.loop, sqlsketch.cli; sys.exit('streamlit' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
