import subprocess
import sys
import zipfile
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.driver import demo_server, visit

ROOT = Path(__file__).parents[2]


def test_the_wheel_works_outside_the_checkout(browser, tmp_path, monkeypatch):
    build = [sys.executable, "-m", "hatchling", "build", "-t", "wheel", "-d", tmp_path]
    subprocess.run(build, cwd=ROOT, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        wheel.extractall(tmp_path / "site")
        assert "sqlsketch/demo/.streamlit/config.toml" in wheel.namelist()
    monkeypatch.chdir(tmp_path / "site")  # `python -m` looks here first

    where = [sys.executable, "-c", "from sqlsketch import paths; print(paths.DEMO)"]
    assert str(tmp_path) in subprocess.check_output(where, text=True)
    ask = [sys.executable, "-m", "sqlsketch", "ask", "geography", "How many lakes are there?"]
    assert "SELECT COUNT(*) FROM lakes" in subprocess.check_output(ask, text=True)
    with demo_server() as server:
        page = visit(browser, server.url)
        expect(page.locator("#sql")).to_contain_text("SELECT")
        page.close()
