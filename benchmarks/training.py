"""A few steps of `train`, and a whole `finetune`."""

import json
from pathlib import Path
from tempfile import TemporaryDirectory

import torch

from benchmarks.timing import Figures, command
from sqlsketch.corpora.bundled import read_database

_DATABASES = Path(__file__).parent / "questions" / "tune"


def measure() -> Figures:
    with TemporaryDirectory() as scratch:
        run, pairs, brief = (Path(scratch, x) for x in ("run", "pairs.json", "brief.toml"))
        brief.write_text("[recipe]\nsteps = 72\nchecks = 1")
        whole = command("train", f"--config={brief}", "--no-calibration", f"--out={run}")
        progress = torch.load(run / "state.pt")["progress"]
        yield "`train`, 72 steps and one check", whole
        yield "Examples a second", f"{progress['examples'] / progress['seconds']:.0f}"

        script = min(_DATABASES.glob("*.sql"))
        entries = [{"question": x.question, "sql": x.sql} for x in read_database(script)]
        pairs.write_text(json.dumps(entries))
        options = f"--database={script}", "--minutes=0.5", f"--out={scratch}/tuned"
        yield "`finetune --minutes 0.5`", command("finetune", str(pairs), *options)
