import os
import subprocess
import sys

import pytest
import torch
from huggingface_hub.constants import HF_HUB_CACHE

import sqlsketch
from sqlsketch.corpora.bundled import samples
from sqlsketch.engine.devices import pick_device

ASKED = [(example.question, example.database) for example in samples()[::8]]


def test_the_compiled_graphs_answer_as_the_weights_do(parser, eager):
    assert parser.checkpoint.graphs
    pairs = list(zip(parser.parse_all(ASKED), eager.parse_all(ASKED), strict=True))
    assert sum(ours.sql == theirs.sql for ours, theirs in pairs) >= len(pairs) - 2
    assert sum(abs(a.confidence - b.confidence) for a, b in pairs) < 0.03 * len(pairs)


def test_a_batch_gives_the_answers_of_single_questions(eager):
    for asked, batched in zip(ASKED[:12], eager.parse_all(ASKED[:12], batch_size=5), strict=True):
        alone = eager.parse(*asked)
        assert [x.sql for x in (batched, *batched.alternatives)] == [x.sql for x in (alone, *alone.alternatives)]  # fmt: skip
        assert batched.confidence == pytest.approx(alone.confidence, abs=1e-4)


def test_a_pin_leaves_the_probabilities_before_it_as_they_were(parser):
    for asked in ASKED[::4]:
        free = parser.parse(*asked)
        pins = {choice.id: choice.taken.label for choice in free.choices}
        pinned = parser.parse(*asked, pins=pins)
        shares = [[choice.taken.probability for choice in p.choices] for p in (free, pinned)]
        assert shares[0] == pytest.approx(shares[1], abs=5e-3)


def test_answering_on_the_cpu_needs_no_torch_and_starts_no_telemetry(tmp_path):
    env = {name: value for name, value in os.environ.items() if not name.startswith("ORT_")}
    env |= {"HOME": str(tmp_path), "XDG_CACHE_HOME": str(tmp_path), "HF_HUB_CACHE": HF_HUB_CACHE}
    code = "import sys, sqlsketch as s, sqlsketch.evaluate.run; s.load(device='cpu'); sys.exit('torch' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], env=env).returncode == 0
    assert not list(tmp_path.rglob("*onnxruntime*"))  # where it would keep its device id


@pytest.mark.parametrize(
    ("cuda", "mps", "picked"), [(True, True, "cuda"), (False, True, "mps"), (False, False, "cpu")]
)
def test_the_default_device(monkeypatch, cuda, mps, picked):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: cuda)
    monkeypatch.setattr(torch.backends.mps, "is_available", lambda: mps)
    assert pick_device() == picked


@pytest.mark.parametrize("name", ["sketch", "irnet", "sqlnet", "seq2seq"])
def test_a_gpu_answers_as_the_cpu_does(name):
    if (gpu := pick_device()) == "cpu":
        pytest.skip("no GPU")
    found = (sqlsketch.load(name, device=device).parse_all(ASKED) for device in (gpu, "cpu"))
    assert (
        sum(ours.sql == theirs.sql for ours, theirs in zip(*found, strict=True)) >= len(ASKED) - 2
    )
